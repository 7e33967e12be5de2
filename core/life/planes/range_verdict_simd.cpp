#include "core/life/planes/range_verdict.h"

#include <algorithm>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/planes/range_verdict_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace modori::life::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using namespace planes;

/// For each byte of cells: how many live before each of the eight, and then how many in all, eight times over.
template <class Count>
constexpr auto sumsOfByte = [] {
    std::array<std::array<Count, 16>, 256> sums{};
    for (unsigned byte = 0; byte < sums.size(); ++byte) {
        for (unsigned index = 0; index < 16; ++index) {
            sums[byte][index] = static_cast<Count>(std::popcount(byte & ((1U << index) - 1)));
        }
    }
    return sums;
}();

/// The sums along a row of the window, from its byte `first` up to its byte `end`.
template <class Count>
HWY_INLINE void sumRow(const Word* row, std::ptrdiff_t toNextWord, std::size_t first, std::size_t end, Count* sums) {
    const hn::CappedTag<Count, 8> d;
    for (std::size_t lane = 0; lane < 8; lane += hn::Lanes(d)) {
        auto sofar = hn::Zero(d);
        for (std::size_t byte = first; byte < end;) {
            Word bits = row[byte / 8 * toNextWord] >> (byte % 8 * 8);
            for (const std::size_t last = std::min(end - 1, byte | 7U); byte <= last; ++byte, bits >>= 8U) {
                const Count* ofByte = sumsOfByte<Count>[bits & 0xFFU].data();
                hn::StoreU(hn::Add(sofar, hn::LoadU(d, ofByte + lane)), d, sums + (8 * (byte - first)) + lane);
                sofar = hn::Add(sofar, hn::LoadU(d, ofByte + 8));
            }
        }
    }
}

template <class D>
HWY_INLINE Word lanesIn(D d, hn::Vec<D> counts, const std::vector<CountRange>& ranges) {
    using Count = hn::TFromD<D>;
    Word found = 0;
    for (const CountRange range : ranges) {
        const auto aboveLeast = hn::Sub(counts, hn::Set(d, static_cast<Count>(range.least)));
        Word bits = 0;
        hn::StoreMaskBits(d, hn::Lt(aboveLeast, hn::Set(d, static_cast<Count>(range.most - range.least + 1))),
                          reinterpret_cast<std::uint8_t*>(&bits));
        found |= bits;
    }
    return found;
}

/// Brings a word's worth of `counts` from the row above to that of `sums`, and says which of its cells live next.
template <class Count>
HWY_INLINE Word judgeWord(const RangeRule& rule, std::span<const RangeRule::Difference> differences, const Count* sums,
                          std::ptrdiff_t stride, Count* counts, Word living) {
    const hn::CappedTag<Count, wordBits> d;
    Word born = 0;
    Word surviving = 0;
    for (std::size_t x = 0; x < wordBits; x += hn::Lanes(d)) {
        auto count = hn::LoadU(d, counts + x);
        for (const auto& [added, taken] : differences) {
            count = hn::Add(count, hn::Sub(hn::LoadU(d, sums + x + (added.y * stride) + added.x),
                                           hn::LoadU(d, sums + x + (taken.y * stride) + taken.x)));
        }
        hn::StoreU(count, d, counts + x);
        born |= lanesIn(d, count, rule.births) << x;
        surviving |= lanesIn(d, count, rule.survivals) << x;
    }
    return (born & ~living) | (surviving & living);
}

/// Sums may wrap round, as long as a Count can hold the largest neighbourhood.
template <class Count>
void judgeWith(const RangeRule& rule, const Sheet& alive, Word* next) {
    const std::ptrdiff_t reach = rule.shape.reach;
    const std::ptrdiff_t columns = rule.shape.columns();
    const std::ptrdiff_t side = rule.shape.side();
    const std::ptrdiff_t margin = rule.shape.marginColumns() * wordBits;
    const std::ptrdiff_t first = (margin - reach) / 8;
    const std::ptrdiff_t end = ((margin + side + reach) / 8) + 1;
    const std::ptrdiff_t stride = 8 * (end - first);
    thread_local std::vector<Word> inRow;
    thread_local std::vector<Count> scratch;
    inRow.assign(alive.rows, 0);
    for (std::ptrdiff_t column = first / 8; column * 8 < end; ++column) {
        const Word inReach =
            bitsBetween(margin - reach - (column * wordBits), margin + side + reach - 1 - (column * wordBits));
        std::transform(inRow.begin(), inRow.end(), alive.column(0, column), inRow.begin(),
                       [inReach](Word sofar, Word bits) { return sofar | (bits & inReach); });
    }
    // Only the rows that are within reach of a live cell need be judged.
    std::fill_n(next, columns * side, 0);
    const std::ptrdiff_t top =
        std::max<std::ptrdiff_t>(0, std::ranges::find_if(inRow, std::identity()) - inRow.begin() - (2 * reach));
    const std::ptrdiff_t bottom =
        std::min(side, inRow.rend() - std::find_if(inRow.rbegin(), inRow.rend(), std::identity()));
    if (top >= bottom) {
        return;
    }
    scratch.resize((stride * alive.rows) + side);
    Count* const sums = scratch.data();
    Count* const counts = sums + (stride * alive.rows);
    std::fill_n(counts, side, 0);
    for (std::ptrdiff_t y = top; y < bottom + (2 * reach); ++y) {
        if (inRow[y] == 0) {
            std::fill_n(sums + (y * stride), stride, 0);
        } else {
            sumRow(alive.words + y, alive.rows, first, end, sums + (y * stride));
        }
    }
    for (std::ptrdiff_t y = top; y < bottom; ++y) {
        for (std::ptrdiff_t column = 0; column < columns; ++column) {
            const std::ptrdiff_t x = column * wordBits;
            next[(column * side) + y] = judgeWord(rule, y == top ? rule.whole : rule.fromAbove,
                                                  sums + ((reach + y) * stride) + margin + x - (8 * first), stride,
                                                  counts + x, alive.column(0, column + (margin / wordBits))[reach + y]);
        }
    }
}

void judgeByRangeOnTarget(const RangeRule& rule, const Sheet& alive, Word* next) {
    const std::ptrdiff_t cells = ((2 * rule.shape.reach) + 1) * ((2 * rule.shape.reach) + 1);
    if (cells < std::numeric_limits<std::uint8_t>::max()) {
        judgeWith<std::uint8_t>(rule, alive, next);
    } else if (cells < std::numeric_limits<std::uint16_t>::max()) {
        judgeWith<std::uint16_t>(rule, alive, next);
    } else {
        judgeWith<std::uint32_t>(rule, alive, next);
    }
}

} // namespace
} // namespace modori::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace modori::life {

HWY_EXPORT(judgeByRangeOnTarget);

void planes::judgeByRange(const RangeRule& rule, const Sheet& alive, Word* next) {
    HWY_DYNAMIC_DISPATCH(judgeByRangeOnTarget)(rule, alive, next);
}

} // namespace modori::life
#endif
