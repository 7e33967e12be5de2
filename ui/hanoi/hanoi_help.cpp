#include "ui/hanoi/hanoi_board.h"
#include "ui/hanoi/module.h"

namespace modori::ui {

QList<HelpTopic> hanoiHelp() {
    return {
        {HanoiBoard::tr("Goal"), HanoiBoard::tr("Bring every disc to the last peg, in as few moves as you can.")},
        {HanoiBoard::tr("Rules"),
         HanoiBoard::tr("A move takes the top disc of one peg to another. A disc may never rest on a smaller one.")},
        {HanoiBoard::tr("Controls"),
         HanoiBoard::tr("Drag a disc, click two pegs, or press their numbers. The map shows every position of a small "
                        "tower, and the way that you have come.")},
        {HanoiBoard::tr("A tip"),
         HanoiBoard::tr("To move a tower, first move all but its largest disc to the spare peg. Three pegs take 7 "
                        "moves for three discs, and each further disc doubles that and adds one.")},
    };
}

} // namespace modori::ui
