#include "ui/life/life_board.h"
#include "ui/life/module.h"

namespace modori::ui {

QList<HelpTopic> lifeHelp() {
    return {
        {LifeBoard::tr("Goal"), LifeBoard::tr("There is none. Draw some cells, and watch what becomes of them.")},
        {LifeBoard::tr("Rules"),
         LifeBoard::tr("Each cell has eight neighbours. In every generation an empty cell with exactly three live "
                       "neighbours is born, a live one with two or three survives, and all others die. Other rules and "
                       "bounded boards are in the side panel.")},
        {LifeBoard::tr("Controls"),
         LifeBoard::tr("Drag to draw, turn the wheel or pinch to zoom, scroll with two fingers to look around, and "
                       "press Space to run. With the keyboard alone, Alt and "
                       "the arrows move a cursor from cell to cell, and Enter draws or selects there.")},
        {LifeBoard::tr("History"),
         LifeBoard::tr(
             "Trail shows every cell that has lived since the last edit. Under Rules, History makes the trail "
             "part of the pattern, and adds marks and walls: choose one from the palette, or by its number, "
             "and draw. A live cell beside a wall dies.")},
        {LifeBoard::tr("More states"),
         LifeBoard::tr(
             "Rules also has Brian's Brain, Star Wars, Bosco's rule and WireWorld, and the last of the classics are "
             "made for them. A rule file is found beside its pattern, or in your rules folder.")},
        {LifeBoard::tr("Building"),
         LifeBoard::tr("Edits are the squares on the timeline. Press E to return to the last. Drag a selection or move "
                       "it with the arrows, "
                       "and press A to advance it alone by a generation. Shift+N sets the size of a step.")},
        {LifeBoard::tr("Patterns"), LifeBoard::tr("The side panel has the classics: drag one onto the board. A pattern "
                                                  "file opens when it is dropped on the window.")},
        {LifeBoard::tr("Stamps and folders"),
         LifeBoard::tr("Keep as a Stamp, in the Board menu, puts the selection among your own patterns. The list above "
                       "the patterns turns to those, or to any folder of pattern files.")},
        {LifeBoard::tr("Identify"),
         LifeBoard::tr(
             "Under About, Identify says what the pattern or the selection is, or when it settles and what it "
             "leaves. The name and the comments below it can be edited.")},
    };
}

} // namespace modori::ui
