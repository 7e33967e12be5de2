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
                      R"(D2 G4 L4 F3 C2 G2 I1 A4 H4 E4 K2 D3 B2 J2 I3 G1 H2 H3 E1 B3 B4 L2 F2 J4",)"
                      R"("I2 C2 H2 B2 A2 J4 F3 L2 D4 C4 C3 B1 D2 H3 A4 L3 E1 E4 J2 F4 J1 D3 F2 I3 )"
                      R"(G3 I1 G4 K1 B4 L4 G2 K3 E3 H1 H4 E2 L1 A3 J3 C1 D1 K2 I4 F1 G1 A1 K4 B3",)"
                      R"("H1 D4 L3 E2 B2 H2 L1 J3 E1 G2 I4 D2 D3 J2 C3 J4 I2 K3 A2 E3 B1 H3 J1 H4 )"
                      R"(K2 D1 G4 F3 G1 C2 G3 A4 B3 B4 F1 F4 L2 E4 C1 C4 I3 K4 I1 A1 A3 L4 F2 K1",)"
                      R"("C2 A1 K3 A2 I1 G2 H1 E2 A4 C1 D1 K4 I3 F1 K2 L1 L3 F2 K1 I4 C4 F3 B2 B3 )"
                      R"(J2 A3 B4 B1 D4 J3 D3 C3 I2 E4 F4 D2 E3 E1 H3 L2 G1 G3 J4 L4 G4 H4 J1 H2",)"
                      R"("A2 E1 L2 J3 E4 D1 J2 B3 I1 F2 H4 K1 H1 C2 L1 E2 G1 B1 J1 L4 H3 G3 F4 A4 )"
                      R"(K4 J4 B2 D3 G4 B4 D4 I2 K3 A3 E3 F1 A1 F3 C3 I3 H2 L3 C1 D2 G2 C4 K2 I4",)"
                      R"("B2 A1 C1 K3 K1 I2 H3 L1 F4 L3 I4 G1 G3 B3 F1 C2 G4 K4 A3 A4 F2 H4 D2 K2 )"
                      R"(D1 J1 L2 J3 E4 J2 E2 E1 E3 G2 B1 C4 D4 A2 C3 H1 H2 I1 L4 D3 I3 B4 J4 F3"])"}};
}

Syllabus HachiHachiTutor::syllabus() {
    return Syllabus({{Seat::First, tr("teyaku and card points")},
                     {Seat::First, tr("sage and shōbu")},
                     {Seat::First, tr("a cancelled sage")},
                     {Seat::First, tr("a sage that runs out of cards")},
                     {Seat::First, tr("All Eights")},
                     {Seat::First, tr("what a sage risks")},
                     {seatAt(2), tr("Plain Sixteen")},
                     {Seat::First, tr("Double Eights")}});
}

QString HachiHachiTutor::keynoteOf(const hanafuda::TableView& table) {
    using enum hachihachi::Ending;
    switch (syllabus().holdsFor(table) ? meantEndings[table.round - 1] : Shoubu) {
    case AllEights: return tr("Watch the card points: a round in which all three end on exactly 88 is All Eights.");
    case PlainSixteen: return tr("This time, collect chaff: 16 of it are Plain Sixteen.");
    case DoubleEights: return tr("This time, collect card points: 168 are Double Eights.");
    default: return tr("A yaku of captured cards is a dekiyaku, and lets you stop the round.");
    }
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
    return topics << keynoteOf(view.table);
}

QString HachiHachiTutor::aimOf(const hachihachi::View& view) {
    const hanafuda::CardSet captured = view.table.captured[view.table.seat];
    const hanafuda::CardSet possible = hanafuda::CardSet::all() - view.table.capturedByOthersThan(view.table.seat);
    const auto isNear = [&](int (*count)(hanafuda::CardSet), int goal) {
        return !view.calls.first && count(captured) * 8 >= goal * 5 && count(possible) >= goal;
    };
    if (isNear(hanafuda::cardPointsOf, hachihachi::doubleEights)) {
        return tr("You have %1 card points. If nobody makes a dekiyaku, 168 are Double Eights, for 10 kan or more.")
            .arg(cardPointsOf(captured));
    }
    if (isNear(hachihachi::chaffCountOf, hachihachi::plainSixteen)) {
        return tr("Counting every willow as chaff, you have %1. If nobody makes a dekiyaku, 16 are Plain Sixteen, for "
                  "12 kan or more.")
            .arg(hachihachi::chaffCountOf(captured));
    }
    return CardLessons::aimOf(progressOf(view, view.table.seat));
}

QString HachiHachiTutor::explain(const hachihachi::Settlement& result) {
    using enum hachihachi::Ending;
    switch (result.ending) {
    case Shoubu:
        return result.solePayer
                   ? tr("That is the risk of sage: if another player stops first, a lone caller gets nothing "
                        "for their dekiyaku, and pays both shares.")
                   : tr("After shōbu, dekiyaku are paid in full, and card points do not count.");
    case Cancel: return tr("A cancelled sage pays half.");
    case RanOut:
        return tr(
            "When the cards run out after a sage, everyone is paid half of their own dekiyaku, and card points do "
            "not count.");
    case AllEights:
        return tr("All Eights: when everyone has exactly 88 card points, each opponent pays the dealer 10 kan.");
    case DoubleEights:
        return tr("Double Eights: each opponent pays 10 kan for 168 card points, and 1 kan for each point more.");
    case PlainSixteen:
        return tr("Plain Sixteen: each opponent pays 12 kan for 16 chaff and willows, and 2 kan for each card more.");
    case CardPoints: break;
    }
    return tr("Nobody made a dekiyaku, so card points are settled against 88. Any teyaku are paid too.");
}

QString HachiHachiTutor::afterRound(const hachihachi::View& view) {
    const hanafuda::TableView& table = view.table;
    const hachihachi::Settlement& result = view.scoreSheet.back();
    const Syllabus plan = syllabus();
    const bool endedAsMeant = plan.holdsFor(table) && result.ending == meantEndings[table.round - 1];
    const QString ahead = endedAsMeant && table.round == usualRounds
                              ? tr("You know enough to play now. Go on to meet the rarer endings, or press End Guide.")
                              : plan.leadOn(table, endedAsMeant, result.winner);
    return (explain(result) + ' ' + ahead).trimmed();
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
        return {.text = !playsOn ? tr("Say Shōbu now, and be paid in full.")
                                 : tr("A dekiyaku! Shōbu stops and collects it. Sage plays on for another, and can "
                                      "lose it. Shōbu is safe, but to see what happens, try Sage."),
                .playsOn = playsOn};
    }
    const int turn = dealt - table.hand.size() - (table.round == 1 ? 1 : 0);
    if (table.turn != table.seat || table.pending || turn < 0) {
        return CardLessons::lessonFor(scene, dealt, {});
    }
    if (hasCalled && table.hand.size() == 1) {
        if (std::ranges::count(view.scoreSheet, hachihachi::Ending::Cancel, &hachihachi::Settlement::ending) > 0) {
            return CardLessons::lessonWith(
                scene, tr("Cancel is safe, but this time play your last card, and see what a sage comes to."));
        }
        return {tr("This is your last card. Press Cancel, and see the round end at once for half of your dekiyaku.")};
    }
    if (hasCalled) {
        return CardLessons::lessonWith(scene, tr("After sage you may give up on any turn: Cancel ends the round for "
                                                 "half your dekiyaku. For now, play on."));
    }
    return CardLessons::lessonWith(scene, topicsOf(view).value(turn, aimOf(view)));
}

} // namespace modori::ui
