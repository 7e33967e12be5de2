#include "core/hanoi/towers.h"

#include <algorithm>

namespace modori::hanoi {
namespace {

bool isPlayableSize(int discs, int pegs) {
    return (pegs == 3 || pegs == 4) && discs >= 1 && discs <= mostDiscs(pegs);
}

} // namespace

Towers Towers::stacked(int discs, int pegs) {
    if (!isPlayableSize(discs, pegs)) {
        throw Error(Message("%1 discs on %2 pegs cannot be played.", discs, pegs));
    }
    return {discs, pegs};
}

std::optional<Towers> Towers::fromStacks(const std::vector<std::vector<int>>& stacks) {
    Towers towers(0, static_cast<int>(stacks.size()));
    for (const auto& stack : stacks) {
        towers.discCount_ += static_cast<int>(stack.size());
    }
    if (!isPlayableSize(towers.discCount_, towers.pegCount_)) {
        return std::nullopt;
    }
    std::vector<bool> seen(towers.discCount_);
    for (std::size_t peg = 0; peg < stacks.size(); ++peg) {
        int below = towers.discCount_;
        for (const int disc : stacks[peg]) {
            if (disc < 0 || disc >= below || seen[disc]) {
                return std::nullopt;
            }
            seen[disc] = true;
            towers.pegOf_[disc] = static_cast<Peg>(peg);
            below = disc;
        }
    }
    return towers;
}

std::optional<Disc> Towers::top(Peg peg) const {
    for (int disc = 0; disc < discCount_; ++disc) {
        if (pegOf_[disc] == peg) {
            return static_cast<Disc>(disc);
        }
    }
    return std::nullopt;
}

std::vector<Disc> Towers::stack(Peg peg) const {
    std::vector<Disc> discs;
    for (int disc = discCount_ - 1; disc >= 0; --disc) {
        if (pegOf_[disc] == peg) {
            discs.push_back(static_cast<Disc>(disc));
        }
    }
    return discs;
}

bool Towers::cleared() const {
    return std::count(pegOf_.begin(), pegOf_.begin() + discCount_, goal()) == discCount_;
}

bool Towers::allows(Move move) const {
    const auto moving = top(move.from);
    const auto covered = top(move.to);
    return moving && (!covered || *moving < *covered);
}

std::optional<Message> Towers::refusal(Move move) const {
    if (move.from > goal() || move.to > goal()) {
        return Message("The pegs are 1 to %1.", pegCount_);
    }
    if (!top(move.from)) {
        return Message("Peg %1 has no disc to move.", numberOf(move.from));
    }
    if (move.from == move.to) {
        return Message("The disc is on that peg already.");
    }
    return allows(move) ? std::nullopt : std::optional(Message("A disc cannot rest on a smaller one."));
}

std::vector<Move> Towers::legalMoves() const {
    std::vector<Move> moves;
    for (int from = 0; from < pegCount_; ++from) {
        for (int to = 0; to < pegCount_; ++to) {
            if (const Move move{static_cast<Peg>(from), static_cast<Peg>(to)}; allows(move)) {
                moves.push_back(move);
            }
        }
    }
    return moves;
}

Towers Towers::after(Move move) const {
    Towers next = *this;
    if (const auto moving = top(move.from)) {
        next.pegOf_[static_cast<std::size_t>(*moving)] = move.to;
    }
    return next;
}

} // namespace modori::hanoi
