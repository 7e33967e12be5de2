#pragma once

#include "core/life/internal/courses/course.h"
#include "core/life/reference_stepper.h"

#include <rapidcheck.h>

namespace modori::life::samples {

inline int anyBetween(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

/// A rule for each kind of circuit, and B0 rules with a steady and a flashing background.
inline Rule anyRule(const std::string& grid = "") {
    return Rule::parse(*rc::gen::element<std::string>("B3/S23", "B36/S23", "B2/S", "B1357/S02468", "B3678/S34678") +
                       grid);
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
