#include "core/life/history/square_stepper.h"

#include "core/life/history/history.h"

#include <algorithm>

namespace modori::life::history {

SquareStepper::SquareStepper(const Rule& rule)
    : circuit_(rule.table(Parity::Even)), neighbours_(neighboursUnder(rule)) {}

SquareStepper::Rows SquareStepper::neighbourAt(const Rows& cells, std::size_t place) {
    Rows found{};
    std::copy_n(cells.begin() + (place / 3), side - 2, found.begin() + 1);
    const unsigned fromWest = place % 3 == 0 ? 1 : 0;
    const unsigned fromEast = place % 3 == 2 ? 1 : 0;
    for (std::uint32_t& row : found) {
        row = (row << fromWest) >> fromEast;
    }
    return found;
}

SquareStepper::Rows SquareStepper::besideAny(const Rows& cells) const {
    Rows beside{};
    for (std::size_t place = 0; place < 9 && cells != Rows{}; ++place) {
        if (((neighbours_ >> (8 - place)) & 1U) != 0) {
            std::ranges::transform(beside, neighbourAt(cells, place), beside.begin(), std::bit_or());
        }
    }
    return beside;
}

SquareStepper::Rows SquareStepper::livingNext(const Rows& live) const {
    std::array<Rows, RuleCircuit::mostWires> wires; // NOLINT(*-member-init): each is driven before it is read.
    wires[RuleCircuit::dead].fill(0);
    wires[RuleCircuit::alive].fill(~0U);
    for (std::size_t place = 0; place < 9; ++place) {
        wires[RuleCircuit::firstCell + place] = neighbourAt(live, place);
    }
    for (std::size_t wire = RuleCircuit::firstDecision; const auto [cell, ifAlive, ifDead] : circuit_.decisions()) {
        Rows decided{};
        for (std::size_t y = 0; y < side; ++y) {
            decided[y] = (wires[cell][y] & wires[ifAlive][y]) | (~wires[cell][y] & wires[ifDead][y]);
        }
        wires[wire++] = decided;
    }
    return wires[circuit_.output()];
}

Block SquareStepper::middleAfter(const std::array<Block, 4>& quadrants, int generations) const {
    std::array<Rows, 3> planes{};
    for (std::size_t bit = 0; bit < planes.size(); ++bit) {
        for (std::size_t y = 0; y < side; ++y) {
            const std::size_t west = y / leafSide * 2;
            planes[bit][y] = quadrants[west][bit][y % leafSide] |
                             (std::uint32_t{quadrants[west + 1][bit][y % leafSide]} << unsigned{leafSide});
        }
    }
    auto& [ones, twos, fours] = planes;
    Rows walls{};
    std::ranges::transform(twos, fours, walls.begin(), std::bit_and());
    const Rows deadly = besideAny(walls);
    for (int generation = 0; generation < generations && ones != Rows{}; ++generation) {
        const Rows next = livingNext(ones);
        for (std::size_t y = 0; y < side; ++y) {
            const std::uint32_t lives = next[y] & ~walls[y] & ~(ones[y] & deadly[y]);
            const std::uint32_t marked = (ones[y] & twos[y]) | (fours[y] & ~twos[y]);
            const std::uint32_t fromStart = ones[y] & fours[y];
            twos[y] = (lives & marked & ~fromStart) | (~lives & ~marked & (ones[y] | twos[y]));
            fours[y] = walls[y] | (~lives & marked) | fromStart;
            ones[y] = lives;
        }
    }
    Block middle{};
    for (std::size_t bit = 0; bit < planes.size(); ++bit) {
        for (std::size_t y = 0; y < leafSide; ++y) {
            middle[bit][y] = static_cast<std::uint16_t>(planes[bit][y + (leafSide / 2)] >> unsigned{leafSide / 2});
        }
    }
    return middle;
}

} // namespace modori::life::history
