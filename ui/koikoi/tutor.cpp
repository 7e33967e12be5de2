#include "ui/koikoi/tutor.h"

#include "core/koikoi/progress.h"
#include "ui/koikoi/koikoi_words.h"
#include "ui/look/widgets.h"

namespace modori::ui {

using koikoi::Card;
using koikoi::Phase;

Options Tutor::practiceRound() {
    return {{"players", "human,novice"},
            {"rounds", "1"},
            {"dealer", "1"},
            {"decks", R"(["E4 H3 H2 F4 A4 F2 A1 L2 L1 K3 I3 E2 D3 D2 B1 D4 F1 H4 B4 J1 B3 E3 I1 G1 )"
                      R"(A2 C2 G4 E1 I2 A3 G2 J2 D1 J4 H1 K1 L3 F3 K4 L4 J3 B2 I4 C4 K2 C3 C1 G3"])"}};
}

Lesson Tutor::lessonFor(const koikoi::View& view) {
    const koikoi::Table& table = view.table;
    if (table.phase == Phase::Finished) {
        return {tr("That is a whole round: only the player who stops scores. "
                   "The Yaku Guide beside the table shows every card and every yaku.")};
    }
    if (table.turn != view.seat) {
        return {tr("It is %1's turn: one card from the hand, then one turned from the stock.")
                    .arg(KoiKoiWords::player(view, table.turn))};
    }
    if (table.phase == Phase::Challenge) {
        return {tr("Your opponent is a cheat. If you think that the last turn was a trick, say so now.")};
    }
    if (table.phase == Phase::KoiKoi) {
        return {tr("You have made a yaku! Stop, and its points are yours. Or call koi-koi, “come on”, to try for more, "
                   "and risk that your opponent scores first.")};
    }
    if (table.pending) {
        const Card dearer = std::ranges::min(table.field.matching(table.pending->card), {}, koikoi::kindOf);
        return {tr("Two cards on the field are %1, and you may take only one. Click the one you want.")
                    .arg(translated(plantOf(monthOf(dearer)))),
                table.pending->card, dearer};
    }
    return playLesson(view);
}

Lesson Tutor::playLesson(const koikoi::View& view) {
    const auto rankOfPair = [](Card card, Card match) { return std::minmax({kindOf(card), kindOf(match)}); };
    Lesson lesson;
    for (const Card card : view.hand) {
        for (const Card match : view.table.field.matching(card)) {
            if (!lesson.card || rankOfPair(card, match) < rankOfPair(*lesson.card, *lesson.match)) {
                lesson = {{}, card, match};
            }
        }
    }
    if (!lesson.card) {
        lesson.card = std::ranges::max(view.hand, {}, koikoi::kindOf);
        lesson.text = tr("Nothing in your hand matches, so drag a card onto a free part of the field. "
                         "Give up one that is worth little, such as %1.")
                          .arg(translated(mentionOf(*lesson.card)));
        return lesson;
    }
    const QString plant = translated(plantOf(monthOf(*lesson.card)));
    switch (koikoi::handSize - view.hand.size()) {
    case 0:
        lesson.text = tr("Each month has its plant, and cards with the same plant match. Drag your %1 card onto the "
                         "%1 on the field to capture both. Then a card is turned from the stock.")
                          .arg(plant);
        break;
    case 1:
        lesson.text = tr("Captures are sorted into brights, animals, ribbons and chaff. Certain sets of them, "
                         "called yaku, score. Point at a card to see its matches, and try the %1.")
                          .arg(plant);
        break;
    default: lesson.text = aimOf(view) + ' ' + tr("You can capture %1 now.").arg(plant);
    }
    return lesson;
}

QString Tutor::aimOf(const koikoi::View& view) {
    std::vector<koikoi::Progress> open = progressOf(view, view.seat);
    std::erase_if(open, [](const koikoi::Progress& progress) {
        return progress.status != koikoi::Progress::Status::Open || progress.missing == progress.recipe.needed;
    });
    if (open.empty()) {
        return tr("The Yaku panel shows what each of you can still collect.");
    }
    const koikoi::Progress& nearest = *std::ranges::min_element(open, {}, &koikoi::Progress::missing);
    return tr("Your nearest yaku is %1: %2. The Yaku panel follows the others.")
        .arg(translated(nameOf(nearest.recipe.kind)), translated(describe(nearest)));
}

} // namespace modori::ui
