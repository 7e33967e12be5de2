#include "ui/koikoi/koikoi_board.h"
#include "ui/koikoi/module.h"

namespace modori::ui {

PuzzleCourse koikoiCourse() {
    const auto from = [](Seed seed) {
        return Setup{std::string(koikoi::Game::id), seed, {{"players", "human,novice"}, {"rounds", "1"}}};
    };
    return {
        .teaser = KoiKoiBoard::tr("A round that you could have won."),
        .lessons =
            {{{from(900831022),
               {"play L2", "play F3", "take F1", "play C1", "play A3", "play I3", "take I2", "play H1", "stop"},
               {.goal = 1, .first = 3, .lastChance = 6, .deadline = 80, .solution = {"take I1", "stop"}}},
              KoiKoiBoard::tr("You left the sake cup, and Suzume won with it."),
              KoiKoiBoard::tr(
                  "Click the sake cup, not the ribbon. With your curtain it makes a scoring set, a yaku. Then stop.")},
             {{from(224435340),
               {"play K4", "play C1", "play F4", "play D3", "play L3", "play D2", "play H2", "play I1", "stop"},
               {.goal = 1, .first = 4, .lastChance = 6, .deadline = 80, .solution = {"play J1", "stop"}}},
              KoiKoiBoard::tr("Boar, deer and butterflies make a yaku, and the deer stayed in your hand. Go back, and "
                              "drag it onto the card of its month.")}},
        .howToTry = KoiKoiBoard::tr("Drag a card to the field. Suzume takes the dearest cards, and always stops.")};
}

} // namespace modori::ui
