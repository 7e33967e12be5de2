#include "ui/robots/module.h"

#include "ui/robots/robots_board.h"

namespace modori::ui {

GameModule robotsModule() {
    const OptionField sizes{
        .label = RobotsBoard::tr("Field"),
        .help = RobotsBoard::tr("A smaller field has larger pieces, and less room to run."),
        .choices = {{RobotsBoard::tr("Small, 24×14"), {{"width", "24"}, {"height", "14"}}},
                    {RobotsBoard::tr("Medium, 40×18"), {{"width", "40"}, {"height", "18"}}},
                    {RobotsBoard::tr("Classic, 60×20"), {}},
                    {RobotsBoard::tr("Roomy, 45×30"), {{"width", "45"}, {"height", "30"}}}},
        .initial = 2,
    };
    const OptionField rules{
        .label = RobotsBoard::tr("Rules"),
        .help = RobotsBoard::tr("In the modern game one robot in five takes two steps, you can push scrap, and robots "
                                "that crash while you wait earn safe teleports."),
        .choices = {{RobotsBoard::tr("Classic"), {}}, {RobotsBoard::tr("Modern"), {{"rules", "modern"}}}},
    };
    OptionField levels{.label = RobotsBoard::tr("Starting level"),
                       .help = RobotsBoard::tr("Each level has ten more robots.")};
    for (const int level : {1, 2, 3, 5, 8}) {
        levels.choices.append({QString::number(level), {{"level", std::to_string(level)}}});
    }
    return {
        .id = robots::Game::id,
        .title = RobotsBoard::tr("Robots"),
        .japaneseTitle = QStringLiteral("ロボット"),
        .tagline = RobotsBoard::tr("Lure them into each other."),
        .introduction =
            RobotsBoard::tr("You are the red daruma. After each move every robot steps towards you: make "
                            "them crash into each other or into scrap. Click a direction, or use the keys."),
        .help = robotsHelp(),
        .gaugeName = RobotsBoard::tr("Score"),
        .chapterOf =
            [](const std::any& view) {
                return RobotsBoard::tr("Level %1").arg(std::any_cast<const robots::View&>(view).level);
            },
        .options = {rewindsField(), rules, sizes, levels},
        .daily = dailyInFewestMoves({}, RobotsBoard::tr("Clear the first two levels."),
                                    [](const std::any& view) {
                                        return robots::Game::reaches(std::any_cast<const robots::View&>(view),
                                                                     {.goal = 3});
                                    }),
        .puzzles = robotsCourse(),
        .foresight = RobotsBoard::tr(
            "The target is where the teleport will land. A crossed diamond means that you are caught there."),
        .showcaseOptions = {{"width", "16"}, {"height", "9"}, {"level", "2"}},
        .showcaseSteps = 2,
        .createBoard = [] { return new RobotsBoard; },
    };
}

} // namespace modori::ui
