#include "core/koikoi/cheat.h"

#include <algorithm>

namespace modori::koikoi {
namespace {

constexpr int milestonePoints = 7;

int leadIn(const View& view) {
    return view.points[view.seat] - view.points[opponentOf(view.seat)];
}

} // namespace

Message titleOf(std::string_view player) {
    const Cheat* const cheat = findCheat(player);
    return cheat != nullptr ? cheat->title : hanafuda::titleOfHonest(player);
}

double Game::gauge(const View& view) {
    return leadIn(view);
}

std::optional<Highlight> Game::highlight(const View& view, const Events& events) {
    if (events.roundEnded) {
        const RoundResult& result = view.scoreSheet.back();
        if (!result.winner) {
            return Highlight{Highlight::Kind::Stage, Message("%1: nobody scores", nameOf(view.rules.month))};
        }
        return result.winner == view.seat
                   ? Highlight{Highlight::Kind::Stage, Message("%1 won, +%2", nameOf(view.rules.month), result.points)}
                   : Highlight{Highlight::Kind::Loss, Message("%1 lost, −%2", nameOf(view.rules.month), result.points)};
    }
    if (view.table.phase != Phase::KoiKoi) {
        return std::nullopt;
    }
    const auto isFresh = [&](const Yaku& yaku) {
        return std::ranges::any_of(events.landings, [&](const Landing& landing) {
            return !(yaku.cards & (landing.taken | CardSet{landing.card})).empty();
        });
    };
    return Highlight{Highlight::Kind::Gain, nameOf(std::ranges::max(view.yaku[events.mover], {}, isFresh).kind)};
}

Standing Game::standing(const View& view) {
    using enum Standing::Verdict;
    const int lead = leadIn(view);
    const auto decided = lead > 0 ? Won : Lost;
    const auto ending = lead == 0 ? Drawn : decided;
    return {lead, view.over ? ending : Open};
}

Category Game::category(const State& start, const Options& options) {
    const RuleSet& rules = start.rules();
    const bool isPrinted = rules.name == RuleSet::printed().name;
    RuleSet preset = isPrinted ? RuleSet::printed() : RuleSet{};
    Message presetName = isPrinted ? Message("printed") : Message("standard");
    if (rules.loserPays) {
        preset = RuleSet::stakes();
        presetName = Message("stakes");
    }
    preset.rounds = rules.rounds;
    preset.month = rules.month;
    const PerSeat<std::string>& players = start.players();
    Message name("Against %1, %2, rounds: %3",
                 titleOf(players[players[Seat::First] == humanPlayer ? Seat::Second : Seat::First]), presetName,
                 rules.rounds);
    if (rules != preset) {
        name = Message("%1, house rules", name);
    }
    return {options.contains("decks") ? Message("%1, given start", name) : name, Message("Lead"),
            Message("A win is a match that ends with more points.")};
}

int Game::milestones(const View& view) {
    return static_cast<int>(std::ranges::count_if(view.scoreSheet, [&view](const RoundResult& result) {
        return result.winner == view.seat && result.points >= milestonePoints;
    }));
}

Message Game::milestonesInWords() {
    return Message("Each round that you win with %1 points or more earns another.", milestonePoints);
}

int Game::turnedUp(const View& view) {
    return static_cast<int>(stockSize) - view.stock;
}

} // namespace modori::koikoi
