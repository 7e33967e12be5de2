#pragma once

#include "core/koikoi/game.h"

namespace modori::koikoi {

/// What a way of playing can be expected to bring.
struct Prospect {
    double merit = 0; ///< Mostly the chance of winning the match. This is what `master` chooses by.
    double points = 0;

    Prospect operator+(Prospect other) const { return {merit + other.merit, points + other.points}; }
    Prospect operator*(double weight) const { return {merit * weight, points * weight}; }
};

/// What a finished round means to the seat whose view this is: a lead is worth guarding, and a deficit worth a gamble.
Prospect prospectOf(const Round& finished, const View& view);

} // namespace modori::koikoi
