#include "core/life/families/generations.h"

#include "core/life/internal/rules/notations.h"
#include "core/life/planes/circuit_verdict.h"
#include "core/life/planes/decay_kernel.h"
#include "core/life/states/rule_tree.h"

namespace modori::life {

namespace {

class Generations final : public Family {
public:
    explicit Generations(unsigned stateCount) : stateCount_(stateCount) {}

    [[nodiscard]] unsigned stateCount() const override { return stateCount_; }
    [[nodiscard]] Message nameOf(CellState state) const override { return nameOfDecayState(state, stateCount_); }

    // Survival first and no letters is the one spelling that every version of Golly reads.
    [[nodiscard]] std::string spelling(const Rule& rule) const override {
        const std::string plain = spellingWithoutBoard(rule);
        const std::string count = '/' + std::to_string(stateCount_);
        if (!plain.starts_with('B')) {
            return plain + count;
        }
        const std::size_t slash = plain.find('/');
        const std::size_t end = plain.find_last_not_of("HV") + 1;
        return plain.substr(slash + 2, end - slash - 2) + '/' + plain.substr(1, slash - 1) + count + plain.substr(end);
    }

    [[nodiscard]] std::unique_ptr<const planes::Kernel> kernel(const Rule& rule) const override {
        return std::make_unique<planes::DecayKernel>(
            stateCount_, 1, std::bind_front(planes::judgeByCircuit, RuleCircuit(rule.table(Parity::Even))));
    }

    [[nodiscard]] std::shared_ptr<const RuleTree> tree(const Rule& rule) const override {
        std::vector<std::size_t> kinds(stateCount_);
        kinds[1] = 1;
        return RuleTree::ofKinds(kinds, [&](CellState centre, std::span<const unsigned> neighbours) {
            const bool lives = centre < 2 && rule.table(Parity::Even)[neighbours[1] | (centre * centreCell)];
            return static_cast<CellState>(lives || centre == 0 ? unsigned{lives} : (centre + 1U) % stateCount_);
        });
    }

private:
    unsigned stateCount_;
};

} // namespace

std::optional<AnyRule> parseGenerations(std::string_view spelling) {
    const auto split = notations::splitStateCount(spelling);
    if (!split) {
        return std::nullopt;
    }
    requireStateCount(split->stateCount);
    if (split->table[0]) {
        throw emptySpaceMustStayEmpty();
    }
    return AnyRule{Rule::parse(notations::spellMap(split->table)),
                   std::make_shared<Generations>(static_cast<unsigned>(split->stateCount))};
}

Message nameOfDecayState(CellState state, unsigned stateCount) {
    if (state < 2) {
        return state == 0 ? Message("Empty") : Message("Alive");
    }
    return stateCount == 3 ? Message("Dying") : Message("Dying, %1 of %2", state - 1, stateCount - 2);
}

void requireStateCount(std::uint64_t stateCount) {
    if (stateCount < 2 || stateCount > 256) {
        throw Error(Message("A rule has from 2 to 256 states, not %1.", stateCount));
    }
}

Error emptySpaceMustStayEmpty() {
    return Error(Message("This rule brings cells to life in empty space, as B0 does. Only a rule of two states and the "
                         "nearest cells can be played so."));
}

} // namespace modori::life
