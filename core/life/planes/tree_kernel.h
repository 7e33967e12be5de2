#pragma once

#include "core/life/planes/kernel.h"
#include "core/life/states/rule_tree.h"

namespace modori::life::planes {

/// Looks up each cell that is beside a change, and no other.
class TreeKernel final : public Kernel {
public:
    explicit TreeKernel(std::shared_ptr<const RuleTree> tree) : tree_(std::move(tree)) {}

    [[nodiscard]] Shape shape() const override {
        return {.planes = static_cast<std::ptrdiff_t>(std::bit_width(tree_->stateCount() - 1)), .readsChanges = true};
    }
    void step(const Pass& pass) const override;

private:
    std::shared_ptr<const RuleTree> tree_;
};

} // namespace modori::life::planes
