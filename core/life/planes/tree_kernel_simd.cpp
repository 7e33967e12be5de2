#include "core/life/planes/tree_kernel.h"

#include <algorithm>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/planes/tree_kernel_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace modori::life::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using namespace planes;

constexpr hn::CappedTag<CellState, wordBits> d;
/// Of the window as bytes, in which the tile begins at row 1 and at a column that suits a vector.
constexpr std::ptrdiff_t stride = 2 * wordBits;
constexpr std::ptrdiff_t corner = stride + wordBits;
constexpr std::ptrdiff_t windowRows = wordBits + 2;

/// A thread's room to work on a tile, a byte to a cell.
struct alignas(wordBits) Bench {
    std::array<CellState, stride*(windowRows + 1)> now;
    std::array<CellState, stride * windowRows> next;
    std::array<std::uint16_t, wordBits*(wordBits + 1)> places;
};

/// The cells of the tile that have a change among those that the rule looks at.
HWY_INLINE std::array<Word, wordBits> dueIn(const Sheet& window, std::ptrdiff_t plane, std::span<const Cell> order) {
    std::array<Word, wordBits> due{};
    for (const Cell cell : order) {
        const Word* own = window.column(plane, 1) + 1 + cell.y;
        const Word* beside = window.column(plane, 1 + cell.x) + 1 + cell.y;
        for (std::size_t y = 0; y < due.size(); ++y) {
            const Word sideways =
                cell.x < 0 ? (own[y] << 1U) | (beside[y] >> 63U) : (own[y] >> 1U) | (beside[y] << 63U);
            due[y] |= cell.x == 0 ? own[y] : sideways;
        }
    }
    return due;
}

/// Turns the rows of the window from `first` to `last` into bytes.
HWY_INLINE void spread(const Sheet& window, std::ptrdiff_t planes, std::ptrdiff_t first, std::ptrdiff_t last,
                       CellState* bytes) {
    std::array<Word, windowRows> ends{};
    for (std::ptrdiff_t plane = 0; plane < planes; ++plane) {
        const Word* west = window.column(plane, 0);
        const Word* east = window.column(plane, 2);
        for (std::size_t y = 0; y < ends.size(); ++y) {
            ends[y] |= ((west[y] >> 63U) | ((east[y] & 1U) << 8U)) << plane;
        }
    }
    const std::ptrdiff_t planeSize = window.planeSize();
    const Word* const highest = window.column(planes - 1, 1);
    for (std::ptrdiff_t y = first; y <= last; ++y) {
        CellState* row = bytes + corner + ((y - 1) * stride);
        for (std::size_t x = 0; x < wordBits; x += hn::Lanes(d)) {
            auto states = hn::Zero(d);
            for (std::ptrdiff_t plane = 0; plane < planes; ++plane) {
                const Word bits = highest[y - (plane * planeSize)] >> x;
                const auto set = hn::LoadMaskBits(d, reinterpret_cast<const std::uint8_t*>(&bits));
                states = hn::Add(hn::Add(states, states), hn::IfThenElseZero(set, hn::Set(d, 1)));
            }
            hn::Store(states, d, row + x);
        }
        row[-1] = static_cast<CellState>(ends[y]);
        row[wordBits] = static_cast<CellState>(ends[y] >> 8U);
    }
}

/// Lists the set bits from `place` on. It writes eight at a time, as a branch on each could not be predicted.
HWY_INLINE std::uint16_t* listed(Word bits, std::ptrdiff_t place, std::uint16_t* list) {
    std::uint16_t* const end = list + std::popcount(bits);
    for (; list < end; list += 8) {
        HWY_UNROLL(8)
        for (std::size_t index = 0; index < 8; ++index, bits &= bits - 1) {
            list[index] = static_cast<std::uint16_t>(place + std::countr_zero(bits));
        }
    }
    return end;
}

HWY_INLINE Word bitsOfRow(const CellState* row, std::ptrdiff_t plane) {
    Word all = 0;
    for (std::size_t x = 0; x < wordBits; x += hn::Lanes(d)) {
        Word bits = 0;
        hn::StoreMaskBits(d, hn::TestBit(hn::Load(d, row + x), hn::Set(d, static_cast<CellState>(1U << plane))),
                          reinterpret_cast<std::uint8_t*>(&bits));
        all |= bits << x;
    }
    return all;
}

void stepByTreeOnTarget(const RuleTree& tree, std::ptrdiff_t planes, const Pass& pass) {
    thread_local const auto room = std::make_unique<Bench>();
    Bench& bench = *room;
    const std::array<Word, wordBits> due = dueIn(pass.window, planes, tree.order());
    std::array<std::uint8_t, wordBits + 1> dueRows{};
    std::size_t rowCount = 0;
    for (std::size_t y = 0; y < due.size(); ++y) {
        dueRows[rowCount] = static_cast<std::uint8_t>(y);
        rowCount += due[y] != 0 ? 1 : 0;
    }
    const auto rows = std::span(dueRows).first(rowCount);
    std::copy_n(pass.before.words, planes * wordBits, pass.next.words);
    if (rows.empty()) {
        return;
    }
    spread(pass.window, planes, rows.front(), rows.back() + 2, bench.now.data());
    std::uint16_t* end = bench.places.data();
    for (const std::ptrdiff_t y : rows) {
        end = listed(due[y], corner + (y * stride), end);
    }
    tree.step(bench.now.data(), stride, {bench.places.data(), end}, bench.next.data());
    for (std::ptrdiff_t plane = 0; plane < planes; ++plane) {
        Word* const next = pass.next.column(plane);
        for (const std::ptrdiff_t y : rows) {
            next[y] ^= (next[y] ^ bitsOfRow(&bench.next[corner + (y * stride)], plane)) & due[y];
        }
    }
}

} // namespace
} // namespace modori::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace modori::life {

HWY_EXPORT(stepByTreeOnTarget);

void planes::TreeKernel::step(const Pass& pass) const {
    HWY_DYNAMIC_DISPATCH(stepByTreeOnTarget)(*tree_, shape().planes, pass);
}

} // namespace modori::life
#endif
