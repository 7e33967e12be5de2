#include "core/life/formats/internal/cell_sink.h"
#include "core/life/formats/internal/writing.h"
#include "core/life/formats/state_files.h"
#include "core/timeline/slow_work.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace modori::life {
namespace {

Error tooLargeForRle() {
    return Error(Message("The pattern is too large for RLE. Macrocell (.mc) can hold it."));
}

struct RleLimits {
    Coordinate side = farthest;
    std::size_t leaves = formats::mostSpeltLeaves;
};

using Alphabet = std::array<std::string, 256>;

/// b and o, and any further state as a move spells it.
const Alphabet& plainAlphabet() {
    static const Alphabet symbols = [] {
        Alphabet all{"b", "o"};
        for (std::size_t state = 2; state < all.size(); ++state) {
            all[state] = '[' + std::to_string(state) + ']';
        }
        return all;
    }();
    return symbols;
}

/// A dot, A to X, and then pA to yO.
const Alphabet& capitalAlphabet() {
    static const Alphabet symbols = [] {
        constexpr std::size_t letters = 24;
        Alphabet all{"."};
        for (std::size_t index = 0; index + 1 < all.size(); ++index) {
            all[index + 1] = std::string(index < letters ? 0 : 1, static_cast<char>('o' + (index / letters))) +
                             static_cast<char>('A' + (index % letters));
        }
        return all;
    }();
    return symbols;
}

/// Spells runs of cells that come in reading order, joining those that touch.
class RunSpeller {
public:
    RunSpeller(Cell corner, std::size_t lineLength, const Alphabet& alphabet)
        : alphabet_(alphabet), left_(corner.x), pen_(corner), lineLength_(lineLength) {}

    void add(Cell first, Coordinate length, CellState state = 1) {
        if (first != pen_ || state != state_) {
            spell(std::exchange(pending_, 0), alphabet_[std::exchange(state_, state)]);
            spell(first.y - pen_.y, "$");
            spell(first.x - (first.y == pen_.y ? pen_.x : left_), alphabet_[0]);
        }
        pending_ += length;
        pen_ = {first.x + length, first.y};
    }

    std::string finish() && {
        spell(pending_, alphabet_[state_]);
        spell(1, "!");
        return std::move(text_);
    }

private:
    void spell(Coordinate count, std::string_view symbol) {
        if (count == 0) {
            return;
        }
        const std::string digits = count > 1 ? std::to_string(count) : std::string();
        if (text_.size() - lineStart_ + digits.size() + symbol.size() > lineLength_) {
            text_ += '\n';
            lineStart_ = text_.size();
        }
        text_.append(digits) += symbol;
        if (text_.size() > largestPatternFile) {
            throw tooLargeForRle();
        }
    }

    const Alphabet& alphabet_;
    CellState state_ = 1; ///< Of the pending run.
    Coordinate left_;
    Cell pen_; ///< Just after the pending run.
    Coordinate pending_ = 0;
    std::string text_;
    std::size_t lineLength_;
    std::size_t lineStart_ = 0;
};

struct LeafToSpell {
    Cell corner;
    Leaf rows;
};

std::vector<LeafToSpell> leavesInReadingOrder(const Pattern& cells, std::size_t most) {
    std::vector<LeafToSpell> leaves;
    cells.forEachLeaf(Pattern::everywhere, [&](Cell corner, const Leaf& leaf) {
        if (leaves.size() == most) {
            throw tooLargeForRle();
        }
        leaves.push_back({corner, leaf});
    });
    std::ranges::sort(leaves, {}, &LeafToSpell::corner);
    return leaves;
}

void spellBand(std::span<const LeafToSpell> band, RunSpeller& speller) {
    for (std::size_t row = 0; row < leafSide; ++row) {
        for (const auto& [corner, rows] : band) {
            for (unsigned bits = rows[row]; bits != 0;) {
                const int start = std::countr_zero(bits);
                const int length = std::countr_one(bits >> start);
                speller.add({corner.x + start, corner.y + static_cast<Coordinate>(row)}, length);
                bits &= ~0U << (start + length);
            }
        }
    }
}

void spellStatesOfBand(std::span<const LeafToSpell> band, const CellStates& cells, RunSpeller& speller) {
    std::vector<std::vector<CellState>> squares;
    for (const auto& [corner, rows] : band) {
        squares.push_back(cells.raster({corner.x, corner.y, corner.x + leafSide - 1, corner.y + leafSide - 1}));
    }
    for (int y = 0; y < leafSide; ++y) {
        for (std::size_t index = 0; index < band.size(); ++index) {
            const auto& [corner, rows] = band[index];
            for (unsigned bits = rows[y]; bits != 0; bits &= bits - 1) {
                const int x = std::countr_zero(bits);
                speller.add({corner.x + x, corner.y + y}, 1, squares[index][(y * leafSide) + x]);
            }
        }
    }
}

std::string spellRuns(const CellStates& states, RleLimits limits, std::size_t lineLength, const Alphabet& alphabet) {
    const Pattern cells = states.occupied();
    if (cells.empty()) {
        return "!";
    }
    const Bounds& bounds = *cells.bounds();
    if (bounds.width > bigOf(limits.side) || bounds.height > bigOf(limits.side)) {
        throw tooLargeForRle();
    }
    const bool near = abs(bounds.left) <= bigOf(farthest) && abs(bounds.top) <= bigOf(farthest);
    const CellStates placed = near ? states : states.moved(-bounds.left, -bounds.top);
    const auto leaves = leavesInReadingOrder(near ? cells : placed.occupied(), limits.leaves);
    RunSpeller speller(near ? Cell{*narrowed(bounds.left), *narrowed(bounds.top)} : Cell{}, lineLength, alphabet);
    for (auto first = leaves.begin(); first != leaves.end();) {
        const auto last = std::find_if(first, leaves.end(),
                                       [&](const LeafToSpell& leaf) { return leaf.corner.y != first->corner.y; });
        if (placed.planeCount() == 1) {
            spellBand({first, last}, speller);
        } else {
            spellStatesOfBand({first, last}, placed, speller);
        }
        first = last;
        SlowWork::report(first - leaves.begin(), leaves.size());
    }
    return std::move(speller).finish();
}

std::string rleFileOf(const PatternFile& file, RleLimits limits) {
    constexpr std::size_t customaryLineLength = 70;
    const Bounds bounds = statesOf(file).occupied().bounds().value_or(Bounds{});
    std::string text = spellRuns(statesOf(file), limits, customaryLineLength,
                                 ruleOf(file).stateCount() > 2 ? capitalAlphabet() : plainAlphabet());
    text.insert(0, "#CXRLE Pos=" + bounds.left.get_str() + ',' + bounds.top.get_str() +
                       (file.generation == 0 ? "" : " Gen=" + formats::generationOf(file)) + '\n' +
                       formats::commentLinesOf(file) + "x = " + bounds.width.get_str() +
                       ", y = " + bounds.height.get_str() + ", rule = " + ruleOf(file).spelling() + '\n');
    text.append("\n").append(ruleOf(file).definition());
    if (text.size() > largestPatternFile) {
        throw tooLargeForRle();
    }
    return text;
}

} // namespace

std::string writeRle(const PatternFile& file) {
    return rleFileOf(file, {.side = longestSide}); // Other programs count in 32 bits.
}

std::string formats::writeWideRle(const PatternFile& file, std::size_t mostLeaves) {
    return rleFileOf(file, {.leaves = std::min(mostLeaves, mostSpeltLeaves)});
}

std::string rleBodyOf(const Pattern& cells) {
    return stateBodyOf(cells);
}

std::string stateBodyOf(const CellStates& cells) {
    return spellRuns(cells, {}, std::numeric_limits<std::size_t>::max(), plainAlphabet());
}

} // namespace modori::life
