#pragma once

#include "core/life/pattern.h"

#include <map>

namespace modori::life {

using CellState = std::uint8_t;

/// An immutable plane of cells in up to 256 states, as one Pattern for each bit of the state. With two states it is
/// just the Pattern, and costs no more.
class CellStates {
public:
    CellStates() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): a Pattern is its cells in state 1.
    CellStates(Pattern cells) : planes_{std::move(cells)} {}
    /// From the lowest bit up.
    explicit CellStates(std::vector<Pattern> planes);
    static CellStates uniform(const Pattern& cells, CellState state);

    /// The cells whose state has this bit. Empty from `planeCount` on.
    [[nodiscard]] Pattern plane(std::size_t bit) const { return bit < planeCount() ? planes_[bit] : Pattern(); }
    [[nodiscard]] std::size_t planeCount() const { return planes_.size(); }
    [[nodiscard]] const std::vector<Pattern>& planes() const { return planes_; }
    /// Whether one is a copy of the other. It takes no time, unlike ==.
    [[nodiscard]] bool sharesStorageWith(const CellStates& other) const;

    /// The cells that are not in state 0.
    [[nodiscard]] Pattern occupied() const;
    /// Their bounds, cut to `farthest` from the origin.
    [[nodiscard]] std::optional<Area> area() const;
    /// The cells of each state that occurs, but for 0.
    [[nodiscard]] std::map<CellState, Pattern> byState() const;
    /// The cells that are in another state in `other`.
    [[nodiscard]] Pattern differingFrom(const CellStates& other) const;
    [[nodiscard]] CellState at(Cell cell) const;
    /// The state of each cell of the area, row by row.
    [[nodiscard]] std::vector<CellState> raster(const Area& area) const;
    [[nodiscard]] std::size_t memoryUsed() const;

    /// Any change that only moves or drops cells, as a function from Pattern to Pattern, made to every state alike.
    template <class Change>
    [[nodiscard]] CellStates changed(const Change& change) const {
        std::vector<Pattern> planes = planes_;
        for (Pattern& cells : planes) {
            cells = change(cells);
        }
        return CellStates(std::move(planes));
    }

    /// Each cell of `added` that is not in state 0 replaces the one that is there.
    [[nodiscard]] CellStates with(const CellStates& added) const;
    [[nodiscard]] CellStates without(const Pattern& removed) const;
    [[nodiscard]] CellStates within(const Area& area) const;
    [[nodiscard]] CellStates outside(const Area& area) const;
    [[nodiscard]] CellStates moved(const BigInt& right, const BigInt& down) const;

    bool operator==(const CellStates&) const = default;

private:
    std::vector<Pattern> planes_{Pattern()}; ///< The last is empty only if it is the first.
};

/// The cells that are in both.
inline Pattern common(const Pattern& one, const Pattern& other) {
    return one.without(one.without(other));
}

} // namespace modori::life
