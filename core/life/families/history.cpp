#include "core/life/families/history.h"

#include "core/life/planes/circuit_verdict.h"
#include "core/life/states/rule_tree.h"

#include <algorithm>

namespace modori::life::history {

namespace {

using planes::Word;

/// The three bits of some cells' states.
struct StateBits {
    Word ones = 0;
    Word twos = 0;
    Word fours = 0;

    [[nodiscard]] Word walls() const { return twos & fours; }

    /// `verdict` is by the two-state rule.
    [[nodiscard]] StateBits after(Word verdict, Word besideWall) const {
        const Word lives = verdict & ~walls() & ~(ones & besideWall);
        const Word marked = (ones & twos) | (fours & ~twos);
        const Word fromStart = ones & fours;
        return {lives, (lives & marked & ~fromStart) | (~lives & ~marked & (ones | twos)),
                walls() | (~lives & marked) | fromStart};
    }
};

/// Under it a cell lives next if any neighbour that the rule looks at lives now.
Rule::Table spreadingLike(const Rule& rule) {
    const unsigned neighbours = neighboursUnder(rule);
    Rule::Table table;
    for (unsigned block = 0; block < neighbourhoodCount; ++block) {
        table[block] = (block & neighbours) != 0;
    }
    return table;
}

class HistoryKernel final : public planes::Kernel {
public:
    explicit HistoryKernel(const Rule& rule)
        : circuits_{RuleCircuit(rule.table(Parity::Even)), RuleCircuit(rule.table(Parity::Odd))},
          spreading_(spreadingLike(rule)) {}

    [[nodiscard]] planes::Shape shape() const override { return {.planes = 3}; }

    void step(const planes::Pass& pass) const override {
        const planes::Sheet& window = pass.window;
        const planes::Sheet walls{window.column(3), window.columns, window.rows};
        std::transform(window.column(1), window.column(2), window.column(2), walls.words, std::bit_and());
        std::array<Word, planes::wordBits> besideWall{};
        if (std::any_of(walls.words, walls.words + walls.planeSize(), std::identity())) {
            planes::judgeByCircuit(spreading_, walls, besideWall.data());
        }
        planes::judgeByCircuit(circuits_[static_cast<std::size_t>(pass.parity)], window, pass.next.words);
        const std::array now{window.column(0, 1) + 1, window.column(1, 1) + 1, window.column(2, 1) + 1};
        const std::array next{pass.next.column(0), pass.next.column(1), pass.next.column(2)};
        for (std::size_t y = 0; y < besideWall.size(); ++y) {
            const StateBits bits = StateBits{now[0][y], now[1][y], now[2][y]}.after(next[0][y], besideWall[y]);
            next[0][y] = bits.ones;
            next[1][y] = bits.twos;
            next[2][y] = bits.fours;
        }
    }

private:
    std::array<RuleCircuit, 2> circuits_;
    RuleCircuit spreading_;
};

class HistoryFamily final : public Family {
public:
    [[nodiscard]] unsigned stateCount() const override { return wall + 1; }
    [[nodiscard]] Pattern living(const CellStates& cells) const override { return cells.plane(0); }

    [[nodiscard]] Message nameOf(CellState state) const override {
        switch (state) {
        case alive: return Message("Alive");
        case onceAlive: return Message("Once alive");
        case markedAlive: return Message("Marked, alive");
        case markedEmpty: return Message("Marked, empty");
        case aliveFromStart: return Message("Alive from the start");
        case wall: return Message("Wall");
        default: return Message("Empty");
        }
    }

    [[nodiscard]] std::string spelling(const Rule& rule) const override {
        const std::string bare = spellingWithoutBoard(rule);
        return (bare == "B3/S23" ? "Life" : bare) + "History";
    }

    [[nodiscard]] std::unique_ptr<const planes::Kernel> kernel(const Rule& rule) const override {
        return std::make_unique<HistoryKernel>(rule);
    }

    [[nodiscard]] std::shared_ptr<const RuleTree> tree(const Rule& rule) const override {
        if (rule.alternates()) {
            return nullptr;
        }
        constexpr std::array<std::size_t, wall + 1> deadLiveOrWall{0, 1, 0, 1, 0, 1, 2};
        const unsigned inReach = neighboursUnder(rule);
        return RuleTree::ofKinds(deadLiveOrWall, [&](CellState centre, std::span<const unsigned> neighbours) {
            const auto [ones, twos, fours] = StateBits{centre & 1U, (centre >> 1U) & 1U, (centre >> 2U) & 1U}.after(
                Word{rule.table(Parity::Even)[neighbours[1] | (centre % 2 * centreCell)]},
                Word{(neighbours[2] & inReach) != 0});
            return static_cast<CellState>(ones + (2 * twos) + (4 * fours));
        });
    }
};

} // namespace

const std::shared_ptr<const Family>& family() {
    static const std::shared_ptr<const Family> one = std::make_shared<HistoryFamily>();
    return one;
}

} // namespace modori::life::history
