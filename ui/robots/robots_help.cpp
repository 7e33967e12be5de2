#include "ui/robots/module.h"
#include "ui/robots/robots_board.h"

namespace modori::ui {

QList<HelpTopic> robotsHelp() {
    return {
        {RobotsBoard::tr("Goal"), RobotsBoard::tr("Destroy every robot without being caught. Each is worth 10 points, "
                                                  "and a cleared level 100 times its number.")},
        {RobotsBoard::tr("Rules"),
         RobotsBoard::tr("You step one cell in any direction, wait, or teleport to a random cell, which may be deadly. "
                         "Then every robot steps towards you. Robots that meet each other, or scrap, become scrap.")},
        {RobotsBoard::tr("Modern rules"),
         RobotsBoard::tr("One robot in five takes two steps. You can push scrap, and every five robots that crash "
                         "while you wait earn a safe teleport.")},
        {RobotsBoard::tr("Controls"),
         RobotsBoard::tr(
             "Click in a direction, or use the keys or buttons under the field. With Shift a step or a wait is "
             "kept up for as long as it is safe.")},
        {RobotsBoard::tr("A wide field"),
         RobotsBoard::tr("It scrolls to follow you. Pointers on its rim stand for the robots beyond, and the small map "
                         "shows them all. Hold the mouse button on the map to look there.")},
        {RobotsBoard::tr("A tip"), RobotsBoard::tr("Make one heap of scrap, stand behind it, and wait.")},
    };
}

} // namespace modori::ui
