#include "ui/gostop/gostop_reports.h"

#include "ui/look/widgets.h"

namespace modori::ui {

using gostop::Ending;
using RowKind = Bill::Row::Kind;

QString GoStopReports::endingOf(const gostop::Table& table) {
    switch (table.ending.value()) {
    case Ending::Chongtong: return tr("Chongtong: all four cards of a month.");
    case Ending::ThirdPpeok: return tr("A third ppeok wins at once.");
    case Ending::Nagari: return tr("The cards ran out, and nobody stopped.");
    case Ending::FourOfAMonth:
        return hasWholeMonth(table.field) ? tr("A whole month was dealt to the field.")
                                          : tr("More than one hand was dealt a whole month.");
    case Ending::Stop: break;
    }
    QStringList made;
    for (const gostop::Yaku& yaku :
         yakuOf(table.players[table.turn].captured, gostop::Settlement::of(table, table.turn).cup)) {
        made << tr("%1 (%2)").arg(translated(nameOf(yaku.kind))).arg(yaku.points);
    }
    return made.join(QStringLiteral(" · "));
}

QList<RoundSummary> GoStopReports::summariesOf(const gostop::View& view) {
    QList<RoundSummary> rounds;
    for (const gostop::Table& table : view.scoreSheet) {
        rounds.append({changesAt(table), table.winner(), {endingOf(table)}});
    }
    return rounds;
}

void GoStopReports::addRow(Bill& bill, const QString& name, RowKind kind,
                           const std::function<std::optional<int>(Seat)>& amountOf) const {
    const gostop::Table& table = view_->open;
    Bill::Row row{name, kind};
    for (const Seat seat : table.seats) {
        if (const auto amount = seat == table.turn ? std::nullopt : amountOf(seat)) {
            row.amounts[seat] = kind == RowKind::Factor ? *amount : -*amount;
            if (table.seats.size() == 2) {
                row.amounts[bill.headings.isEmpty() ? Seat::First : table.turn] = amount;
            }
        }
    }
    if (row.amounts != decltype(row.amounts)()) {
        bill.rows << row;
    }
}

void GoStopReports::itemiseStop(Bill& bill) const {
    const gostop::Table& table = view_->open;
    const gostop::Player& winner = table.players[table.turn];
    const auto sums = gostop::Settlement::of(table, table.turn);
    const auto add = [&](const QString& name, RowKind kind, int amount) {
        if (amount > (kind == RowKind::Factor ? 1 : 0)) {
            addRow(bill, name, kind, [amount](Seat) { return amount; });
        }
    };
    const auto addFor = [&](const QString& name, bool gostop::Debt::* applies, int factor) {
        addRow(bill, name, RowKind::Factor,
               [&](Seat seat) { return sums.debts[seat].*applies ? std::optional(factor) : std::nullopt; });
    };
    if (table.seats.size() == 2) {
        for (const gostop::Yaku& yaku : yakuOf(winner.captured, sums.cup)) {
            add(translated(nameOf(yaku.kind)), RowKind::Change, yaku.points);
        }
    } else {
        add(tr("Score owed"), RowKind::Change, sums.score);
    }
    add(tr("Calls of go"), RowKind::Change, winner.calls);
    add(tr("Third go and later"), RowKind::Factor, sums.callFactor);
    add(tr("Shakes and bombs"), RowKind::Factor, sums.shakeFactor);
    add(tr("Seven animals"), RowKind::Factor, sums.manyAnimals ? 2 : 1);
    add(tr("After nagari"), RowKind::Factor, table.multiplier);
    addFor(tr("Pi-bak: little chaff"), &gostop::Debt::piBak, 2);
    addFor(tr("Gwang-bak: no bright"), &gostop::Debt::gwangBak, 2);
    addFor(tr("Go-bak: called go"), &gostop::Debt::goBak, 2);
    addFor(tr("Spared: no captures"), &gostop::Debt::spared, 0);
    if (table.seats.size() == 2) {
        return;
    }
    if (sums.liable) {
        addRow(bill, tr("Go-bak: pays for both"), RowKind::Change,
               [&](Seat seat) { return (seat == sums.liable ? sums.total : 0) - sums.debts[seat].amount; });
    }
    if (table.ending) {
        bill.add(tr("Received"), RowKind::Change, table.turn, sums.total);
    }
}

void GoStopReports::addPayment(Bill& bill, const QString& name, Seat payee, int each) const {
    if (each > 0) {
        bill.addForAll(name, RowKind::Change,
                       [&](Seat seat) { return seat == payee ? each * (view_->open.seats.size() - 1) : -each; });
    }
}

QString GoStopReports::riskOfGoing() const {
    const gostop::Table& table = view_->open;
    QStringList lines{table.players[table.turn].calls < 2
                          ? tr("Go adds a point, but you must score again to stop.")
                          : tr("Go adds a point and doubles, but you must score again to stop.")};
    lines << (table.seats.size() == 2
                  ? tr("Go-bak: if your opponent stops first, you pay double.")
                  : tr("Go-bak: if another stops first, the loser who called go last pays for both."));
    lines << tr("Your turns left: %1.").arg(view_->table.turnsLeft(table.turn));
    for (const Seat seat : table.seats) {
        if (seat != table.turn) {
            lines << tr("%1 has %2 of the %3 points to stop.")
                         .arg(scene_->nameAt(seat), QString::number(gostop::scoreOf(table.players[seat].captured)),
                              QString::number(std::max(table.tariff().minimum, table.players[seat].scoreAtCall + 1)));
        }
    }
    return lines.join('\n');
}

bool GoStopReports::stoppingLosesMatch() const {
    gostop::Table stopped = view_->open;
    stopped.ending = Ending::Stop;
    hanafuda::TableView after = view_->table;
    for (const Seat seat : after.seats()) {
        after.points[seat] += changesAt(stopped)[seat] - changesAt(view_->open)[seat];
    }
    return after.round == after.rounds && after.leadOf(stopped.turn) < 0;
}

Report GoStopReports::goOrStop() const {
    const gostop::Table& table = view_->open;
    const bool forTwo = table.seats.size() == 2;
    Bill bill = forTwo ? Bill() : MatchReport(*scene_).blankBill();
    itemiseStop(bill);
    bill.add(tr("Stopping pays"), RowKind::Sum, forTwo ? Seat::First : table.turn,
             gostop::Settlement::of(table, table.turn).total);
    return {tr("Go or stop?"),
            (stoppingLosesMatch() ? tr("Stopping loses the match.") + '\n' : QString()) + riskOfGoing(), bill};
}

QString GoStopReports::resultTitle() const {
    const auto winner = view_->open.winner();
    if (!winner) {
        return tr("Nagari: nobody wins");
    }
    return scene_->isYou(*winner) ? tr("You win the round") : tr("%1 wins the round").arg(scene_->nameAt(*winner));
}

Report GoStopReports::result() const {
    const gostop::Table& table = view_->open;
    Report report{resultTitle(), endingOf(table), MatchReport(*scene_).blankBill()};
    if (table.ending == Ending::Stop) {
        itemiseStop(report.bill);
        report.text = table.seats.size() == 2 ? QString() : tr("The score: %1").arg(report.text);
    } else if (table.winner()) {
        addPayment(report.bill, table.ending == Ending::Chongtong ? tr("Chongtong") : tr("Third ppeok"), table.turn,
                   prizeFor(table.ending.value(), table.seats));
        if (table.multiplier > 1) {
            report.bill.addForAll(tr("After nagari"), RowKind::Factor, [&table](Seat) { return table.multiplier; });
        }
    } else if (!view_->table.over) {
        report.text += ' ' + tr("The next round counts ×%1.").arg(multiplierAfter(table));
    }
    for (const Seat seat : table.seats) {
        addPayment(report.bill, tr("Opening ppeok"), seat, table.players[seat].ppeokBonus);
        addPayment(report.bill, tr("Opening ttadak"), seat, table.players[seat].ttadakBonus);
    }
    return report;
}

} // namespace modori::ui
