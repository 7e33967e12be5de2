#include "ui/hanafuda/table/advice_marks.h"

namespace modori::ui {

void paintAdvice(const TablePainter& painter, const CardTable& table, const CardAdvice& advice) {
    const Arrangement& rest = table.rest();
    for (const auto& [card, pose] : rest.faces) {
        if (advice.reasons.contains(card) && card != advice.best) {
            painter.mark(rest.placeOf(card), Mark::Reason);
        }
    }
    if (advice.played && rest.faces.contains(*advice.played)) {
        painter.mark(rest.faces.at(*advice.played), Mark::Fault);
    }
    if (!advice.best || !rest.faces.contains(*advice.best)) {
        return;
    }
    const Pose& best = rest.faces.at(*advice.best);
    painter.mark(best, Mark::Hint);
    if (const auto& pending = table.view().pending) {
        painter.arrow(rest.faces.at(pending->card), best);
        return;
    }
    for (const hanafuda::Card match : table.view().field.matching(*advice.best)) {
        painter.arrow(best, rest.placeOf(match));
    }
}

} // namespace modori::ui
