#include "ui/hanaawase/settlement.h"

#include "ui/hanafuda/table/table_words.h"
#include "ui/look/widgets.h"

#include <QGridLayout>

namespace modori::ui {

QString Settlement::yakuLine(Seat seat, const hanaawase::Yaku& yaku) const {
    return tr("%1: %2 (%3)").arg(scene_->nameAt(seat), translated(nameOf(yaku.kind))).arg(yaku.points);
}

QStringList Settlement::yakuLines(const hanaawase::RoundResult& result) const {
    QStringList lines;
    for (const Seat seat : view_->table.seats()) {
        QStringList made;
        for (const hanaawase::Yaku& yaku : yakuOf(result.captured[seat], view_->rules)) {
            made << tr("%1 (%2)").arg(translated(nameOf(yaku.kind))).arg(yaku.points);
        }
        if (!made.isEmpty() && result.winner) {
            lines << tr("%1: %2").arg(scene_->nameAt(seat), made.join(QStringLiteral(" · ")));
        }
    }
    return lines;
}

QList<ScoreSheetModel::Row> Settlement::scoreRows() const {
    QList<ScoreSheetModel::Row> rows;
    for (int round = 1; const hanaawase::RoundResult& result : view_->scoreSheet) {
        hanafuda::BySeat<int> scores;
        QStringList details;
        for (const Seat seat : view_->table.seats()) {
            scores[seat] = result.reckonings[seat].score();
            details << tr("%1: %2 in cards")
                           .arg(scene_->nameAt(seat), TableWords::points(result.reckonings[seat].cardPoints));
        }
        rows << ScoreSheetModel::roundRow(round++, view_->table.seats(), scores, details + yakuLines(result));
    }
    return rows;
}

QString Settlement::roundTitle() const {
    const std::optional<Seat> winner = view_->scoreSheet.back().winner;
    if (!winner) {
        return tr("Nobody scores");
    }
    return TableWords::isYou(view_->table.players, *winner) ? tr("You win the round")
                                                            : tr("%1 wins the round").arg(scene_->nameAt(*winner));
}

QString Settlement::matchTitle() const {
    const hanafuda::TableView& table = view_->table;
    const auto leads = [&table](Seat seat) { return table.leadOf(seat) >= 0; };
    if (std::ranges::count_if(table.seats(), leads) > 1) {
        return tr("The win is shared");
    }
    const Seat winner = std::ranges::max(table.seats(), {}, leads);
    return TableWords::isYou(table.players, winner) ? tr("You win the match")
                                                    : tr("%1 wins the match").arg(scene_->nameAt(winner));
}

// A column for each seat, which adds up from the top.
QWidget* Settlement::createSums() const {
    const hanafuda::Seats seats = view_->table.seats();
    const hanaawase::RoundResult& result = view_->scoreSheet.back();
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    const auto addRow = [&](const QString& name, QFont::Weight weight, const auto& cellOf) {
        const int row = grid->rowCount();
        grid->addWidget(makeLabel(name, type::body - 1, weight), row, 0);
        for (int column = 1; const Seat seat : seats) {
            QLabel* cell = makeLabel(cellOf(seat, result.reckonings[seat]), type::body - 1, weight);
            cell->setAccessibleDescription(name.isEmpty() ? name : tr("%1: %2").arg(scene_->nameAt(seat), name));
            grid->setColumnMinimumWidth(column, 54);
            grid->addWidget(cell, row, column++, Qt::AlignRight);
        }
    };
    using Sum = hanaawase::Reckoning;
    addRow({}, QFont::DemiBold, [this](Seat seat, Sum) { return scene_->nameAt(seat); });
    addRow(tr("Card points"), QFont::Normal, [](Seat, Sum sum) { return QString::number(sum.cardPoints); });
    if (result.winner) {
        addRow(tr("Less an equal share"), QFont::Normal,
               [seats](Seat, Sum) { return TableWords::change(-hanaawase::parOf(seats)); });
        addRow(seats.size() > 2 ? tr("Own yaku × %1").arg(seats.size() - 1) : tr("Own yaku"), QFont::Normal,
               [](Seat, Sum sum) { return TableWords::change(sum.ownYaku); });
        addRow(tr("Paid for others' yaku"), QFont::Normal,
               [](Seat, Sum sum) { return TableWords::change(sum.otherYaku); });
        addRow(tr("This round"), QFont::Bold, [](Seat, Sum sum) { return TableWords::change(sum.score()); });
    }
    if (view_->table.round > 1) {
        addRow(tr("Match"), QFont::Bold,
               [this](Seat seat, Sum) { return TableWords::number(view_->table.points[seat]); });
    }
    return grid->parentWidget();
}

Banner::Content Settlement::banner() const {
    const hanaawase::RoundResult& result = view_->scoreSheet.back();
    QStringList lines = yakuLines(result);
    if (!result.winner) {
        lines << tr("Fuke: someone took %1 card points or fewer.").arg(hanaawase::RuleSet::fukePoints);
    } else if (lines.isEmpty()) {
        lines << tr("Nobody made a yaku.");
    }
    return {.title = view_->table.over ? matchTitle() : roundTitle(), .text = lines.join('\n'), .detail = createSums()};
}

} // namespace modori::ui
