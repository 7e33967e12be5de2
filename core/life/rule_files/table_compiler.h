#pragma once

#include "core/life/internal/numbering.h"
#include "core/life/states/rule_tree.h"

#include <bitset>
#include <unordered_map>

namespace modori::life::rule_files {

using StateSet = std::bitset<256>;

/// Turns transitions, of which the first that fits wins, into a RuleTree that looks at the centre first.
///
/// What is left of a transition when some cells have been looked at is a Rest, and a node of the tree is the list of
/// Rests that can still fit. Equal Rests and equal lists are shared, and neighbours that may come in any order are
/// never spelt out in each. Every call throws Error for a table that is too large.
class TableCompiler {
public:
    using SetId = std::uint32_t;

    /// With their symmetries, and each value of their bound variables.
    static constexpr std::size_t mostTransitions = 1'000'000;
    /// About a second's work.
    static constexpr std::size_t mostSteps = 200'000'000;

    /// `order` is of the cells of a transition, and begins with the centre.
    TableCompiler(unsigned stateCount, std::vector<Cell> order);

    SetId idOf(const StateSet& states);
    /// Before so many more are added.
    void requireRoomFor(std::size_t transitions) const;
    void add(std::vector<SetId> inputs, CellState output, bool inAnyOrder);
    std::shared_ptr<const RuleTree> finish() &&;

private:
    /// One below the number of states is that output, with nothing left to look at.
    using Rest = char32_t;
    using Rests = std::u32string;

    struct Link {
        SetId states = 0;
        Rest after = 0;
        std::uint32_t inAnyOrder = 0;
    };

    Rest restOf(std::span<const SetId> inputs, Rest after, bool inAnyOrder);
    /// The ways in which the next cell can fit.
    std::vector<Link> waysOf(Rest rest);
    RuleTree::Node nodeOf(const Rests& rests);
    void dropRepeats(Rests& rests);
    void spend(std::size_t steps);

    unsigned stateCount_;
    std::vector<Cell> order_;
    std::unordered_map<StateSet, SetId> ids_;
    std::vector<std::vector<CellState>> sets_;
    Numbering<Link> links_;
    std::vector<bool> alwaysFits_; ///< By Rest.
    std::vector<bool> listed_;     ///< By Rest, and clear between calls.
    Rests transitions_;
    std::unordered_map<Rests, RuleTree::Node> nodes_;
    RuleTree::Builder builder_;
    std::size_t steps_ = 0;
};

} // namespace modori::life::rule_files
