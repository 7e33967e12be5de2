#include "core/robots/outlook.h"

namespace modori::robots {

Vigil waitOut(Field field) {
    int turns = 0;
    for (; !field.cleared() && !field.caught(); ++turns) {
        field = field.after(field.player());
    }
    return {std::move(field), turns};
}

double teleportSurvival(const Field& field) {
    const std::size_t open = field.size().cellCount() - field.scrap().size();
    return static_cast<double>(field.safeCells().size()) / static_cast<double>(open);
}

bool hasOtherSafeMove(const State& state, Move played) {
    return std::ranges::any_of(Game::legalMoves(state), [&](Move move) {
        return move != played && (move == Move::SafeTeleport || isSafeStep(state.field, move));
    });
}

} // namespace modori::robots
