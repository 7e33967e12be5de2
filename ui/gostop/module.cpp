#include "ui/gostop/module.h"

#include "ui/gostop/gostop_board.h"
#include "ui/gostop/gostop_guide.h"
#include "ui/gostop/gostop_lessons.h"
#include "ui/hanafuda/family.h"
#include "ui/hanafuda/table_options.h"

namespace modori::ui {

GameModule goStopModule() {
    const OptionField jokers{.label = GoStopBoard::tr("Jokers"),
                             .choices = {{"3", {}}, {"2", {{"jokers", "2"}}}, {"0", {{"jokers", "0"}}}}};
    QList<OptionField> houseRules{
        TableOptions::houseRule("two_card_bombs", GoStopBoard::tr("Two-card bombs"), GoStopGuide::twoCardBombs()),
        TableOptions::houseRule("spare_empty", GoStopBoard::tr("Spare the empty-handed"), GoStopGuide::spareEmpty())};
    houseRules.first().section = GoStopBoard::tr("House rules");
    return {
        .id = gostop::Game::id,
        .title = GoStopBoard::tr("Go-Stop"),
        .japaneseTitle = QStringLiteral("ゴーストップ"),
        .tagline = GoStopBoard::tr("Korea's game of steals and dares."),
        .family = hanafudaFamily(),
        .introduction = GoStopBoard::tr("Drag a card onto one of the same month to take both. Score enough, then stop "
                                        "and be paid, or go on for more."),
        .help = GoStopGuide::help(),
        .moveSound = Sound::Card,
        .gaugeName = GoStopBoard::tr("Points"),
        .chapterOf =
            [](const std::any& view) {
                return TableOptions::chapterOf(std::any_cast<const gostop::View&>(view).table);
            },
        .options = TableOptions::seats(2, 2, 3) << TableOptions::rounds() << jokers << houseRules,
        .firstOptions = GoStopLessons::practiceRounds(),
        .hostOptions = {{"players", "human,remote"}},
        .album = [] { return YakuGuide::collectablesOf(GoStopGuide::content({})); },
        .showcaseOptions = {{"players", "human,novice"}},
        .showcaseSteps = 9,
        .createBoard = [] { return new GoStopBoard; },
    };
}

} // namespace modori::ui
