#include "core/life/planes/circuit_verdict.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/planes/circuit_verdict_simd.cpp"
#include <hwy/foreach_target.h>
#include "core/life/internal/rule_kernel-inl.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace modori::life::HWY_NAMESPACE {
namespace {

using planes::Sheet;
using planes::Word;
using planes::wordBits;

template <RuleCircuit::Kind Kind>
void judgeAs(const RuleCircuit& circuit, const Sheet& alive, Word* next) {
    const hn::CappedTag<Word, 8> d;
    const Word* west = alive.column(0, 0);
    const Word* middle = alive.column(0, 1);
    const Word* east = alive.column(0, 2);
    const auto here = [&](std::size_t y) HWY_ATTR { return hn::LoadU(d, middle + y); };
    const auto left = [&](std::size_t y) HWY_ATTR {
        return hn::Or(hn::ShiftLeft<1>(here(y)), hn::ShiftRight<wordBits - 1>(hn::LoadU(d, west + y)));
    };
    const auto right = [&](std::size_t y) HWY_ATTR {
        return hn::Or(hn::ShiftRight<1>(here(y)), hn::ShiftLeft<wordBits - 1>(hn::LoadU(d, east + y)));
    };
    for (std::size_t y = 0; y < wordBits; y += hn::Lanes(d)) {
        hn::StoreU(nextCells<Kind>(d, circuit, left(y), here(y), right(y), left(y + 1), here(y + 1), right(y + 1),
                                   left(y + 2), here(y + 2), right(y + 2)),
                   d, next + y);
    }
}

void judgeByCircuitOnTarget(const RuleCircuit& circuit, const Sheet& alive, Word* next) {
    using enum RuleCircuit::Kind;
    (circuit.kind() == Diagram ? judgeAs<Diagram> : judgeAs<Totalistic>)(circuit, alive, next);
}

} // namespace
} // namespace modori::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace modori::life {

HWY_EXPORT(judgeByCircuitOnTarget);

void planes::judgeByCircuit(const RuleCircuit& circuit, const Sheet& alive, Word* next) {
    HWY_DYNAMIC_DISPATCH(judgeByCircuitOnTarget)(circuit, alive, next);
}

} // namespace modori::life
#endif
