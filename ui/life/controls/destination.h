#pragma once

#include "core/life/big_int.h"
#include "core/life/cells.h"

#include <QString>

#include <variant>

namespace modori::ui {

/// Where Go To leads: to a generation, or to a cell.
using LifeDestination = std::variant<life::BigInt, life::Cell>;

/// A figure, a figure with a sign that counts from `now`, or "x, y". What can be read as one figure is one: "1,000".
[[nodiscard]] std::optional<LifeDestination> parseDestination(const QString& text, const life::BigInt& now);

} // namespace modori::ui
