#pragma once

#include "core/robots/game.h"
#include "ui/look/motion.h"

#include <QPointF>

namespace modori::ui {

/// What is on the field at one instant, in cells. It is worked out once, and then painted through each camera.
struct RobotsScene {
    /// Something that plays out at one place, from 0 to 1.
    struct Effect {
        QPointF place;
        double progress = 0;
    };

    robots::Size size;
    QPointF player;
    QPointF focus; ///< What a scrolling field keeps in the middle. It glides where the player jumps.
    double playerScale = 1;
    bool fallen = false;
    QList<QPointF> robots;
    QList<QPointF> fastRobots; ///< Not among `robots`.
    QList<QPointF> scrap;
    double opacity = 1; ///< Of the pieces, which fade between levels.
    QList<Effect> crashes;
    QList<Effect> beacons; ///< Rings that close in on where the player has landed.

    static RobotsScene atRest(const robots::Field& field);

    /// A turn in its order: the player, the robots, their crashes, and then any new level.
    static RobotsScene midTurn(const robots::Events& turn, const robots::Field& after, double progress);
    static Milliseconds lengthOf(const robots::Events& turn);
};

} // namespace modori::ui
