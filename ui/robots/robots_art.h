#pragma once

#include "ui/robots/robots_layout.h"
#include "ui/robots/robots_scene.h"

#include <QPainter>

namespace modori::ui {

/// How much wider than its cell a piece is drawn.
inline constexpr double pieceOverCell = 1.25;

/// The field and everything on it, as far as the camera sees.
void paintRobotsScene(QPainter& painter, const RobotsCamera& camera, const RobotsScene& scene);

/// Shows a move before it is made: an arrow for a step, a ring for a wait, and rays for a teleport.
void paintMoveMark(QPainter& painter, const RobotsCamera& camera, robots::Cell player, robots::Move move,
                   const QColor& themeColour);

} // namespace modori::ui
