#include "ui/hanaawase/module.h"

#include "ui/hanaawase/hanaawase_board.h"
#include "ui/hanaawase/hanaawase_guide.h"
#include "ui/hanafuda/family.h"
#include "ui/hanafuda/table_options.h"

namespace modori::ui {

GameModule hanaAwaseModule() {
    QList<OptionField> houseRules{
        TableOptions::houseRule(
            "fuke", HanaAwaseBoard::tr("Fuke"),
            HanaAwaseBoard::tr(
                "If anyone takes 20 card points or fewer, the round scores nothing and the dealer stays.")),
        TableOptions::houseRule("rain_spoils_viewing", HanaAwaseBoard::tr("Rain spoils viewing"),
                                HanaAwaseBoard::tr("Whoever holds the rain man has no Drinking or viewing yaku."))};
    houseRules.first().section = HanaAwaseBoard::tr("House rules");
    return {
        .id = hanaawase::Game::id,
        .title = HanaAwaseBoard::tr("Hana-awase"),
        .japaneseTitle = QStringLiteral("花合わせ"),
        .tagline = HanaAwaseBoard::tr("Every card counts, for two to four."),
        .family = hanafudaFamily(),
        .introduction = HanaAwaseBoard::tr("Drag a card onto one of the same month to take both, or onto the field. "
                                           "Take valuable cards, and collect scoring sets, called yaku."),
        .help = HanaAwaseGuide::help(),
        .moveSound = Sound::Card,
        .gaugeName = HanaAwaseBoard::tr("Points"),
        .chapterOf =
            [](const std::any& view) {
                return TableOptions::chapterOf(std::any_cast<const hanaawase::View&>(view).table);
            },
        .options = TableOptions::seats(2, 3, 4) << TableOptions::rounds() << houseRules,

        .firstOptions = HanaAwaseGuide::practiceRound(),
        .hostOptions = {{"players", "human,remote"}},
        .album = [] { return YakuGuide::collectablesOf(HanaAwaseGuide::content({.table = {.players = {2, ""}}})); },
        .showcaseOptions = {{"players", "human,novice,novice"}},
        .showcaseSteps = 9,
        .createBoard = [] { return new HanaAwaseBoard; },
    };
}

} // namespace modori::ui
