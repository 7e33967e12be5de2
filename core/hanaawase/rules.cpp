#include "core/hanaawase/game.h"
#include "core/hanaawase/internal/witness.h"
#include "core/hanafuda/internal/options.h"
#include "core/hanafuda/internal/plain_turns.h"

#include <algorithm>

namespace modori::hanaawase {

namespace {

void deal(Match& match, Seat dealer, Chance& chance) {
    match.round = {.seats = match.terms->seats(),
                   .dealer = dealer,
                   .turn = dealer,
                   .cards = match.terms->deal(match.scoreSheet.size(), dealer, chance)};
    match.fieldSlots = FieldSlots(match.round.cards.field);
    match.passedUp = {};
}

bool isOver(const Match& match) {
    return std::ssize(match.scoreSheet) == match.terms->rounds;
}

Seat nextDealer(const Match& match) {
    return match.scoreSheet.back().winner.value_or(match.round.dealer);
}

} // namespace

Match Game::start(const Options& options, Chance& chance) {
    const OptionReader reader(options, withCommonOptions({"fuke", "rain_spoils_viewing", guestOption}));
    Match match{.terms = std::make_shared<const Terms>(termsOf(reader, "human,adept,adept", 2, mostSeats)),
                .rules = {.fuke = reader.flag("fuke").value_or(false),
                          .rainSpoilsViewing = reader.flag("rain_spoils_viewing").value_or(false)}};
    deal(match, firstDealer(reader, match.terms->seats(), chance), chance);
    return match;
}

std::optional<Prompt> Game::prompt(const State& state) {
    if (!state.round.finished()) {
        return Prompt{state.round.turn, state.round.pending ? prompts::chooseMatch : prompts::play};
    }
    return isOver(state) ? std::nullopt
                         : std::optional(Prompt{state.terms->askedBefore(nextDealer(state)), prompts::nextRound});
}

std::vector<Move> Game::legalMoves(const State& state) {
    const Round& round = state.round;
    return isOver(state) ? std::vector<Move>() : movesWith(possibleHand(state), round.cards.field, round.pending);
}

std::optional<Message> Game::refusal(const State& state, Move move) {
    return refusalAmong(legalMoves(state), move);
}

Outcome<Match, Events> Game::apply(const State& state, Move move, Chance& chance) {
    Match next = state;
    const Seat mover = prompt(state).value().seat;
    if (move.action == Action::Next) {
        deal(next, nextDealer(state), chance);
        return {std::move(next), {{.mover = mover, .dealt = true}}};
    }

    if (next.terms->witness) {
        makeTrue(next, move, chance);
    }
    Events events{Movement::of(mover, next.round.apply(move), next.fieldSlots),
                  yakuOf(next.round.captured[mover], next.rules)};
    const std::vector<Yaku> earlier = yakuOf(state.round.captured[mover], state.rules);
    std::erase_if(events.yakuMade,
                  [&earlier](const Yaku& yaku) { return std::ranges::count(earlier, yaku.kind, &Yaku::kind) > 0; });
    next.passedUp[mover] = next.passedUp[mover] | passedUpIn(events.movement, state.round.cards.field);
    if (next.round.finished()) {
        next.scoreSheet.push_back(next.round.result(next.rules));
    }
    return {std::move(next), std::move(events)};
}

View Game::view(const State& state, Seat seat) {
    const Round& round = state.round;
    View view{.table = tableViewOf(state, seat),
              .rules = state.rules,
              .passedUp = state.passedUp,
              .scoreSheet = state.scoreSheet};
    for (const Seat holder : round.seats) {
        view.yaku[holder] = yakuOf(round.captured[holder], state.rules);
        for (const RoundResult& result : state.scoreSheet) {
            view.table.points[holder] += result.reckonings[holder].score();
        }
    }
    return view;
}

std::vector<Progress> progressOf(const View& view, Seat seat) {
    return progressTo(recipesOf(view.rules), view.yaku[seat], view.table, seat);
}

} // namespace modori::hanaawase
