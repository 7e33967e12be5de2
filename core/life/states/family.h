#pragma once

#include "core/life/rule.h"
#include "core/life/states/cell_states.h"
#include "core/timeline/companions.h"
#include "core/timeline/message.h"

namespace modori::life {

class RuleTree;

namespace planes {
class Kernel;
}

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    bool operator==(const Colour&) const = default;
};

/// What a rule of more states, or of a longer reach, has beyond a Rule. That still gives its board.
class Family {
public:
    virtual ~Family() = default;

    /// From 2 to 256.
    [[nodiscard]] virtual unsigned stateCount() const = 0;
    /// Without the board.
    [[nodiscard]] virtual std::string spelling(const Rule& rule) const = 0;
    /// The text of a rule file, where the spelling is only its name.
    [[nodiscard]] virtual std::string_view definition() const { return {}; }

    /// The cells that count as the population.
    [[nodiscard]] virtual Pattern living(const CellStates& cells) const { return cells.occupied(); }
    [[nodiscard]] virtual Message nameOf(CellState state) const = 0;
    [[nodiscard]] virtual std::optional<Colour> colourOf(CellState /*state*/) const { return {}; }
    [[nodiscard]] virtual bool isHexagonal(const Rule& rule) const;

    [[nodiscard]] virtual std::unique_ptr<const planes::Kernel> kernel(const Rule& rule) const = 0;
    /// Null for a rule that HashLife cannot run.
    [[nodiscard]] virtual std::shared_ptr<const RuleTree> tree(const Rule& rule) const = 0;
};

/// The cells of a Neighbourhood that a two-state rule looks at.
unsigned neighboursUnder(const Rule& rule);

std::string spellingWithoutBoard(const Rule& rule);

/// A rule of any number of states, and any reach.
struct AnyRule {
    Rule rule = Rule::conway();
    std::shared_ptr<const Family> family; ///< Null where the Rule is all there is to it.

    /// As Rule::parse, and also "LifeHistory", "345/2/4", "R5,C2,S33-57,B34-45" or the name of a rule file.
    static AnyRule parse(std::string_view spelling, const Companions& shelf = {});
    [[nodiscard]] std::string spelling() const;
    [[nodiscard]] std::string spellingWithoutBoard() const;
    [[nodiscard]] std::string_view definition() const { return family ? family->definition() : std::string_view(); }
    [[nodiscard]] unsigned stateCount() const { return family ? family->stateCount() : 2; }
    [[nodiscard]] bool isHexagonal() const;
    [[nodiscard]] AnyRule unbounded() const { return {Rule::parse(life::spellingWithoutBoard(rule)), family}; }

    bool operator==(const AnyRule& other) const {
        return spelling() == other.spelling() && definition() == other.definition();
    }
};

struct State;
AnyRule ruleOf(const State& state);

/// Of a View or a PatternFile.
template <class Holder>
AnyRule ruleOf(const Holder& holder) {
    return {holder.rule, holder.family};
}

/// State, View and PatternFile were released with two states. So `cells` is those that live, and any more is `planes`.
template <class Holder>
CellStates statesOf(const Holder& holder) {
    return holder.planes.empty() ? CellStates(holder.cells) : CellStates(holder.planes);
}

template <class Holder>
Holder withStates(Holder holder, const CellStates& states) {
    const auto family = states.planeCount() > 1 ? ruleOf(holder).family : nullptr;
    holder.cells = family ? family->living(states) : states.plane(0);
    holder.planes = family ? states.planes() : std::vector<Pattern>();
    return holder;
}

} // namespace modori::life
