#include "ui/gostop/gostop_guide.h"

namespace modori::ui {

QString GoStopGuide::twoCardBombs() {
    return tr(
        "Two in the hand and two on the field are a bomb too. It steals and gives one blank, but doubles nothing.");
}

QString GoStopGuide::spareEmpty() {
    return tr("A loser who has captured nothing owes nothing for a stop.");
}

QList<HelpTopic> GoStopGuide::specialRules() {
    return {
        {tr("Ppeok"), tr("Ppeok: your card has one match, and the stock turns a third of that month. All three stay as "
                         "your pile, for the fourth card to take. Your third ppeok wins the round.")},
        {tr("Steals"),
         tr("You steal each opponent's cheapest chaff for taking a pile (double for your own), for a bomb, for jjok "
            "(the stock matches the card that you laid down), for ttadak (your card and the stock's take a whole "
            "month) and for sseul (you clear the field). None of these counts on your last turn.")},
        {tr("Shakes and bombs"),
         tr("With three of a month in your hand, you may shake, which shows them, or bomb the fourth on the field, "
            "which takes all four and gives you two blanks to play instead of cards. Each doubles what your stop pays. "
            "Four of a month on your first turn can win at once: chongtong.")},
        {tr("Jokers"), tr("A joker is two or three chaff. Play it to capture it, draw a card and play again. One from "
                          "the stock is yours too. With two players, each joker steals.")},
        {tr("Doublings"),
         tr("Each go adds a point, and from the third on each also doubles the payment. These double it too:\n"
            "• The winner has seven animals.\n• Pi-bak: the winner scores with chaff, and the loser has little.\n"
            "• Gwang-bak: the winner scores with brights, and the loser has none.\n"
            "• Go-bak: the loser has called go. With three players that loser pays for both instead.")},
        {tr("Nagari"), tr("If the cards run out and nobody has stopped, the round is a nagari, and the next counts "
                          "double, up to eight times.")},
    };
}

QList<HelpTopic> GoStopGuide::help() {
    const QList<HelpTopic> basics{
        {tr("Goal"), tr("Capture scoring sets, called yaku. With 7 points, or 3 among three players, you may stop and "
                        "be paid, or call go and play on for more. The most points after the last round win.")},
        {tr("A turn"), tr("Play a card, then turn one from the stock. Each captures a field card of its own month, or "
                          "else joins the field.")}};
    return basics + specialRules() << HelpTopic{
               tr("Controls"), tr("Drag a card or a blank onto its match or onto the field, or click both. Left and "
                                  "Right choose a card, and Enter plays it. G calls go, and S stops.")};
}

YakuTitle GoStopGuide::titleOf(gostop::YakuKind yaku) {
    static constexpr std::array<std::pair<const char*, const char*>, 11> names{{{"오광", "Ogwang"},
                                                                                {"사광", "Sagwang"},
                                                                                {"삼광", "Samgwang"},
                                                                                {"비삼광", "Bisamgwang"},
                                                                                {"고도리", "Godori"},
                                                                                {"홍단", "Hongdan"},
                                                                                {"청단", "Cheongdan"},
                                                                                {"초단", "Chodan"},
                                                                                {"열끗", "Yeolkkeut"},
                                                                                {"띠", "Tti"},
                                                                                {"피", "Pi"}}};
    const auto& [written, reading] = names[static_cast<std::size_t>(yaku)];
    return {translated(nameOf(yaku)), written, reading};
}

YakuGuide::Content GoStopGuide::content(const gostop::Table& table) {
    // In the order of YakuKind.
    const std::array words{
        tr("All five brights. Only the best yaku of brights counts."),
        tr("Any four brights."),
        tr("Three brights without the rain man."),
        tr("The rain man and two other brights."),
        tr("The warbler, the cuckoo and the geese."),
        tr("The three red ribbons with writing."),
        tr("The three blue ribbons."),
        tr("The three plain ribbons other than the willow's."),
        tr("Any five animals, and a point for each further one."),
        tr("Any five ribbons, and a point for each further one."),
        tr("Chaff worth ten, and a point for each further one. The lightning and one paulownia are worth two, and so "
           "is the sake cup whenever that scores more."),
    };
    YakuGuide::Content content{.calendar = hanafuda::Calendar::Korean};
    for (const gostop::Recipe& recipe : gostop::recipes()) {
        content.yaku << YakuGuide::entryFor(recipe, titleOf(recipe.kind), words[static_cast<std::size_t>(recipe.kind)]);
    }
    const gostop::Tariff tariff = table.tariff();
    content.scoring << tr("With %1 points you may stop, and each opponent pays your score. After a go, you must raise "
                          "your score to be asked again.")
                           .arg(tariff.minimum);
    for (const HelpTopic& rule : specialRules()) {
        content.scoring << rule.text;
    }
    content.scoring
        << tr("At this table, pi-bak is chaff of 1 to %1. Chongtong wins %2 from each opponent, and a third ppeok wins "
              "%3.")
               .arg(tariff.piBak)
               .arg(tariff.chongtong)
               .arg(tariff.minimum)
        << tr("Paid at once by each opponent: %1 for a ppeok or a ttadak on your first turn, and %2 and %3 for further "
              "ppeoks in a row.")
               .arg(tariff.openingPpeoks[0])
               .arg(tariff.openingPpeoks[1])
               .arg(tariff.openingPpeoks[2]);
    if (table.rules.twoCardBombs) {
        content.scoring << twoCardBombs();
    }
    if (table.rules.spareEmpty) {
        content.scoring << spareEmpty();
    }
    return content;
}

} // namespace modori::ui
