#include "core/hachihachi/game.h"
#include "core/hanafuda/internal/options.h"
#include "core/hanafuda/internal/plain_turns.h"

namespace modori::hachihachi {

namespace {

void deal(Match& match, Seat dealer, Chance& chance) {
    Round& round = match.round;
    round = {round.rules, dealer, dealer, match.terms->deal(match.scoreSheet.size(), dealer, chance)};
    for (const Seat seat : Round::seats) {
        round.claims[seat] = Claim::of(round.cards.hands[seat]);
    }
    match.multiplier = match.multiplier.next(round.cards.field, round.rules);
    match.fieldSlots = FieldSlots(round.cards.field);
    match.tells = {};
}

bool isOver(const Match& match) {
    return std::ssize(match.scoreSheet) == match.terms->rounds;
}

std::optional<DekiyakuKind> bestNewDekiyaku(CardSet before, CardSet after, const RuleSet& rules) {
    const std::vector<Dekiyaku> earlier = dekiyakuOf(before, rules);
    for (const Dekiyaku& yaku : dekiyakuOf(after, rules)) {
        if (std::ranges::count(earlier, yaku.kind, &Dekiyaku::kind) == 0) {
            return yaku.kind;
        }
    }
    return std::nullopt;
}

} // namespace

Match Game::start(const Options& options, Chance& chance) {
    const OptionReader reader(options, withCommonOptions({"kan", "boar_deer_butterflies", "stack_multipliers"}));
    const std::string_view kan = reader.text("kan").value_or("12");
    if (kan != "10" && kan != "12") {
        throw Error(Message("The option kan must be 10 or 12, not %1.", Message::quoted(kan)));
    }
    Match match{.terms = std::make_shared<const Terms>(termsOf(reader, "human,adept,adept", 3, 3))};
    match.round.rules = {kan == "10" ? 10 : 12, reader.flag("boar_deer_butterflies").value_or(false),
                         reader.flag("stack_multipliers").value_or(false)};
    deal(match, firstDealer(reader, Round::seats, chance), chance);
    return match;
}

std::optional<Prompt> Game::prompt(const State& state) {
    const Round& round = state.round;
    if (isOver(state)) {
        return std::nullopt;
    }
    if (round.finished()) {
        return Prompt{state.terms->askedBefore(state.scoreSheet.back().winner), prompts::nextRound};
    }
    if (round.calls.asking) {
        return Prompt{round.turn, sagePrompt};
    }
    return Prompt{round.turn, round.pending ? prompts::chooseMatch : prompts::play};
}

std::vector<Move> Game::legalMoves(const State& state) {
    return isOver(state) ? std::vector<Move>() : state.round.moves();
}

std::optional<Message> Game::refusal(const State& state, Move move) {
    const auto refused = refusalAmong(legalMoves(state), move);
    return refused && state.round.calls.asking ? Message("Say sage to play on, or shoubu to stop.") : refused;
}

Outcome<Match, Events> Game::apply(const State& state, Move move, Chance& chance) {
    Match next = state;
    const Seat mover = prompt(state).value().seat;
    if (move.action == Action::Next) {
        deal(next, state.scoreSheet.back().winner, chance);
        return {std::move(next), {{.mover = mover, .dealt = true}}};
    }

    Round& round = next.round;
    Events events{Movement::of(mover, round.apply(move), next.fieldSlots)};
    events.call = move.hasCard() ? round.calls.stop : move.action;
    events.made = bestNewDekiyaku(state.round.captured[mover], round.captured[mover], round.rules);
    if (move.action == Action::Play) {
        next.tells.played[mover].insert(move.card);
        next.tells.passedUp[mover] = next.tells.passedUp[mover] | passedUpIn(events.movement, state.round.cards.field);
    }
    if (round.finished()) {
        next.scoreSheet.push_back(Settlement::of(round, next.multiplier.factor));
    }
    return {std::move(next), std::move(events)};
}

View Game::view(const State& state, Seat seat) {
    const Round& round = state.round;
    View view{tableViewOf(state, seat), round.rules, state.multiplier, round.claims, round.calls, state.tells,
              state.scoreSheet};
    for (const Seat holder : Round::seats) {
        view.table.shown[holder] = round.claims[holder].shown() & round.cards.hands[holder];
        for (const Settlement& result : state.scoreSheet) {
            view.table.points[holder] += result.changes()[holder];
        }
    }
    return view;
}

Round View::roundWith(const Deal& cards) const {
    return {rules, table.dealer, table.turn.value_or(table.seat), cards, table.captured, table.pending, claims, calls};
}

Settlement View::afterStop(Action stop) const {
    Round round = roundWith({});
    round.apply({stop});
    return Settlement::of(round, multiplier.factor);
}

std::vector<Progress<DekiyakuKind>> progressOf(const View& view, Seat seat) {
    return progressTo(recipesOf(view.rules), dekiyakuOf(view.table.captured[seat], view.rules), view.table, seat);
}

} // namespace modori::hachihachi
