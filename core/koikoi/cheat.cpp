#include "core/koikoi/cheat.h"

#include "core/koikoi/internal/master.h"

#include <algorithm>

namespace modori::koikoi {

Cheat kitsune();
Cheat tanuki();
Cheat tengu();

std::span<const Cheat> allCheats() {
    static const std::array cheats{kitsune(), tanuki(), tengu()};
    return cheats;
}

const Cheat* findCheat(std::string_view name) {
    const auto found = std::ranges::find(allCheats(), name, &Cheat::name);
    return found == allCheats().end() ? nullptr : &*found;
}

int Cheat::Opportunity::rise(Move move) const {
    Round next = round;
    next.apply(move);
    const Table& table = next.table();
    if (table.phase != Phase::ChooseMatch) {
        return yakuTotal(table.captured[seat()], round.rules(), table.calls[seat()] > 0) -
               round.table().totalBeforeTurn;
    }
    int most = 0;
    for (const Move take : table.legalMoves({})) {
        most = std::max(most, Opportunity{next, take}.rise(take));
    }
    return most;
}

std::optional<Message> Cheat::describe(Gesture gesture) const {
    switch (gesture) {
    case Gesture::Blink: return Message("%1 blinks.", title);
    case Gesture::Nod: return Message("%1 nods.", title);
    case Gesture::Tell: return tell;
    case Gesture::None: break;
    }
    return std::nullopt;
}

std::optional<Message> Cheat::say(Occasion occasion) const {
    return occasion == Occasion::None ? std::nullopt : std::optional(talk[static_cast<std::size_t>(occasion) - 1]);
}

bool Game::isCheat(std::string_view name) {
    return findCheat(name) != nullptr;
}

Move Game::cheat(const State& state, const Thinking& thinking) {
    const Round& round = state.round();
    const Seat seat = state.seatToMove();
    const Cheat& cheat = *findCheat(state.players()[seat]);
    const auto search = [&](bool hasPeeked) {
        const auto known = hasPeeked ? std::optional(round.hand(opponentOf(seat))) : std::nullopt;
        return masterMove(view(state, seat), thinking, known);
    };
    if (state.hasCheated(seat) || round.finished()) {
        return search(cheat.trick == Trick::Kind::Peek);
    }
    const Move move = cheat.scheme({round, search(false)});
    return move.trick.kind == Trick::Kind::Peek ? Move{Action::Play, search(true).card, move.trick} : move;
}

} // namespace modori::koikoi
