#pragma once

#include "ui/robots/robots_layout.h"
#include "ui/robots/robots_scene.h"

class QPainter;

/// What tells the player of the robots that a scrolling field has left out of sight.
namespace modori::ui {

/// The whole field in small, with the part that `main` sees picked out.
void paintOverview(QPainter& painter, const RobotsCamera& overview, const RobotsCamera& main, const RobotsScene& scene);

/// A pointer on the rim for each robot beyond it, in line with the robot, and the larger the nearer it is.
void paintRobotsBeyond(QPainter& painter, const RobotsCamera& camera, const RobotsScene& scene);

} // namespace modori::ui
