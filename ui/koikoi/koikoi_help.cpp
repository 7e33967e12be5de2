#include "ui/koikoi/koikoi_board.h"
#include "ui/koikoi/module.h"

namespace modori::ui {

QList<HelpTopic> koikoiHelp() {
    return {
        {KoiKoiBoard::tr("Goal"),
         KoiKoiBoard::tr(
             "Capture cards that make scoring sets, called yaku, and have more points when the last round ends.")},
        {KoiKoiBoard::tr("The cards"),
         KoiKoiBoard::tr("There are twelve months of four cards, each month with its own plant. A card is a bright, an "
                         "animal, a ribbon or chaff. The Yaku Guide at the table shows them all, with every yaku.")},
        {KoiKoiBoard::tr("A turn"),
         KoiKoiBoard::tr(
             "Play a card from your hand, and then one is turned from the stock. Each captures a field card of its own "
             "month, or else stays on the field. With two matches you choose one, and with three you take them all.")},
        {KoiKoiBoard::tr("Koi-koi or stop?"),
         KoiKoiBoard::tr("When your yaku grow, you may stop and score them, or call koi-koi and play on for more. Only "
                         "the player who stops scores, so a call is a risk. The winner of a round deals the next.")},
        {KoiKoiBoard::tr("Scoring"),
         KoiKoiBoard::tr("In Standard, 7 points or more are doubled, and doubled again if the other player has called. "
                         "In Stakes, both start with 30 and the loser pays, and your own calls raise the score.")},
        {KoiKoiBoard::tr("Cheats"),
         KoiKoiBoard::tr("Kitsune, Tanuki and Tengu each have one trick a round, and a tell that also comes by chance. "
                         "Call Ikasama on your next turn: if you are right, the round is yours for 6 points; if not, "
                         "the cheat gets 3.")},
        {KoiKoiBoard::tr("Journey and album"),
         KoiKoiBoard::tr("The journey is twelve matches, each with its host and house rule, and earns mats and card "
                         "backs. The album keeps every yaku that you make, and opens its game at that moment.")},
        {KoiKoiBoard::tr("Controls"), KoiKoiBoard::tr("Drag a card onto its match or onto the field, or click both. "
                                                      "Left and Right choose a card, and Enter plays it.")},
    };
}

} // namespace modori::ui
