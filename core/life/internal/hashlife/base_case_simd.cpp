#include "core/life/internal/hashlife/base_case.h"

#include <algorithm>
#include <cstring>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/internal/hashlife/base_case_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include "core/life/internal/rule_kernel-inl.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace modori::life::HWY_NAMESPACE {
namespace {

using hashlife::BaseCase;

// A row of 32 cells is a lane. The even rows are kept apart from the odd ones, so that each row has one of its
// vertical neighbours in the same lane and only the other has to be moved. Wrong cells creep in from the edges by one
// a generation, and never reach the middle.
constexpr std::size_t rowPairs = 16;
using RowTag = hn::CappedTag<std::uint32_t, rowPairs>;
using Rows = hn::Vec<RowTag>;

struct Block {
    alignas(64) std::uint32_t even[rowPairs];
    alignas(64) std::uint32_t odd[rowPairs];
};

/// Read as 32-bit words, a leaf has an even row in each lower half and the odd row below it in the upper half.
HWY_INLINE Block blockOf(const BaseCase::Leaves& leaves) {
    const RowTag d;
    alignas(64) std::uint32_t west[rowPairs];
    alignas(64) std::uint32_t east[rowPairs];
    std::memcpy(west, leaves[0], sizeof(Leaf));
    std::memcpy(east, leaves[1], sizeof(Leaf));
    std::memcpy(west + rowPairs / 2, leaves[2], sizeof(Leaf));
    std::memcpy(east + rowPairs / 2, leaves[3], sizeof(Leaf));

    const Rows lower = hn::Set(d, 0xFFFFU);
    Block block{};
    for (std::size_t i = 0; i < rowPairs; i += hn::Lanes(d)) {
        const Rows left = hn::Load(d, west + i);
        const Rows right = hn::Load(d, east + i);
        hn::Store(choose(lower, left, hn::ShiftLeft<16>(right)), d, block.even + i);
        hn::Store(choose(lower, hn::ShiftRight<16>(left), right), d, block.odd + i);
    }
    return block;
}

HWY_INLINE Leaf middleOfBlock(const Block& block) {
    const RowTag d;
    alignas(64) std::uint32_t pairs[rowPairs];
    for (std::size_t i = 0; i < rowPairs; i += hn::Lanes(d)) {
        const Rows even = hn::ShiftRight<8>(hn::Load(d, block.even + i));
        const Rows odd = hn::ShiftLeft<8>(hn::Load(d, block.odd + i));
        hn::Store(choose(hn::Set(d, 0xFFFFU), even, odd), d, pairs + i);
    }
    Leaf middle;
    std::memcpy(middle.data(), pairs + rowPairs / 4, sizeof middle);
    return middle;
}

/// Lane i takes what was in lane i + by, wrapping round.
HWY_INLINE Rows rotated(Rows rows, std::size_t by) {
    const RowTag d;
    const Rows lastLane = hn::Set(d, static_cast<std::uint32_t>(hn::Lanes(d) - 1));
    const Rows sources = hn::And(hn::Iota(d, static_cast<std::uint32_t>(by)), lastLane);
    return hn::TableLookupLanes(rows, hn::IndicesFromVec(d, sources));
}

template <RuleCircuit::Kind Kind>
HWY_INLINE Rows nextRows(const RuleCircuit& circuit, Rows above, Rows rows, Rows below) {
    return nextCells<Kind>(RowTag(), circuit, hn::ShiftLeft<1>(above), above, hn::ShiftRight<1>(above),
                           hn::ShiftLeft<1>(rows), rows, hn::ShiftRight<1>(rows), hn::ShiftLeft<1>(below), below,
                           hn::ShiftRight<1>(below));
}

template <RuleCircuit::Kind Kind>
HWY_INLINE Block nextBlock(const RuleCircuit& circuit, const Block& block) {
    const RowTag d;
    const std::size_t lanes = hn::Lanes(d);
    Block next{};
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < rowPairs; i += lanes) {
        const Rows even = hn::Load(d, block.even + i);
        const Rows odd = hn::Load(d, block.odd + i);
        // One lane of each comes from the neighbouring vector, if there is one.
        const Rows earlier = i == 0 ? odd : hn::Load(d, block.odd + i - lanes);
        const Rows later = i + lanes == rowPairs ? even : hn::Load(d, block.even + i + lanes);
        const Rows above = rotated(hn::IfThenElse(hn::FirstN(d, lanes - 1), odd, earlier), lanes - 1);
        const Rows below = rotated(hn::IfThenElse(hn::FirstN(d, 1), later, even), 1);
        hn::Store(nextRows<Kind>(circuit, above, even, odd), d, next.even + i);
        hn::Store(nextRows<Kind>(circuit, even, odd, below), d, next.odd + i);
    }
    return next;
}

template <RuleCircuit::Kind Kind>
Leaf runBlock(const BaseCase::Circuits& circuits, const BaseCase::Leaves& leaves, int generations, Parity start) {
    Block block = blockOf(leaves);
    for (int done = 0; done < generations; ++done) {
        block = nextBlock<Kind>(circuits[(static_cast<int>(start) + done) % 2], block);
    }
    return middleOfBlock(block);
}

BaseCase::Kernel baseKernelFor(RuleCircuit::Kind kind) {
    using enum RuleCircuit::Kind;
    constexpr std::array<BaseCase::Kernel, 3> kernels{runBlock<Conway>, runBlock<Totalistic>, runBlock<Diagram>};
    return kernels[static_cast<std::size_t>(kind)];
}

} // namespace
} // namespace modori::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace modori::life {

HWY_EXPORT(baseKernelFor);

hashlife::BaseCase::BaseCase(const Rule& rule, std::shared_ptr<const RuleTree> tree)
    : tree_(std::move(tree)), circuits_{RuleCircuit(rule.table(Parity::Even)), RuleCircuit(rule.table(Parity::Odd))},
      kernel_(HWY_DYNAMIC_DISPATCH(baseKernelFor)(std::max(circuits_[0].kind(), circuits_[1].kind()))) {}

} // namespace modori::life
#endif
