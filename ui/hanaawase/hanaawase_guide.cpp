#include "ui/hanaawase/hanaawase_guide.h"

#include "ui/hanafuda/table/table_words.h"

namespace modori::ui {

QString HanaAwaseGuide::cardPoints() {
    return tr("A bright is worth 20 card points, an animal 10, a ribbon 5 and chaff 1.");
}

QList<HelpTopic> HanaAwaseGuide::help() {
    return {
        {tr("Goal"), tr("Capture valuable cards and scoring sets, called yaku, and have the most points when the last "
                        "round ends. Two to four can play.")},
        {tr("The cards"),
         tr("There are twelve months of four cards, each month with its own plant. A card is a bright, an animal, a "
            "ribbon or chaff. The Yaku Guide at the table shows them all, with every yaku.")},
        {tr("A turn"),
         tr("Play a card from your hand, and then one is turned from the stock. Each captures a field card of its own "
            "month, or else stays on the field. With two matches you choose one, and with three you take them all.")},
        {tr("Scoring"), cardPoints() + ' ' +
                            tr("Nobody stops: all 48 cards are taken. You score your card points, less an equal share "
                               "of all 264. Every other player pays you for your yaku, and you pay for theirs. The "
                               "winner of a round deals the next.")},
        {tr("Controls"), tr("Drag a card onto its match or onto the field, or click both. Left and Right choose a "
                            "card, and Enter plays it.")},
    };
}

YakuTitle HanaAwaseGuide::titleOf(hanaawase::YakuKind yaku) {
    static constexpr std::array<std::pair<const char*, const char*>, 16> names{{{"五光", "Gokō"},
                                                                                {"四光", "Shikō"},
                                                                                {"松桐坊主", "Matsu-Kiri-Bōzu"},
                                                                                {"表菅原", "Omote-Sugawara"},
                                                                                {"七短", "Nanatan"},
                                                                                {"六短", "Rokutan"},
                                                                                {"赤短", "Akatan"},
                                                                                {"青短", "Aotan"},
                                                                                {"草短", "Kusatan"},
                                                                                {"猪鹿蝶", "Ino-Shika-Chō"},
                                                                                {"のみ", "Nomi"},
                                                                                {"花見で一杯", "Hanami de Ippai"},
                                                                                {"月見で一杯", "Tsukimi de Ippai"},
                                                                                {"藤島", "Fujishima"},
                                                                                {"雨島", "Ameshima"},
                                                                                {"桐島", "Kirishima"}}};
    const auto& [written, reading] = names[static_cast<std::size_t>(yaku)];
    return {translated(nameOf(yaku)), written, reading};
}

YakuGuide::Content HanaAwaseGuide::content(const hanaawase::View& view) {
    // In the order of YakuKind.
    const std::array words{
        tr("All five brights. It counts instead of the next two."),
        tr("The four brights other than the rain man. It counts instead of the next."),
        tr("The crane, the moon and the phoenix."),
        tr("The crane, the warbler and the curtain."),
        tr("Seven or more ribbons, without the willow's. It counts instead of the next."),
        tr("Any six ribbons other than the willow's."),
        tr("The three red ribbons with writing."),
        tr("The three blue ribbons."),
        tr("The three plain ribbons other than the willow's."),
        tr("These three animals."),
        tr("The curtain, the moon and the sake cup. It counts instead of the next two."),
        tr("The curtain and the sake cup."),
        tr("The moon and the sake cup."),
        tr("All four cards of April."),
        tr("All four cards of November."),
        tr("All four cards of December."),
    };
    YakuGuide::Content content;
    for (const hanaawase::Recipe& recipe : recipesOf(view.rules)) {
        const QString& explanation = words[static_cast<std::size_t>(recipe.kind)];
        content.yaku << YakuGuide::entryFor(
            recipe, titleOf(recipe.kind),
            recipe.spoilers.empty() ? explanation : explanation + ' ' + tr("Holding the rain man spoils it."));
    }
    content.scoring
        << tr("Play a card, then turn one from the stock. Each captures a field card of its own month, or else joins "
              "the field.")
        << cardPoints() + ' ' +
               tr("When all the cards are taken, you score your card points less %1, which is an equal share.")
                   .arg(hanaawase::parOf(view.table.seats()))
        << tr("Every other player pays you for your yaku, and you pay for theirs. A card may serve several yaku.")
        << tr("The highest score wins the round, and deals the next.");
    if (view.rules.fuke) {
        content.scoring << tr(
            "If anyone takes 20 card points or fewer, the round scores nothing and the dealer stays.");
    }
    content.scoring << (view.table.rounds == 1
                            ? tr("The match is one round.")
                            : tr("Whoever has the most points after %1 rounds wins.").arg(view.table.rounds));
    return content;
}

Options HanaAwaseGuide::practiceRound() {
    return {{"players", "human,novice,novice"},
            {"rounds", "1"},
            {"dealer", "1"},
            {"decks", R"(["C3 L3 L2 G1 E2 J1 B4 G2 I1 H1 E3 G3 B2 K3 L1 H3 J2 K2 I3 J4 J3 A2 E1 K1 )"
                      R"(F2 A1 C1 D1 B1 K4 L4 F1 I4 D3 D4 G4 A4 D2 A3 I2 C4 H2 E4 F3 H4 F4 C2 B3"])"}};
}

Lesson HanaAwaseGuide::lessonFor(const hanaawase::View& view, const TableScene& scene) {
    const hanafuda::TableView& table = view.table;
    if (!table.turn) {
        return {tr("That is a whole round: all the cards are taken, and everyone scores. The Yaku Guide beside the "
                   "table shows every card and every yaku.")};
    }
    const int dealt = handSizeFor(table.seats());
    QString aim = CardLessons::aimOf(progressOf(view, table.seat));
    if (dealt - table.hand.size() == 2) {
        aim = cardPoints() + ' ' +
              tr("You have %1, and an equal share is %2.")
                  .arg(cardPointsOf(table.captured[table.seat]))
                  .arg(hanaawase::parOf(table.seats()));
    } else if (const int yaku = yakuTotal(table.captured[table.seat], view.rules); yaku > 0) {
        aim = tr("For your yaku, every other player will pay you %1. Nobody stops in this game, so play on.")
                  .arg(TableWords::points(yaku));
    }
    return CardLessons::lessonFor(scene, dealt, aim);
}

} // namespace modori::ui
