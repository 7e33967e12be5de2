#include "ui/koikoi/round_banners.h"

#include "core/koikoi/progress.h"
#include "ui/hanafuda/cards/card_strip.h"
#include "ui/hanafuda/table/table_words.h"
#include "ui/koikoi/koikoi_words.h"
#include "ui/look/widgets.h"

#include <QGridLayout>

namespace modori::ui {
namespace {

/// Lines of a name and an amount.
class Bill : public QWidget {
public:
    explicit Bill(const std::vector<koikoi::Yaku>& yaku) : grid_(new QGridLayout(this)) {
        grid_->setContentsMargins(0, 0, spacing::tight, 0);
        grid_->setHorizontalSpacing(spacing::medium);
        grid_->setVerticalSpacing(2);
        grid_->setColumnStretch(1, 1);
        // Many yaku at once must still fit the smallest table.
        const int cardWidth = yaku.size() <= 3 ? 24 : 13;
        for (const koikoi::Yaku& made : yaku) {
            grid_->addWidget(new CardStrip(made.cards, cardWidth, 5), lines_, 1);
            addLine(translated(nameOf(made.kind)), QString::number(made.points), QFont::Normal, 1);
        }
    }

    void addLine(const QString& name, const QString& amount, QFont::Weight weight = QFont::Normal, int span = 2) {
        grid_->addWidget(makeLabel(name, type::body, weight), lines_, 0, 1, span);
        grid_->addWidget(makeLabel(amount, type::body, QFont::DemiBold), lines_, 2, Qt::AlignRight);
        ++lines_;
    }

private:
    QGridLayout* grid_;
    int lines_ = 0;
};

QWidget* billFor(const koikoi::RoundResult& result, const koikoi::View& view) {
    if (!result.winner) {
        return nullptr;
    }
    auto* bill = new Bill(result.yaku);
    for (const koikoi::Adjustment& adjustment : result.adjustments) {
        bill->addLine(translated(nameOf(adjustment.reason, view.rules)), KoiKoiWords::amount(adjustment));
    }
    bill->addLine(RoundBanners::tr("Total"), QString::number(result.points), QFont::Bold);
    return bill;
}

QString roundTitle(const koikoi::View& view, const koikoi::RoundResult& result) {
    if (!result.winner) {
        return RoundBanners::tr("Nobody scores");
    }
    const QString points = TableWords::points(result.points);
    return TableWords::isYou(view.players.values, *result.winner)
               ? RoundBanners::tr("You win %1").arg(points)
               : RoundBanners::tr("%1 wins %2").arg(KoiKoiWords::player(view, *result.winner), points);
}

QString matchTitle(const koikoi::View& view) {
    const int lead = view.points[Seat::First] - view.points[Seat::Second];
    const Seat winner = lead > 0 ? Seat::First : Seat::Second;
    const QString score = QStringLiteral("%1 : %2").arg(view.points[winner]).arg(view.points[opponentOf(winner)]);
    if (lead == 0) {
        return RoundBanners::tr("The match is drawn, %1").arg(score);
    }
    return TableWords::isYou(view.players.values, winner)
               ? RoundBanners::tr("You win the match, %1").arg(score)
               : RoundBanners::tr("%1 wins the match, %2").arg(KoiKoiWords::player(view, winner), score);
}

QString endingText(koikoi::Ending ending) {
    switch (ending) {
    case koikoi::Ending::Stopped: return {};
    case koikoi::Ending::StoppedByItself:
        return RoundBanners::tr("No further call was possible, so the round stopped.");
    case koikoi::Ending::HandsRanOut: return RoundBanners::tr("Both hands ran out before anyone stopped.");
    case koikoi::Ending::LuckyHand: return RoundBanners::tr("Four of a month, or four pairs, was dealt.");
    case koikoi::Ending::CaughtCheating: return RoundBanners::tr("Ikasama! The cheat is caught.");
    }
    return {};
}

} // namespace

QString RoundBanners::threatTo(const koikoi::View& view) {
    using Status = koikoi::Progress::Status;
    const Seat opponent = opponentOf(view.seat);
    const QString name = KoiKoiWords::player(view, opponent);
    std::vector<koikoi::Progress> near = progressOf(view, opponent);
    std::erase_if(near, [](const koikoi::Progress& progress) {
        return progress.status != Status::Open || progress.missing > 2 || progress.missing == progress.recipe.needed;
    });
    std::ranges::stable_sort(near, {}, &koikoi::Progress::missing);
    QStringList threats;
    for (const koikoi::Progress& progress : std::span(near).first(std::min<std::size_t>(near.size(), 2))) {
        threats << tr("%1 (%2)").arg(translated(nameOf(progress.recipe.kind)), translated(describe(progress)));
    }
    QStringList sentences;
    if (!view.yaku[opponent].empty()) {
        sentences << tr("%1 already has a yaku, and may stop on improving it.").arg(name);
    }
    if (!threats.isEmpty()) {
        sentences << tr("%1 is close to %2.").arg(name, threats.join(tr(" and ")));
    }
    return sentences.isEmpty() ? tr("%1 is not close to any yaku.").arg(name) : sentences.join(' ');
}

Banner::Content RoundBanners::question(const koikoi::View& view) {
    return {.title = tr("Koi-koi or stop?"),
            .text = tr("Stopping wins %1. After koi-koi you must improve to score.")
                        .arg(TableWords::points(view.stoppingPays[view.seat])) +
                    ' ' + threatTo(view),
            .detail = new Bill(view.yaku[view.seat])};
}

Banner::Content RoundBanners::challenge(const koikoi::View& view) {
    const koikoi::RoundResult& claimed = view.claimed.value();
    return {.title = roundTitle(view, claimed),
            .text =
                tr("Unless that last turn was a trick. If you call it rightly, the round is yours for %1 points. If "
                   "you are wrong, the score stands and %2 gets %3 more.")
                    .arg(koikoi::rightAccusationWins)
                    .arg(KoiKoiWords::player(view, opponentOf(view.seat)))
                    .arg(koikoi::wrongAccusationCosts),
            .detail = billFor(claimed, view)};
}

Banner::Content RoundBanners::result(const koikoi::View& view) {
    const koikoi::RoundResult& result = view.scoreSheet.back();
    Banner::Content content{.title = roundTitle(view, result), .text = endingText(result.ending)};
    if (view.over) {
        content.text = tr("Last round: %1.").arg(std::exchange(content.title, matchTitle(view)));
    }
    content.detail = billFor(result, view);
    for (const Seat seat : koikoi::bothSeats) {
        const QString name = KoiKoiWords::player(view, seat);
        if (result.amends[seat] > 0) {
            content.text +=
                ' ' + tr("%1 was wrongly accused, and gets %2.").arg(name, TableWords::points(result.amends[seat]));
        }
        if (std::ranges::count(view.tricks, seat, &koikoi::Sleight::seat) > 0 &&
            result.ending != koikoi::Ending::CaughtCheating) {
            content.text += ' ' + tr("%1 cheated in this round.").arg(name);
        }
    }
    content.text = content.text.trimmed();
    return content;
}

QList<ScoreSheetModel::Row> RoundBanners::scoreRows(const koikoi::View& view) {
    QList<ScoreSheetModel::Row> rows;
    if (const QString start = QString::number(view.rules.startingPoints); view.rules.startingPoints != 0) {
        rows.append(ScoreSheetModel::Row{{tr("Start"), start, start}});
    }
    for (int round = 1; const koikoi::RoundResult& result : view.scoreSheet) {
        QStringList details;
        for (const koikoi::Yaku& yaku : result.yaku) {
            details << tr("%1: %2").arg(translated(nameOf(yaku.kind))).arg(yaku.points);
        }
        for (const koikoi::Adjustment& adjustment : result.adjustments) {
            details << tr("%1: %2").arg(translated(nameOf(adjustment.reason, view.rules)),
                                        KoiKoiWords::amount(adjustment));
        }
        if (const int amends = result.amends[Seat::First] + result.amends[Seat::Second]; amends > 0) {
            details << tr("Wrongly accused: %1").arg(amends);
        }
        const auto won = [&](Seat by) { return result.amends[by] + (result.winner == by ? result.points : 0); };
        hanafuda::BySeat<int> changes;
        for (const Seat seat : koikoi::bothSeats) {
            changes[seat] = won(seat) - (view.rules.loserPays ? won(opponentOf(seat)) : 0);
        }
        rows.append(ScoreSheetModel::roundRow(round++, hanafuda::Seats(2), changes, details));
    }
    return rows;
}

} // namespace modori::ui
