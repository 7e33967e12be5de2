#include "ui/hanafuda/panels/card_lessons.h"

#include <algorithm>

namespace modori::ui {

using hanafuda::Card;

Lesson CardLessons::lessonFor(const TableScene& scene, int cardsDealt, const QString& aim) {
    const hanafuda::TableView& table = scene.table;
    if (table.turn != table.seat) {
        return {tr("It is %1's turn: one card from the hand, then one turned from the stock.")
                    .arg(scene.nameAt(table.turn.value()))};
    }
    if (table.pending) {
        const auto [dearer, other] =
            std::ranges::minmax(table.field.matching(table.pending->card), {}, hanafuda::kindOf);
        const QString choice = kindOf(dearer) == kindOf(other)
                                   ? tr("Click the one you want.")
                                   : tr("Click %1, which ranks higher.").arg(translated(mentionOf(dearer)));
        return {
            tr("Two cards on the field are %1, and you may take only one.").arg(translated(plantOf(monthOf(dearer)))) +
                ' ' + choice,
            table.pending->card, dearer};
    }
    return playLesson(table, cardsDealt - table.hand.size(), aim);
}

Lesson CardLessons::lessonWith(const TableScene& scene, const QString& topic) {
    Lesson lesson = playLesson(scene.table, 2, topic);
    if (!lesson.match) {
        lesson.text = topic + ' ' + tr("Nothing matches, so lay a card on the field.");
    }
    return lesson;
}

Lesson CardLessons::playLesson(const hanafuda::TableView& table, int turn, const QString& aim) {
    const auto rankOfPair = [](Card card, Card match) { return std::minmax({kindOf(card), kindOf(match)}); };
    Lesson lesson;
    for (const Card card : table.hand) {
        for (const Card match : table.field.matching(card)) {
            if (!lesson.card || rankOfPair(card, match) < rankOfPair(*lesson.card, *lesson.match)) {
                lesson = {{}, card, match};
            }
        }
    }
    if (!lesson.card) {
        lesson.card = std::ranges::max(table.hand, {}, hanafuda::kindOf);
        lesson.text = tr("Nothing in your hand matches, so drag a card onto a free part of the field. "
                         "Give up one that is worth little, such as %1.")
                          .arg(translated(mentionOf(*lesson.card)));
        return lesson;
    }
    const QString plant = translated(plantOf(monthOf(*lesson.card)));
    switch (turn) {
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
    default: lesson.text = aim + ' ' + tr("You can capture %1 now.").arg(plant);
    }
    return lesson;
}

} // namespace modori::ui
