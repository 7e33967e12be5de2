#include "ui/hachihachi/module.h"

#include "ui/hachihachi/hachihachi_board.h"
#include "ui/hachihachi/hachihachi_guide.h"
#include "ui/hachihachi/hachihachi_tutor.h"
#include "ui/hanafuda/family.h"
#include "ui/hanafuda/table_options.h"

namespace modori::ui {

GameModule hachiHachiModule() {
    const QList<OptionField> houseRules{
        {.label = HachiHachiBoard::tr("Points in a kan"), .choices = {{"12", {}}, {"10", {{"kan", "10"}}}}},
        TableOptions::houseRule("boar_deer_butterflies", HachiHachiBoard::tr("Boar, Deer, Butterflies"),
                                HachiHachiBoard::tr("These three animals are a dekiyaku of 7 kan.")),
        TableOptions::houseRule(
            "stack_multipliers", HachiHachiBoard::tr("Stack multipliers"),
            HachiHachiBoard::tr("A round takes the product of its field's multipliers, and none is carried."))};
    QList<OptionField> options = TableOptions::seats(3, 3, 3) << TableOptions::rounds() << houseRules;
    options[options.size() - houseRules.size()].section = HachiHachiBoard::tr("House rules");
    return {
        .id = hachihachi::Game::id,
        .title = HachiHachiBoard::tr("Hachi-Hachi"),
        .japaneseTitle = QStringLiteral("八八"),
        .tagline = HachiHachiBoard::tr("The classic for three: beat 88."),
        .family = hanafudaFamily(),
        .introduction = HachiHachiBoard::tr("Drag a card onto one of the same month to take both. Take more than 88 "
                                            "card points, or make a yaku and stop."),
        .help = HachiHachiGuide::help(),
        .moveSound = Sound::Card,
        .gaugeName = HachiHachiBoard::tr("Points"),
        .chapterOf =
            [](const std::any& view) {
                return TableOptions::chapterOf(std::any_cast<const hachihachi::View&>(view).table);
            },
        .options = options,
        .firstOptions = HachiHachiTutor::practiceRounds(),
        .album = [] { return YakuGuide::collectablesOf(HachiHachiGuide::content({.boarDeerButterflies = true})); },
        .showcaseOptions = {{"players", "human,novice,novice"}},
        .showcaseSteps = 9,
        .createBoard = [] { return new HachiHachiBoard; },
    };
}

} // namespace modori::ui
