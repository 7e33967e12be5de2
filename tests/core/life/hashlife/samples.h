#pragma once

#include "core/life/internal/courses/course.h"
#include "core/life/reference_stepper.h"

#include <rapidcheck.h>

namespace modori::life::samples {

inline int anyBetween(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

/// Some of the symbols, each as likely to be there as not.
inline std::string someOf(std::string_view symbols) {
    const int chosen = anyBetween(0, (1 << symbols.size()) - 1);
    std::string some;
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        some.append((chosen >> index) & 1, symbols[index]);
    }
    return some;
}

/// A list of counts from 1 to 7, each with some of its Hensel letters.
inline std::string anyHenselList() {
    std::string list;
    for (char count = '1';
         const char* letters : {"ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce"}) {
        if (const std::string some = someOf(letters); !some.empty()) {
            list.append(1, count).append(some);
        }
        ++count;
    }
    return list;
}

/// A rule without a board, in any notation. About a third have B0, with a steady or a flashing background.
inline std::string anyTransitions() {
    const auto counts = [](std::string_view digits) {
        const std::string births = someOf(digits);
        return "B" + births + "/S" + someOf(digits);
    };
    const auto base64 =
        rc::gen::elementOf(std::string("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"));
    switch (anyBetween(0, 7)) {
    case 0:
    case 1: return "B3/S23";
    case 2: return counts("012345678");
    case 3: return counts("0123456") + "H";
    case 4: return counts("01234") + "V";
    case 5: {
        std::string spelling = "B" + someOf("08");
        spelling.append(anyHenselList()).append("/S");
        spelling.append(someOf("08"));
        return spelling + anyHenselList();
    }
    case 6: return "MAP" + *rc::gen::container<std::string>(*rc::gen::element<std::size_t>(86, 86, 22, 6), base64);
    default:
        return *rc::gen::element<std::string>("B36/S23", "B2-a/S12", "B0123478/S01234678", "B0123478/S0123467", "W110");
    }
}

inline Rule anyRule(const std::string& grid = "") {
    const std::string spelling = anyTransitions() + grid;
    RC_LOG() << spelling;
    return Rule::parse(spelling);
}

inline Cells anySoup(const Area& area) {
    std::vector<Cell> cells;
    for (Coordinate y = area.top; y <= area.bottom; ++y) {
        const auto row = *rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>());
        for (Coordinate x = area.left; x <= area.right; ++x) {
            if (((row >> ((x - area.left) % 64)) & 1U) != 0) {
                cells.push_back({x, y});
            }
        }
    }
    return Cells(cells);
}

inline Cells anySoup() {
    const Cell corner{anyBetween(-70, 70), anyBetween(-70, 70)};
    return anySoup({corner.x, corner.y, corner.x + anyBetween(0, 20), corner.y + anyBetween(0, 20)});
}

inline Cells byReference(Cells cells, const Rule& rule, Parity start, int generations) {
    for (int done = 0; done < generations; ++done) {
        cells = *reference::step(cells, rule, {}, parityAfter(start, done));
    }
    return cells;
}

/// It travels right and down.
inline Pattern glider() {
    return Pattern(Cells({{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}));
}

/// It settles at generation 1103, with 116 cells.
inline Pattern rPentomino() {
    return Pattern(Cells({{1, 0}, {2, 0}, {0, 1}, {1, 1}, {1, 2}}));
}

inline BigInt twoToThe(unsigned power) {
    return BigInt(1) << power;
}

} // namespace modori::life::samples
