// Applies a RuleCircuit to whole vectors of cells. Each argument is a plane: bit i of `nw` is the north-west neighbour
// of the cell in bit i of `centre`, and so on. Only bitwise operations are used, so any unsigned lane type will do.
//
// Highway compiles this once for each instruction set, which is why its guard toggles.
#if defined(MODORI_RULE_KERNEL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef MODORI_RULE_KERNEL_INL_H
#undef MODORI_RULE_KERNEL_INL_H
#else
#define MODORI_RULE_KERNEL_INL_H
#endif

#include "core/life/internal/rule_circuit.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace modori::life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3

inline constexpr bool hasTernaryLogic = true;

/// AVX-512 computes any function of three bits in one instruction, given its truth table.
template <int Table, class V>
HWY_INLINE V ternary(V a, V b, V c) {
    if constexpr (sizeof(V) == 64) {
        return V{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, Table)};
    } else if constexpr (sizeof(V) == 32) {
        return V{_mm256_ternarylogic_epi64(a.raw, b.raw, c.raw, Table)};
    } else {
        return V{_mm_ternarylogic_epi64(a.raw, b.raw, c.raw, Table)};
    }
}

/// a + b + c is `lowBit` + 2 * `highBit`.
template <class V>
HWY_INLINE V lowBit(V a, V b, V c) {
    return ternary<0b1001'0110>(a, b, c);
}

template <class V>
HWY_INLINE V highBit(V a, V b, V c) {
    return ternary<0b1110'1000>(a, b, c);
}

template <class V>
HWY_INLINE V choose(V condition, V ifSet, V ifClear) {
    return ternary<0b1100'1010>(condition, ifSet, ifClear);
}

/// B3/S23, from the total of all nine cells: ones + 2 * (twos + moreTwos) + 4 * fours.
/// A cell lives when that is 3, or when it is 4 and the cell lives now.
template <class V>
HWY_INLINE V outcomeOfConway(V centre, V ones, V twos, V moreTwos, V fours) {
    const V exactlyOne = ternary<0b0001'0110>(fours, moreTwos, twos);
    // An odd total sets this only if it is 3. An even one clears it only if it is 4, or 0, when the centre is dead.
    const V verdict = ternary<0b0011'0100>(exactlyOne, fours, ones);
    return ternary<0b1010'0100>(verdict, centre, ones); // ones ? verdict : centre and not verdict
}

#else

inline constexpr bool hasTernaryLogic = false;

template <class V>
HWY_INLINE V lowBit(V a, V b, V c) {
    return hn::Xor(hn::Xor(a, c), b);
}

template <class V>
HWY_INLINE V highBit(V a, V b, V c) {
    return hn::Or(hn::And(a, c), hn::And(hn::Xor(a, c), b));
}

/// Highway's IfVecThenElse may look at only one bit of each lane.
template <class V>
HWY_INLINE V choose(V condition, V ifSet, V ifClear) {
    return hn::Or(hn::And(condition, ifSet), hn::AndNot(condition, ifClear));
}

/// B3/S23, from the count of the eight neighbours: ones + 2 * (twos + moreTwos) + 4 * fours.
template <class V>
HWY_INLINE V outcomeOfConway(V centre, V ones, V twos, V moreTwos, V fours) {
    const V twoOrThree = hn::AndNot(fours, hn::Xor(twos, moreTwos));
    return hn::And(twoOrThree, hn::Or(ones, centre));
}

#endif

/// Any totalistic rule, from the count of the eight neighbours: ones + 2 * (twos + moreTwos) + 4 * fours.
template <class D, class V>
HWY_INLINE V outcomeOfCount(D d, const RuleCircuit& circuit, V centre, V ones, V twos, V moreTwos, V fours) {
    using Lane = hn::TFromD<D>;
    const auto at = [&](std::size_t count) HWY_ATTR {
        return choose(centre, hn::Set(d, static_cast<Lane>(circuit.survivals()[count])),
                      hn::Set(d, static_cast<Lane>(circuit.births()[count])));
    };
    const V carry = hn::And(twos, moreTwos);
    const V bit1 = hn::Xor(twos, moreTwos);
    const V below4 = choose(bit1, choose(ones, at(3), at(2)), choose(ones, at(1), at(0)));
    const V below8 = choose(bit1, choose(ones, at(7), at(6)), choose(ones, at(5), at(4)));
    return choose(hn::And(carry, fours), at(8), choose(hn::Xor(carry, fours), below8, below4));
}

template <class D, class V>
HWY_NOINLINE V outcomeOfDiagram(D d, const RuleCircuit& circuit, V nw, V n, V ne, V w, V centre, V e, V sw, V s, V se) {
    // An array of lanes, because on some processors a vector has no size that the compiler knows.
    constexpr std::size_t lanes = hn::MaxLanes(D());
    HWY_ALIGN hn::TFromD<D> wires[RuleCircuit::mostWires * lanes];
    std::size_t driven = 0;
    const auto drive = [&](V value) HWY_ATTR { hn::Store(value, d, &wires[lanes * driven++]); };
    const auto read = [&](RuleCircuit::Wire wire) HWY_ATTR { return hn::Load(d, &wires[lanes * wire]); };
    const auto driveAll = [&](auto... values) HWY_ATTR { (drive(values), ...); };

    driveAll(hn::Zero(d), hn::Not(hn::Zero(d)), nw, n, ne, w, centre, e, sw, s, se);
    for (const RuleCircuit::Decision decision : circuit.decisions()) {
        drive(choose(read(decision.cell), read(decision.ifAlive), read(decision.ifDead)));
    }
    return read(circuit.output());
}

/// The next generation of `centre`. `Kind` is the circuit's kind or a later one.
/// Each row is summed on its own first, so in an unrolled loop down the rows the compiler shares those sums.
template <RuleCircuit::Kind Kind, class D, class V>
HWY_INLINE V nextCells(D d, const RuleCircuit& circuit, V nw, V n, V ne, V w, V centre, V e, V sw, V s, V se) {
    if constexpr (Kind == RuleCircuit::Kind::Diagram) {
        return outcomeOfDiagram(d, circuit, nw, n, ne, w, centre, e, sw, s, se);
    } else {
        // With ternary logic it is quicker to count the centre too: its row's sum is one that other rows need anyway.
        constexpr bool countsCentre = hasTernaryLogic && Kind == RuleCircuit::Kind::Conway;
        const V low = countsCentre ? lowBit(w, centre, e) : hn::Xor(w, e);
        const V high = countsCentre ? highBit(w, centre, e) : hn::And(w, e);

        const V ones = lowBit(lowBit(nw, n, ne), low, lowBit(sw, s, se));
        const V twos = highBit(lowBit(nw, n, ne), low, lowBit(sw, s, se));
        const V moreTwos = lowBit(highBit(nw, n, ne), high, highBit(sw, s, se));
        const V fours = highBit(highBit(nw, n, ne), high, highBit(sw, s, se));

        if constexpr (Kind == RuleCircuit::Kind::Conway) {
            return outcomeOfConway(centre, ones, twos, moreTwos, fours);
        } else {
            return outcomeOfCount(d, circuit, centre, ones, twos, moreTwos, fours);
        }
    }
}

} // namespace modori::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
