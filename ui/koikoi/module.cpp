#include "ui/koikoi/module.h"

#include "ui/koikoi/koikoi_board.h"

namespace modori::ui {

GameModule koikoiModule() {
    const auto tr = [](const char* text) { return KoiKoiBoard::tr(text); };
    OptionField rounds{.label = tr("Rounds"), .initial = 3};
    for (const int count : {1, 3, 6, 12}) {
        rounds.choices.append({QString::number(count), {{"rounds", std::to_string(count)}}});
    }
    const OptionField opponent{
        .label = tr("Opponent"),
        .help = tr("Novice takes what it sees. Adept thinks ahead. Neither sees your cards."),
        .choices = {{tr("Novice"), {{"players", "human,novice"}}},
                    {tr("Adept"), {{"players", "human,adept"}}},
                    {tr("A friend here"), {{"players", "human,human"}}}},
        .initial = 1,
    };
    return {
        .id = koikoi::Game::id,
        .title = tr("Koi-Koi"),
        .japaneseTitle = QStringLiteral("花札 こいこい"),
        .tagline = tr("Match flower cards by their month."),
        .introduction = tr("Drag a card onto one of the same month to take both, or onto the field. "
                           "Collect a scoring set, a yaku; then stop, or call koi-koi and play on for more."),
        .options = {opponent, rounds},
        .showcaseOptions = {{"players", "human,novice"}},
        .showcaseSteps = 6,
        .createBoard = [] { return new KoiKoiBoard; },
    };
}

} // namespace modori::ui
