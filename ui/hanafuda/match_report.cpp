#include "ui/hanafuda/match_report.h"

#include "ui/hanafuda/table/table_words.h"
#include "ui/look/widgets.h"

#include <algorithm>

namespace modori::ui {

Banner::Content Report::banner(BillView::Entrance entrance) const {
    return {title, text, choices, bill.rows.isEmpty() ? nullptr : new BillView(bill, entrance)};
}

Bill MatchReport::blankBill() const {
    Bill bill;
    for (const Seat seat : scene_->table.seats()) {
        bill.headings << scene_->nameAt(seat);
    }
    return bill;
}

void MatchReport::close(Bill& bill) const {
    if (!bill.rows.isEmpty()) {
        bill.addForAll(tr("This round"), Bill::Row::Kind::Sum,
                       [this](Seat seat) { return scene_->rounds.last().changes[seat]; });
    }
    if (scene_->table.round > 1 || scene_->startingPoints != 0) {
        bill.addForAll(tr("Match"), Bill::Row::Kind::Balance, [this](Seat seat) { return scene_->table.points[seat]; });
    }
}

QString MatchReport::title() const {
    const hanafuda::TableView& table = scene_->table;
    const auto leads = [&table](Seat seat) { return table.leadOf(seat) >= 0; };
    const Seat winner = std::ranges::max(table.seats(), {}, leads);
    const bool isDuel = table.seats().size() == 2;
    QString title =
        scene_->isYou(winner) ? tr("You win the match") : tr("%1 wins the match").arg(scene_->nameAt(winner));
    if (std::ranges::count_if(table.seats(), leads) > 1) {
        title = isDuel ? tr("The match is drawn") : tr("The win is shared");
    }
    // Where one player's gain is the other's loss, the second figure would say nothing.
    const int other = table.points[table.seats().after(winner)];
    return isDuel && other != -table.points[winner]
               ? tr("%1, %2").arg(title, TableWords::score(table.points[winner], other))
               : title;
}

Report MatchReport::finale() const {
    using Kind = Bill::Row::Kind;
    Bill bill = blankBill();
    if (scene_->startingPoints != 0) {
        bill.addForAll(tr("Start"), Kind::Points, [this](Seat) { return scene_->startingPoints; });
    }
    for (int number = 1; const RoundSummary& round : scene_->rounds) {
        bill.addForAll(translated(nameOf(scene_->table.naming.monthOfRound(number++))), Kind::Change,
                       [&round](Seat seat) {
                           return round.changes[seat] != 0 ? std::optional(round.changes[seat]) : std::nullopt;
                       });
    }
    bill.addForAll(tr("Total"), Kind::Sum, [this](Seat seat) { return scene_->table.points[seat]; });
    return {.title = title(), .bill = bill};
}

// The header has room for two players. Of more it tells where the viewer stands, and the score sheet has the rest.
QList<Stat> MatchReport::standing() const {
    const hanafuda::TableView& view = scene_->table;
    const auto pointsOf = [&](Seat seat) { return Stat{scene_->nameAt(seat), TableWords::number(view.points[seat])}; };
    const Stat round{translated(nameOf(view.month())), tr("%1 of %2").arg(view.round).arg(view.rounds)};
    if (view.seats().size() == 2) {
        return {pointsOf(Seat::First), pointsOf(Seat::Second), round};
    }
    const Seat near = view.seat;
    const auto ahead =
        std::ranges::count_if(view.seats(), [&](Seat seat) { return view.points[seat] > view.points[near]; });
    const bool isLevel = std::ranges::all_of(view.seats(), [&](Seat seat) { return view.leadOf(seat) == 0; });
    const QString place = isLevel ? QStringLiteral("–") : tr("%1 of %2").arg(ahead + 1).arg(view.seats().size());
    return {pointsOf(near), {tr("Place"), place}, round};
}

QStringList MatchReport::told(const hanafuda::Movement& movement) const {
    const auto named = [this](hanafuda::Card card) { return translated(scene_->table.nameOf(card)); };
    QStringList sentences;
    for (const hanafuda::Landing& landing : movement.landings) {
        if (landing.source == hanafuda::Source::Stock) {
            sentences << tr("From the stock: %1.").arg(named(landing.card));
        }
        for (const hanafuda::Card taken : landing.taken) {
            sentences << tr("%1: captured %2.").arg(scene_->nameAt(movement.mover), named(taken));
        }
    }
    for (const hanafuda::Card stolen : movement.stolen) {
        sentences << tr("%1: stole %2.").arg(scene_->nameAt(movement.mover), named(stolen));
    }
    for (const NamePlate& plate : scene_->plates.values) {
        sentences << plate.gesture;
    }
    return sentences;
}

} // namespace modori::ui
