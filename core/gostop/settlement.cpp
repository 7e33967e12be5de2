#include "core/gostop/settlement.h"

namespace modori::gostop {

namespace {

constexpr int doubledIf(bool doubled) {
    return doubled ? 2 : 1;
}

Debt debtOf(const Table& table, const Player& loser, CardSet won, Cup cup) {
    // The loser's cup lies wherever it avoids pi-bak.
    const bool hasLittleChaff = chaffWorthOf(loser.captured, Cup::Animal) >= 1 &&
                                chaffWorthOf(loser.captured, Cup::Chaff) <= table.tariff().piBak;
    return {.piBak = hasLittleChaff && chaffWorthOf(won, cup) >= chaffForYaku,
            .gwangBak = (won & cards::brights).size() >= 3 && (loser.captured & cards::brights).empty(),
            .goBak = table.seats.size() == 2 && loser.calls > 0,
            .spared = table.rules.spareEmpty && loser.captured.empty()};
}

Settlement settlementWith(Cup cup, const Table& table, Seat winner) {
    const Player& player = table.players[winner];
    Settlement sums{.cup = cup,
                    .score = scoreOf(player.captured, cup),
                    .callFactor = 1 << std::max(0, player.calls - 2),
                    .shakeFactor = 1 << player.shakes,
                    .manyAnimals = animalsIn(player.captured, cup).size() >= Settlement::animalsToDouble};
    const int each = (sums.score + player.calls) * table.multiplier * sums.callFactor * sums.shakeFactor *
                     doubledIf(sums.manyAnimals);
    int latestCall = 0;
    for (const Seat seat : table.seats) {
        if (const Player& loser = table.players[seat]; seat != winner) {
            Debt& debt = sums.debts[seat] = debtOf(table, loser, player.captured, cup);
            debt.amount =
                debt.spared ? 0 : each * doubledIf(debt.piBak) * doubledIf(debt.gwangBak) * doubledIf(debt.goBak);
            sums.total += debt.amount;
            if (loser.calledAt > latestCall) {
                latestCall = loser.calledAt;
                sums.liable = seat;
            }
        }
    }
    return sums;
}

} // namespace

Settlement Settlement::of(const Table& table, Seat winner) {
    const Settlement asAnimal = settlementWith(Cup::Animal, table, winner);
    if (!table.players[winner].captured.contains(cards::sakeCup)) {
        return asAnimal;
    }
    const Settlement asChaff = settlementWith(Cup::Chaff, table, winner);
    return asChaff.total > asAnimal.total ? asChaff : asAnimal;
}

int prizeFor(Ending ending, Seats seats) {
    return ending == Ending::Chongtong ? Tariff::of(seats).chongtong : Tariff::of(seats).minimum;
}

BySeat<int> changesAt(const Table& table) {
    BySeat<int> changes;
    const auto pay = [&changes](Seat payer, Seat payee, int amount) {
        changes[payer] -= amount;
        changes[payee] += amount;
    };
    const Settlement stop = table.ending == Ending::Stop ? Settlement::of(table, table.turn) : Settlement();
    for (const Seat payer : table.seats) {
        for (const Seat payee : table.seats) {
            pay(payer, payee, table.players[payee].ppeokBonus + table.players[payee].ttadakBonus);
        }
        if (table.ending == Ending::Stop) {
            pay(stop.liable.value_or(payer), table.turn, stop.debts[payer].amount);
        } else if (table.ending && table.winner()) {
            pay(payer, table.turn, prizeFor(*table.ending, table.seats) * table.multiplier);
        }
    }
    return changes;
}

} // namespace modori::gostop
