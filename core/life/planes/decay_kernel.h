#pragma once

#include "core/life/planes/kernel.h"

#include <functional>

namespace modori::life::planes {

/// For the rules in which only state 1 counts, and a cell that fails to survive goes through all the later states.
class DecayKernel final : public Kernel {
public:
    /// Writes a plane of a tile: which cells would live next with two states, given those of its window that live now.
    using Judge = std::function<void(const Sheet& alive, Word* next)>;

    DecayKernel(unsigned stateCount, std::ptrdiff_t reach, Judge judge)
        : lastState_(stateCount - 1), shape_{static_cast<std::ptrdiff_t>(std::bit_width(lastState_)), reach},
          judge_(std::move(judge)) {}

    [[nodiscard]] Shape shape() const override { return shape_; }
    void step(const Pass& pass) const override;

private:
    void age(const Pass& pass, std::ptrdiff_t column, std::ptrdiff_t top) const;

    unsigned lastState_;
    Shape shape_;
    Judge judge_;
};

} // namespace modori::life::planes
