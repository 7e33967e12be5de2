#include "core/hanoi/game.h"

namespace modori::hanoi {
namespace {

bool isOneTower(const Towers& towers) {
    return towers == Towers::stacked(towers.discCount(), towers.pegCount());
}

} // namespace

double Game::gauge(const View& view) {
    return view.remaining;
}

// Only the few largest discs are marked, or the marks would crowd the end of every game.
std::optional<Highlight> Game::highlight(const View& view, const Events& events) {
    const Towers& towers = view.towers;
    if (towers.cleared()) {
        return Highlight{Highlight::Kind::Stage, Message("The tower is complete")};
    }
    const int disc = static_cast<int>(events.disc);
    bool settled = disc >= towers.discCount() - 3;
    for (int larger = disc; larger < towers.discCount(); ++larger) {
        settled = settled && towers.pegOf(static_cast<Disc>(larger)) == towers.goal();
    }
    return settled ? std::optional(Highlight{Highlight::Kind::Gain, Message("Disc %1 is home", numberOf(events.disc))})
                   : std::nullopt;
}

// Scrambled starts differ in length, so they are compared by the moves wasted.
Standing Game::standing(const View& view) {
    const auto moves = static_cast<std::int64_t>(view.moves);
    const std::int64_t wasted = moves + view.remaining - view.fewest;
    const auto ending = wasted == 0 ? Standing::Verdict::Won : Standing::Verdict::Drawn;
    return {isOneTower(view.opening) ? moves : wasted, view.towers.cleared() ? ending : Standing::Verdict::Open};
}

Category Game::category(const State& start, const Options& options) {
    const Message size("Discs: %1, pegs: %2", start.towers.discCount(), start.towers.pegCount());
    const Message perfect("A win is a game in the fewest moves.");
    if (isOneTower(start.towers)) {
        return {size, Message("Moves"), perfect, true};
    }
    return {options.contains("towers") ? Message("%1, given start", size) : Message("%1, scrambled", size),
            Message("Extra moves"), perfect, true};
}

} // namespace modori::hanoi
