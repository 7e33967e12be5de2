#include "ui/hanoi/module.h"

#include "ui/hanoi/hanoi_board.h"

namespace modori::ui {

GameModule hanoiModule() {
    OptionField levels{.label = HanoiBoard::tr("Discs"),
                       .help = HanoiBoard::tr("Each disc more doubles the moves that are needed.")};
    for (std::size_t level = 0; level < hanoi::discsAtLevel.size(); ++level) {
        levels.choices.append({QString::number(hanoi::discsAtLevel[level]), {{"level", std::to_string(level)}}});
    }
    return {
        .id = hanoi::Game::id,
        .title = HanoiBoard::tr("Tower of Hanoi"),
        .japaneseTitle = QStringLiteral("ハノイの塔"),
        .tagline = HanoiBoard::tr("Move the tower, a disc at a time."),
        .introduction = HanoiBoard::tr("Move the whole tower to the last peg. A disc may never rest on a smaller one. "
                                       "Drag the top disc, click two pegs, or press 1, 2 and 3."),
        .options = {levels},
        .showcaseOptions = {{"level", "3"}},
        .showcaseSteps = 21,
        .createBoard = [] { return new HanoiBoard; },
    };
}

} // namespace modori::ui
