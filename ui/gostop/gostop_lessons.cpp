#include "ui/gostop/gostop_lessons.h"

namespace modori::ui {

using hanafuda::Card;
using hanafuda::CardSet;

Options GoStopLessons::practiceRounds() {
    return {{"players", "human,novice"},
            {"rounds", std::to_string(rounds)},
            {"dealer", "1"},
            {"decks", R"(["A1 B3 F2 M2 C3 G2 I3 F4 F3 B4 E2 H4 D1 J2 J4 A2 A4 E1 J1 D3 I1 B1 H2 D2 I4 J3 )"
                      R"(K3 L4 G4 D4 F1 K1 A3 E4 K4 E3 G3 I2 K2 L3 C1 C4 H1 C2 L1 B2 L2 M3 M1 G1 H3", )"
                      R"("I2 A4 H3 D4 K3 H2 E3 L4 I4 F1 C3 J3 G3 B2 M2 H1 L1 L3 F3 J4 K1 E4 F4 K2 H4 D2 )"
                      R"(J2 I1 K4 D1 F2 E2 D3 M1 E1 C1 B4 I3 L2 M3 G4 G2 C2 A1 A2 J1 C4 A3 B3 B1 G1", )"
                      R"("K3 L1 E1 L3 D3 A3 K1 H3 D4 A2 A4 E3 I1 E2 F4 G3 L4 K4 G1 E4 C1 H2 A1 J1 I2 C3 )"
                      R"(C4 C2 H1 D1 M1 J4 J3 M3 F3 I3 K2 H4 G2 L2 B2 M2 B1 D2 J2 B4 B3 F2 G4 I4 F1", )"
                      R"("H2 L2 D4 K2 H3 I3 K1 I2 J2 F4 J3 A1 D1 G3 A3 A4 A2 E3 G2 L4 C2 H1 E1 E4 F3 B4 )"
                      R"(B1 G1 C3 K3 H4 J4 B3 D3 I1 K4 J1 C4 C1 D2 I4 M2 E2 M3 F1 L1 L3 B2 G4 M1 F2", )"
                      R"("A1 C1 H1 B3 D3 E3 F3 G3 I3 J3 B2 D2 E2 F2 G2 I2 J2 D4 E4 F4 A3 C3 H3 K3 K4 L3 )"
                      R"(L4 B4 A4 G4 C4 I4 H4 A2 B1 C2 D1 E1 F1 G1 H2 I1 J1 J4 K1 K2 L1 L2 M1 M2 M3"])"}};
}

Syllabus GoStopLessons::syllabus() {
    return Syllabus({{Seat::First, tr("the feats of a turn")},
                     {Seat::First, tr("what a go risks")},
                     {Seat::Second, tr("a nagari")},
                     {Seat::Second, tr("a chongtong")},
                     {Seat::First, tr("three ppeoks")}});
}

QString GoStopLessons::explain(const gostop::Table& table) {
    if (!table.winner()) {
        return tr("Nagari: nobody wins, as when the cards run out or a whole month is dealt to the field. The next "
                  "round counts double.");
    }
    if (table.ending == gostop::Ending::Chongtong) {
        return tr("Chongtong wins at once, whatever the score.");
    }
    if (table.ending == gostop::Ending::ThirdPpeok) {
        return tr("A third ppeok wins at once, whatever the score. The Yaku Guide has every rule.");
    }
    if (table.seats.size() == 2 &&
        gostop::Settlement::of(table, table.turn).debts[table.seats.after(table.turn)].goBak) {
        return tr("That is go-bak: whoever has called go, and then loses the round, pays double. Points that were paid "
                  "at once are kept.");
    }
    return tr("Whoever stops is paid their score, with a point for each go, and then each doubling. The bill "
              "beside the table shows them.");
}

QString GoStopLessons::afterRound(const gostop::View& view) {
    const Syllabus plan = syllabus();
    const bool endedAsMeant = plan.holdsFor(view.table) && view.open.ending == meantEndings[view.table.round - 1];
    return (explain(view.open) + ' ' + plan.leadOn(view.table, endedAsMeant, dealerAfter(view.open))).trimmed();
}

QString GoStopLessons::aimOf(const gostop::View& view) {
    const gostop::Player& player = view.open.players[view.table.seat];
    const int score = gostop::scoreOf(player.captured);
    const int minimum = view.open.tariff().minimum;
    if (player.turns == 1 && player.ttadakBonus > 0) {
        return tr("That ttadak was paid %1 points, which do not count towards a stop.").arg(player.ttadakBonus);
    }
    return score < minimum ? tr("You have %1 of the %2 points that it takes to stop.").arg(score).arg(minimum)
                           : tr("Raise your score, and you may stop.");
}

std::optional<Lesson> GoStopLessons::flourishLesson(const gostop::View& view, Card card) {
    const auto flourish = view.open.flourishWith(card, view.table.hand);
    if (!flourish || view.table.hand.matching(card).size() < 3) {
        return std::nullopt;
    }
    const QString plant = translated(plantOf(monthOf(card)));
    if (flourish->action == gostop::Action::Shake) {
        return Lesson{
            tr("You hold %2 %1 cards. Drag one onto the field and choose Shake: showing them doubles your winnings.")
                .arg(plant)
                .arg(view.table.hand.matching(card).size()),
            card};
    }
    return Lesson{tr("You hold three %1 cards, and the fourth is on the field. Drag one onto it and choose Bomb: you "
                     "take all four, steal chaff, and double your winnings.")
                      .arg(plant),
                  card, *view.table.field.matching(card).begin()};
}

std::optional<Lesson> GoStopLessons::specialPlay(const gostop::View& view) {
    const hanafuda::TableView& table = view.table;
    if (const CardSet jokers = table.hand & hanafuda::cards::jokers; !jokers.empty()) {
        return Lesson{tr("A joker is free chaff, and with two players it steals one more. Drag it onto the field: you "
                         "draw a card, and play again."),
                      *jokers.begin()};
    }
    for (const Card card : table.hand) {
        if (const CardSet pile = table.field.matching(card); pile.size() == 3 && table.turnsLeft(table.seat) > 1) {
            const bool isOwn = view.open.players[table.seat].ownPiles.containsAll(pile);
            return Lesson{
                isOwn ? tr("That was a ppeok: the stock turned a third card of the month, and all three stayed as your "
                           "pile. Take it with the fourth, and steal double.")
                      : tr("Three of a month lie in a pile, and you hold the fourth. Take them all, and steal chaff."),
                card, *pile.begin()};
        }
    }
    for (const Card card : table.hand) {
        if (auto lesson = flourishLesson(view, card)) {
            return lesson;
        }
    }
    return std::nullopt;
}

QString GoStopLessons::outlookOf(const gostop::View& view, Card card) {
    const hanafuda::TableView& table = view.table;
    const int matches = table.field.matching(card).size();
    const bool mayBeTurned = !table.unseen().matching(card).empty();
    if (table.turnsLeft(table.seat) == 1) {
        return {};
    }
    if (matches == 1 && table.field.size() == 2) {
        return tr("If the stock clears the field, that is a sseul, and you steal chaff.");
    }
    if (!mayBeTurned) {
        return {};
    }
    if (matches == 1) {
        return tr("If the stock turns that month too, it is a ppeok, and all three stay.");
    }
    return matches == 0 ? tr("If the stock matches it, that is a jjok, and you steal chaff.")
                        : tr("If the stock turns the fourth, that is a ttadak, and you steal chaff.");
}

Lesson GoStopLessons::plainPlay(const gostop::View& view, const TableScene& scene) {
    const hanafuda::TableView& table = view.table;
    const gostop::Player& player = view.open.players[table.seat];
    const bool canMatch =
        std::ranges::any_of(table.hand, [&](Card card) { return !table.field.matching(card).empty(); });
    if (player.blanks > 0 && !canMatch) {
        return {
            tr("Nothing matches. Your bomb gave you blanks: drag one onto the field, and only the stock is turned."),
            *hanafuda::cards::blanks.begin()};
    }
    const bool knowsMatching = table.round > 1 || player.turns > 1;
    Lesson lesson = knowsMatching && canMatch ? CardLessons::lessonWith(scene, aimOf(view))
                                              : CardLessons::lessonFor(scene, table.hand.size() + player.turns, {});
    if (player.ppeoks > 0 && player.ppeoks == player.turns) {
        lesson.text = tr("Ppeok: all three stay as your pile. Opening ppeoks are paid at once, %1 points so far, and a "
                         "third wins the round. Now play the %2.")
                          .arg(player.ppeokBonus)
                          .arg(translated(plantOf(monthOf(lesson.card.value()))));
    } else if (player.turns == 0 && table.round > 1 && table.field.matching(lesson.card.value()).size() == 2 &&
               !table.unseen().matching(lesson.card.value()).empty()) {
        lesson.text = tr("Two cards match your %1: drag it onto either. If the stock turns the fourth, that is a "
                         "ttadak, and on your first turn it is paid %2 points at once.")
                          .arg(translated(plantOf(monthOf(lesson.card.value()))))
                          .arg(view.open.tariff().minimum);
    } else if (knowsMatching) {
        lesson.text += ' ' + outlookOf(view, lesson.card.value());
    }
    return flourishLesson(view, lesson.card.value()).value_or(lesson);
}

Lesson GoStopLessons::lessonFor(const gostop::View& view, const TableScene& scene) {
    const hanafuda::TableView& table = view.table;
    const gostop::Player& player = view.open.players[table.seat];
    if (!table.turn) {
        return {afterRound(view)};
    }
    if (table.turn != table.seat || table.pending) {
        return CardLessons::lessonFor(scene, 0, {});
    }
    if (view.open.asksGo) {
        const bool playsOn = player.calls == 0 && table.turnsLeft(table.seat) >= 2;
        return {
            .text =
                playsOn
                    ? tr("You have enough to stop and be paid. Or call go: it adds a point, but you must then score "
                         "again before anyone else stops. Stopping is safe, but to see what happens, try Go.")
                    : tr("You may stop now. A go could lose it all, so choose Stop."),
            .playsOn = playsOn};
    }
    if (view.open.allowsChongtong(table.hand)) {
        return {tr("You hold all four cards of a month. On your first turn that is chongtong, which wins at once.")};
    }
    // The first turn teaches matching, if it can.
    const bool beginsPlainly = player.turns == 0 && std::ranges::any_of(table.hand, [&](Card card) {
                                   return !table.field.matching(card).empty();
                               });
    const auto special = beginsPlainly ? std::nullopt : specialPlay(view);
    return special ? *special : plainPlay(view, scene);
}

} // namespace modori::ui
