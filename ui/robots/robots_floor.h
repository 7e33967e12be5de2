#pragma once

#include "ui/robots/robots_layout.h"

#include <QPainter>

/// What the pieces stand on: a ruled wooden board in a lacquer frame, as for shogi.
namespace modori::ui {

/// The floor's colour without its grain, in the current theme and look.
QColor floorColour();

/// A colour of the theme, made to stand out on the floor in every theme and look.
QColor onField(const QColor& colour);

/// Surrounds the camera's frame.
void paintRim(QPainter& painter, const RobotsCamera& camera);

/// Fills the camera's frame.
void paintFloor(QPainter& painter, const RobotsCamera& camera, robots::Size size);

/// The shadow at the foot of a piece that stands in `cell`.
void paintFootShadow(QPainter& painter, const QRectF& cell);

} // namespace modori::ui
