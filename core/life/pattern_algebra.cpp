// The operations that make one Pattern from others. Each recurses over the tree and remembers its results.

#include "core/life/internal/node_table.h"
#include "core/life/internal/pattern_tree.h"
#include "core/timeline/message.h"

#include <algorithm>

namespace modori::life {
namespace {

template <class Word, std::size_t Size>
using Memo = std::unordered_map<std::array<Word, Size>, NodeIndex, NodeTable::Hash>;

/// The branch of `level` whose quadrants `make` gives, unless one is remembered under `key`.
template <class Memory, class Make>
NodeIndex rememberedBranch(NodeTable& table, Memory& memo, const typename Memory::key_type& key, int level, Make make) {
    if (const auto known = memo.find(key); known != memo.end()) {
        return known->second;
    }
    const NodeIndex result = table.branch(level, {make(0), make(1), make(2), make(3)});
    memo.emplace(key, result);
    return result;
}

class Overlay {
public:
    explicit Overlay(bool adding) : adding_(adding) {}

    Pattern of(const Pattern& base, const Pattern& other) {
        const int level = std::max(base.level(), other.level());
        const NodeIndex below = table_.resized(table_.take(base), level).node;
        const NodeIndex above = table_.resized(table_.take(other), level).node;
        return table_.patternOf({combine(below, above, level), level});
    }

private:
    NodeIndex combine(NodeIndex base, NodeIndex other, int level) {
        if (other == 0) {
            return base;
        }
        if (base == 0 || base == other) {
            return adding_ ? other : 0;
        }
        if (level == leafLevel) {
            Leaf cells = table_.leafAt(base);
            std::ranges::transform(cells, table_.leafAt(other), cells.begin(), [this](unsigned one, unsigned two) {
                return static_cast<std::uint16_t>(adding_ ? one | two : one & ~two);
            });
            return table_.leaf(cells);
        }
        return rememberedBranch(table_, memo_, {base, other}, level, [&](std::size_t quadrant) {
            return combine(table_.quadrantsOf(base)[quadrant], table_.quadrantsOf(other)[quadrant], level - 1);
        });
    }

    bool adding_;
    NodeTable table_;
    Memo<NodeIndex, 2> memo_;
};

class Crop {
public:
    Pattern of(const Pattern& pattern, const Area& area) {
        const int level = std::min(pattern.level(), addressableLevel);
        const Coordinate first = -(Coordinate{1} << (level - 1));
        const NodeIndex root = table_.resized(table_.take(pattern), level).node;
        const auto addressable = overlap(area, Pattern::everywhere);
        return table_.patternOf({addressable ? keep(root, level, *addressable, {first, first}) : 0, level});
    }

private:
    NodeIndex keep(NodeIndex node, int level, const Area& area, Cell corner) {
        const Coordinate last = (Coordinate{1} << level) - 1;
        const Area whole{0, 0, last, last};
        const auto kept =
            overlap(whole, {area.left - corner.x, area.top - corner.y, area.right - corner.x, area.bottom - corner.y});
        if (node == 0 || !kept || kept == whole) {
            return kept ? node : 0;
        }
        if (level == leafLevel) {
            Leaf cells{};
            for (Coordinate y = kept->top; y <= kept->bottom; ++y) {
                cells[y] =
                    static_cast<std::uint16_t>(table_.leafAt(node)[y] & (((1U << kept->width()) - 1) << kept->left));
            }
            return table_.leaf(cells);
        }
        return rememberedBranch(table_, memo_, {node, kept->left, kept->top, kept->right, kept->bottom}, level,
                                [&](std::size_t quadrant) {
                                    return keep(table_.quadrantsOf(node)[quadrant], level - 1, area,
                                                cornerOfQuadrant(corner, level, quadrant));
                                });
    }

    NodeTable table_;
    Memo<Coordinate, 5> memo_;
};

/// A moved node is a window onto a block of four. Each bit of the offset says where the window lies at its level.
class Shift {
public:
    Shift(const BigInt& right, const BigInt& down) : x_(-right), y_(-down) {}

    Pattern of(const Pattern& pattern) {
        const auto bitsOf = [](const BigInt& number) {
            return static_cast<int>(mpz_sizeinbase(number.get_mpz_t(), 2));
        };
        // So large that the window wraps round into nothing but empty margin.
        const int level = std::max({pattern.level(), bitsOf(x_) + 1, bitsOf(y_) + 1}) + 1;
        if (level > 2 * highestLevel) {
            throw Error(Message("A pattern may be at most 2^%1 cells wide.", highestLevel));
        }
        const NodeIndex root = table_.resized(table_.take(pattern), level).node;
        return table_.patternOf({window({root, root, root, root}, level), level});
    }

private:
    NodeIndex window(const Quadrants& block, int level) {
        if (block == Quadrants{}) {
            return 0;
        }
        if (level == leafLevel) {
            return leafWindow(block);
        }
        const std::size_t left = mpz_tstbit(x_.get_mpz_t(), level - 1);
        const std::size_t top = mpz_tstbit(y_.get_mpz_t(), level - 1);
        const auto child = [&](std::size_t x, std::size_t y) {
            return table_.quadrantsOf(block[(x / 2) + (y / 2 * 2)])[(x % 2) + (y % 2 * 2)];
        };
        return rememberedBranch(table_, memo_, block, level, [&](std::size_t quadrant) {
            const std::size_t x = left + (quadrant % 2);
            const std::size_t y = top + (quadrant / 2);
            return window({child(x, y), child(x + 1, y), child(x, y + 1), child(x + 1, y + 1)}, level - 1);
        });
    }

    NodeIndex leafWindow(const Quadrants& block) {
        const auto left = mpz_fdiv_ui(x_.get_mpz_t(), leafSide);
        const auto top = mpz_fdiv_ui(y_.get_mpz_t(), leafSide);
        Leaf cells{};
        for (std::size_t y = 0; y < leafSide; ++y) {
            const std::size_t west = (top + y) / leafSide * 2;
            const std::size_t row = (top + y) % leafSide;
            const unsigned both =
                table_.leafAt(block[west])[row] | (unsigned{table_.leafAt(block[west + 1])[row]} << unsigned{leafSide});
            cells[y] = static_cast<std::uint16_t>(both >> left);
        }
        return table_.leaf(cells);
    }

    BigInt x_;
    BigInt y_;
    NodeTable table_;
    Memo<NodeIndex, 4> memo_;
};

/// A symmetry of the square acts on every node alike. `sourceOf` says which cell of a square ends up at (x, y).
template <class Source>
Pattern reflected(const Pattern& pattern, Source sourceOf) {
    PatternBuilder builder;
    for (const Leaf& leaf : pattern.leaves()) {
        Leaf cells{};
        for (int index = 0; index < leafSide * leafSide; ++index) {
            const Cell source = sourceOf(Cell{index % leafSide, index / leafSide}, leafSide);
            cells[index / leafSide] |=
                static_cast<std::uint16_t>(((leaf[source.y] >> source.x) & 1U) << (index % leafSide));
        }
        builder.addLeaf(cells);
    }
    for (const auto& [quadrants, level] : pattern.branches()) {
        Quadrants moved{};
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            const Cell source = sourceOf(Cell{quadrant % 2, quadrant / 2}, 2);
            moved[quadrant] = quadrants[source.x + (2 * source.y)];
        }
        builder.addBranch(level, moved);
    }
    return std::move(builder).finish(pattern.root(), pattern.level());
}

} // namespace

Pattern Pattern::with(const Pattern& added) const {
    return Overlay(true).of(*this, added);
}

Pattern Pattern::without(const Pattern& removed) const {
    return Overlay(false).of(*this, removed);
}

Pattern Pattern::within(const Area& area) const {
    return Crop().of(*this, area);
}

Pattern Pattern::outside(const Area& area) const {
    return without(within(area));
}

Pattern Pattern::moved(const BigInt& right, const BigInt& down) const {
    return right == 0 && down == 0 ? *this : Shift(right, down).of(*this);
}

Pattern Pattern::mirrored() const {
    return reflected(*this, [](Cell cell, Coordinate side) { return Cell{side - 1 - cell.x, cell.y}; });
}

Pattern Pattern::transposed() const {
    return reflected(*this, [](Cell cell, Coordinate /*side*/) { return Cell{cell.y, cell.x}; });
}

Pattern Pattern::compacted() const {
    NodeTable table;
    return table.patternOf(table.take(*this));
}

bool Pattern::operator==(const Pattern& other) const {
    if (sharesStorageWith(other) || level() != other.level()) {
        return sharesStorageWith(other);
    }
    NodeTable table;
    return table.take(*this).node == table.take(other).node;
}

} // namespace modori::life
