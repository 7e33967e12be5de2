#pragma once

#include "core/life/internal/hashlife/packing.h"
#include "core/life/internal/rule_circuit.h"
#include "core/life/pattern.h"

namespace modori::life::hashlife {

/// Where HashLife's recursion ends: four leaves are run by brute force, in the widest vectors that the processor has.
class BaseCase {
public:
    static constexpr int mostGenerations = leafSide / 2;

    /// North-west, north-east, south-west, south-east.
    using Leaves = std::array<const Leaf*, 4>;
    /// For even generations, and for odd ones.
    using Circuits = std::array<RuleCircuit, 2>;
    using Kernel = Leaf (*)(const Circuits&, const Leaves&, int generations, Parity start);

    /// With a tree, that is the rule, and the leaves are packed.
    explicit BaseCase(const Rule& rule, std::shared_ptr<const RuleTree> tree = {});

    /// The middle 16x16 cells of the 32x32, up to `mostGenerations` later.
    [[nodiscard]] Leaf run(const Leaves& leaves, int generations, Parity start) const {
        return tree_ ? runPacked(*tree_, leaves, generations) : kernel_(circuits_, leaves, generations, start);
    }

private:
    std::shared_ptr<const RuleTree> tree_;
    Circuits circuits_;
    Kernel kernel_;
};

} // namespace modori::life::hashlife
