#pragma once

#include <QPainter>

#include <cstdint>

class QPainterPath;

namespace modori::ui {

enum class Season : std::uint8_t { Spring, Summer, Autumn, Winter };

/// One of what drifts through the air then: a petal, a bamboo leaf, a maple leaf or a snowflake, of radius 1.
QPainterPath emblemOf(Season season);
/// A shower of them, as it is at `progress` from 0 to 1.
void paintShower(QPainter& painter, const QRectF& area, Season season, double progress);

} // namespace modori::ui
