#include "ui/hachihachi/hachihachi_guide.h"

#include "core/timeline/text.h"

namespace modori::ui {

YakuTitle HachiHachiGuide::titleOf(hachihachi::DekiyakuKind yaku) {
    static constexpr std::array written{"五光", "四光", "七短", "赤短", "青短", "猪鹿蝶"};
    static constexpr std::array readings{"Gokō", "Shikō", "Nanatan", "Akatan", "Aotan", "Ino-Shika-Chō"};
    const auto index = static_cast<std::size_t>(yaku);
    return {translated(nameOf(yaku)), written[index], readings[index]};
}

YakuTitle HachiHachiGuide::titleOf(hachihachi::TeyakuKind yaku) {
    static constexpr std::array written{"三本", "立三本", "二三本",   "三本立三本", "二立三本",
                                        "喰付", "手四",   "はねけん", "一二四",     "四三",
                                        "赤",   "短一",   "十一",     "光一",       "空素"};
    static constexpr std::array readings{"Sanbon",   "Tatesanbon", "Futasanbon", "Sanbon-Tatesanbon", "Futatatesanbon",
                                         "Kuttsuki", "Teshi",      "Haneken",    "Ichinishi",         "Shisō",
                                         "Aka",      "Tan'ichi",   "Toichi",     "Pikaichi",          "Karasu"};
    const auto index = static_cast<std::size_t>(yaku);
    return {translated(nameOf(yaku)), written[index], readings[index]};
}

std::optional<YakuTitle> HachiHachiGuide::titleOf(hachihachi::Ending ending) {
    switch (ending) {
    case hachihachi::Ending::AllEights: return YakuTitle{tr("All Eights"), "総八", "Sōhachi"};
    case hachihachi::Ending::DoubleEights: return YakuTitle{tr("Double Eights"), "二八", "Futahachi"};
    case hachihachi::Ending::PlainSixteen: return YakuTitle{tr("Plain Sixteen"), "素十六", "Sujūroku"};
    default: return std::nullopt;
    }
}

QList<HelpTopic> HachiHachiGuide::scoring(const hachihachi::RuleSet& rules) {
    return {
        {tr("Card points"),
         tr("A bright is worth 20 card points, an animal 10, a ribbon 5 and chaff 1. If nobody makes a dekiyaku, all "
            "the cards are played, and you score your card points less 88. A round's winner deals the next.")},
        {tr("The multiplier"),
         tr("The crane, the curtain or the moon dealt to the field doubles every payment of a round. The rain man or "
            "the phoenix makes it fourfold.") +
             ' ' +
             (rules.stackMultipliers ? tr("Several are multiplied together.")
                                     : tr("A round takes only one, and the others are carried to later rounds, where "
                                          "they go before new ones."))},
        {tr("Teyaku"),
         tr("A teyaku is a yaku of the hand that you are dealt. It is shown at once, and each opponent pays for it "
            "when the round ends. You may have one of months and one of chaff. A kan is %1 points.")
             .arg(rules.kan)},
        {tr("Diving and Escape"),
         tr("Diving is 1 kan more, for being dealt a triplet and no four, and capturing all of its month. Escape is 1 "
            "kan more, for a teyaku of chaff other than One Bright, and 89 card points or more.")},
        {tr("Sage or shōbu"),
         tr("A dekiyaku is a yaku of captured cards. When you make one, say shōbu to be paid by both opponents, or "
            "sage to play on for another. After sage you may cancel on any turn for half, and you get half if the "
            "cards "
            "run out. If an opponent says shōbu first, your dekiyaku are lost, and a lone caller of sage pays both "
            "shares.")},
        {tr("Rare endings"),
         tr("If the cards run out without a call, the first of these that fits is all that is paid. All Eights: "
            "everyone has 88, and the dealer gets 10 kan. Double Eights: 168 card points get 10 kan, and 1 for each "
            "further point. Plain Sixteen: 16 chaff, willows included, get 12 kan, and 2 for each further card.")},
    };
}

QList<HelpTopic> HachiHachiGuide::help() {
    return QList<HelpTopic>{{tr("Goal"), tr("Three play, and whoever has the most points after the last round wins. "
                                            "The Yaku Guide at the table shows every card and every yaku.")},
                            {tr("A turn"), tr("Play a card, then turn one from the stock. Each captures a field card "
                                              "of its own month, or else joins the field.")}} +
           scoring({}) +
           QList<HelpTopic>{{tr("Controls"),
                             tr("Drag a card onto its match or onto the field, or click both. Left and Right choose a "
                                "card, and Enter plays it. K says sage, S shōbu, and C cancels.")}};
}

// Each is found in its example, so the guide cannot disagree with the rules.
QList<YakuGuide::Entry> HachiHachiGuide::teyakuEntries() {
    const std::initializer_list<std::pair<const char*, QString>> examples{
        {"B1 B2 B3 A1 C1 F1 H1", tr("Dealt three of a month.")},
        {"D1 D2 D3 A1 C1 F1 H1", tr("Dealt three of wisteria, iris or bush clover, or the three paulownia chaff.")},
        {"B1 B2 B3 F1 F2 F3 H1", tr("Dealt two triplets.")},
        {"B1 B2 B3 E1 E2 E3 H1", tr("Dealt two triplets, one of them standing.")},
        {"D1 D2 D3 G1 G2 G3 H1", tr("Dealt two triplets, both standing.")},
        {"A1 A3 F1 F2 J1 J3 H1", tr("Dealt two each of three months.")},
        {"I1 I2 I3 I4 A1 C1 H1", tr("Dealt all four of a month.")},
        {"B1 B2 B3 H1 H3 J1 J2", tr("Dealt three of one month, and two each of two others.")},
        {"A1 F1 F2 I1 I2 I3 I4", tr("Dealt four of a month, a pair and a single card.")},
        {"C1 C2 C3 C4 H1 H2 H3", tr("Dealt four of one month and three of another.")},
        {"A2 F2 C3 D3 H3 J3 K4",
         tr("Dealt two or more ribbons, and otherwise chaff. In a teyaku, every willow is chaff.")},
        {"A2 B3 C3 D3 H3 J3 L3", tr("Dealt one ribbon and six chaff.")},
        {"B1 C3 D3 F3 H3 J3 L3", tr("Dealt one animal and six chaff.")},
        {"A1 B3 C3 D3 H3 J3 L3", tr("Dealt one bright and six chaff.")},
        {"A3 B3 C3 D3 H3 J3 K1", tr("Dealt seven chaff.")},
    };
    QList<YakuGuide::Entry> entries;
    for (const auto& [ids, explanation] : examples) {
        hanafuda::CardSet hand;
        for (const std::string_view id : text::words(ids)) {
            hand.insert(hanafuda::parseCard(id).value());
        }
        const hachihachi::Claim claim = hachihachi::Claim::of(hand);
        const hachihachi::Teyaku teyaku = claim.list().at(0);
        entries.append({titleOf(teyaku.kind), claim.ofChaff ? hand : teyaku.cards, explanation, teyaku.points});
    }
    return entries;
}

YakuGuide::Content HachiHachiGuide::content(const hachihachi::RuleSet& rules) {
    // In the order of DekiyakuKind.
    const std::array words{tr("All five brights. It counts instead of the next."),
                           tr("The four brights other than the rain man."),
                           tr("Seven or more ribbons, without the willow's."),
                           tr("The three red ribbons with writing."),
                           tr("The three blue ribbons."),
                           tr("These three animals.")};
    YakuGuide::Content content{.worthOf = kan};
    for (const auto& recipe : recipesOf(rules)) {
        content.yaku << YakuGuide::entryFor(recipe, titleOf(recipe.kind), words[static_cast<std::size_t>(recipe.kind)]);
    }
    content.yaku << teyakuEntries();
    std::ranges::transform(scoring(rules), std::back_inserter(content.scoring), &HelpTopic::text);
    return content;
}

} // namespace modori::ui
