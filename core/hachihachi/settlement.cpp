#include "core/hachihachi/settlement.h"

namespace modori::hachihachi {

namespace {

void settleCalls(Settlement& result, const Round& round) {
    const auto pointsOf = [&round](Seat seat) {
        return dekiyakuKan(round.captured[seat], round.rules) * round.rules.kan;
    };
    if (!round.calls.stop) {
        result.ending = Ending::RanOut;
        result.winner = round.calls.first.value();
        for (const Seat seat : Round::seats) {
            result.dues[seat].forEnding = pointsOf(seat) / 2;
        }
        return;
    }
    const bool isShoubu = round.calls.stop == Action::Shoubu;
    result.ending = isShoubu ? Ending::Shoubu : Ending::Cancel;
    result.winner = round.turn;
    result.dues[round.turn].forEnding = pointsOf(round.turn) / (isShoubu ? 1 : 2);
    const auto hasCalled = [&round](Seat seat) { return seat != round.turn && round.calls.sage[seat] > 0; };
    if (isShoubu && std::ranges::count_if(Round::seats, hasCalled) == 1) {
        result.solePayer = *std::ranges::find_if(Round::seats, hasCalled);
    }
}

void settleCards(Settlement& result, const Round& round) {
    const auto pointsOf = [&round](Seat seat) { return cardPointsOf(round.captured[seat]); };
    const auto chaffOf = [&round](Seat seat) { return chaffCountOf(round.captured[seat]); };
    const auto award = [&](Ending ending, Seat winner, int kan) {
        result.ending = ending;
        result.winner = winner;
        result.dues[winner].forEnding = kan * round.rules.kan;
    };
    const Seat richest = std::ranges::min(Round::seats, {}, [&](Seat seat) {
        return std::pair(-pointsOf(seat), Round::seats.turnsFrom(round.dealer, seat));
    });
    const Seat plainest = std::ranges::max(Round::seats, {}, chaffOf);
    if (pointsOf(richest) == par) {
        award(Ending::AllEights, round.dealer, 10);
    } else if (pointsOf(richest) >= doubleEights) {
        award(Ending::DoubleEights, richest, 10 + pointsOf(richest) - doubleEights);
    } else if (chaffOf(plainest) >= plainSixteen) {
        award(Ending::PlainSixteen, plainest, 12 + (2 * (chaffOf(plainest) - plainSixteen)));
    } else {
        award(Ending::CardPoints, richest, 0);
    }
}

} // namespace

Settlement Settlement::of(const Round& round, int multiplier) {
    Settlement result{.multiplier = multiplier, .captured = round.captured, .claims = round.claims};
    if (round.calls.stop || round.calls.first) {
        settleCalls(result, round);
    } else {
        settleCards(result, round);
    }
    if (result.ending <= Ending::RanOut || result.ending == Ending::CardPoints) {
        for (const Seat seat : Round::seats) {
            const Claim& claim = round.claims[seat];
            const int bonuses =
                (claim.dives(round.captured[seat]) ? 1 : 0) + (claim.escapes(round.captured[seat]) ? 1 : 0);
            result.dues[seat].forHand = (claim.kan() + bonuses) * round.rules.kan;
        }
    }
    return result;
}

int Settlement::ofEnding(Seat payee, Seat seat) const {
    const int share = dues[payee].forEnding;
    if (seat == payee) {
        return 2 * share;
    }
    if (solePayer) {
        return seat == solePayer ? -2 * share : 0;
    }
    return -share;
}

BySeat<int> Settlement::changes() const {
    BySeat<int> all;
    for (const Seat seat : Round::seats) {
        int sum = ending == Ending::CardPoints ? cardPointsOf(captured[seat]) - par : 0;
        for (const Seat payee : Round::seats) {
            sum += ofEnding(payee, seat) + ofHand(payee, seat);
        }
        all[seat] = sum * multiplier;
    }
    return all;
}

} // namespace modori::hachihachi
