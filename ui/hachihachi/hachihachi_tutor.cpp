#include "ui/hachihachi/hachihachi_tutor.h"

#include "ui/hachihachi/hachihachi_guide.h"

namespace modori::ui {

Options HachiHachiTutor::practiceRounds() {
    return {{"players", "human,novice,novice"},
            {"rounds", std::to_string(rounds)},
            {"dealer", "1"},
            {"decks", R"(["H4 I3 I4 I2 F2 D4 L3 E4 A3 B4 E2 G3 F4 G2 F1 B1 J2 A2 C3 K1 D2 C1 E1 K3 )"
                      R"(H1 B3 K2 K4 L1 G4 F3 C4 A4 G1 J3 I1 D3 H3 E3 L2 D1 J1 A1 L4 J4 C2 H2 B2",)"
                      R"("H4 F3 C1 B2 A4 I3 J4 L1 G3 H3 E4 K1 J2 B1 D4 K3 H1 F1 L4 B4 E2 I2 A2 C2 )"
                      R"(F2 K2 I4 D2 H2 G1 K4 B3 G2 D3 E1 D1 A1 J1 J3 G4 C3 F4 L3 E3 C4 I1 L2 A3",)"
                      R"("D1 A2 C1 C4 K4 K1 L3 H1 K3 G3 C3 I2 J3 D4 E3 A1 I4 L1 E2 J1 F1 B1 F4 A3 )"
                      R"(D2 G4 L4 F3 C2 G2 I1 A4 H4 E4 K2 D3 B2 J2 I3 G1 H2 H3 E1 B3 B4 L2 F2 J4"])"}};
}

QStringList HachiHachiTutor::topicsOf(const hachihachi::View& view) {
    const hachihachi::Claim& claim = view.claims[view.table.seat];
    QStringList topics;
    if (claim.kan() > 0) {
        topics << tr("You were dealt a teyaku: %1. An eye marks each card that you have shown. Each opponent owes you "
                     "%2 kan, and a kan is %3 points.")
                      .arg(HachiHachiGuide::namesOf(claim.list()))
                      .arg(claim.kan())
                      .arg(view.rules.kan);
    }
    if (view.multiplier.factor > 1) {
        topics << tr("The gold sign says that this round pays ×%1. A bright that was dealt to the field, in this round "
                     "or an earlier one, has brought that.")
                          .arg(view.multiplier.factor) +
                      (view.multiplier.carried.empty() ? QString()
                                                       : ' ' + tr("Spare ones are carried to later rounds."));
    }
    if (view.table.round == 1) {
        topics << tr("A bright is 20 card points, an animal 10, a ribbon 5 and chaff 1. You have %1, and score what "
                     "you take over 88.")
                      .arg(cardPointsOf(view.table.captured[view.table.seat]));
    }
    if (!claim.divingCards().empty()) {
        topics << tr("Capturing all four cards of a triplet that you were dealt is Diving, for 1 kan more.");
    }
    if (claim.mayEscape()) {
        topics << tr(
            "You were dealt a poor hand. If you still reach 89 card points, that is an Escape, for 1 kan more.");
    }
    return topics << tr("A yaku of captured cards is a dekiyaku, and lets you stop the round.");
}

QString HachiHachiTutor::afterRound(const hachihachi::View& view) {
    switch (view.scoreSheet.back().ending) {
    case hachihachi::Ending::CardPoints:
        return tr("Nobody made a dekiyaku, so card points are settled against 88. Any teyaku are paid too.");
    case hachihachi::Ending::Shoubu: return tr("After shōbu, dekiyaku are paid in full, and card points do not count.");
    case hachihachi::Ending::Cancel:
    case hachihachi::Ending::RanOut:
        return tr("A sage that comes to nothing pays half. The Yaku Guide has every yaku, and three rare endings.");
    default: return tr("This is a rare ending, and nothing else is paid.");
    }
}

Lesson HachiHachiTutor::lessonFor(const hachihachi::View& view, const TableScene& scene) {
    const hanafuda::TableView& table = view.table;
    if (!table.turn) {
        return {afterRound(view)};
    }
    const int dealt = handSizeFor(table.seats());
    const bool hasCalled = view.calls.sage[table.seat] > 0;
    const bool asking = view.calls.asking && table.turn == table.seat;
    if (asking) {
        const bool playsOn = !hasCalled && table.hand.size() >= 2;
        return {
            .text =
                !playsOn
                    ? tr("Say Shōbu now, and be paid in full.")
                    : tr("A dekiyaku! Shōbu stops and collects it. Sage plays on for another, at a risk. Try Sage."),
            .playsOn = playsOn};
    }
    const int turn = dealt - table.hand.size() - (table.round == 1 ? 1 : 0);
    if (table.turn != table.seat || table.pending || turn < 0) {
        return CardLessons::lessonFor(scene, dealt, {});
    }
    if (hasCalled && table.hand.size() == 1) {
        return {tr("This is your last card. Press Cancel to take half of your dekiyaku now, before an opponent can "
                   "make one.")};
    }
    if (hasCalled) {
        return CardLessons::lessonWith(scene, tr("After sage you may give up on any turn: Cancel ends the round for "
                                                 "half your dekiyaku. For now, play on."));
    }
    return CardLessons::lessonWith(scene, topicsOf(view).value(turn, CardLessons::aimOf(progressOf(view, table.seat))));
}

} // namespace modori::ui
