#pragma once

#include "core/life/pattern.h"

namespace modori::life {

enum class Turn : std::uint8_t { Clockwise, Anticlockwise, LeftRight, TopBottom };

/// Where an area lies once it is turned about its middle. Turning it back restores it.
Area areaAfter(const Area& area, Turn turn);

/// The cells of the area, turned into `areaAfter`.
Pattern reoriented(const Pattern& cells, const Area& area, Turn turn);

} // namespace modori::life
