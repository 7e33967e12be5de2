#pragma once

#include "ui/hanafuda/table/card_table.h"

namespace modori::ui {

/// The cards that a hint or a review points at.
struct CardAdvice {
    std::optional<hanafuda::Card> best;
    std::optional<hanafuda::Card> played; ///< Instead of the best.
    hanafuda::CardSet reasons;
};

/// Leaves out the cards that are not face up.
void paintAdvice(const TablePainter& painter, const CardTable& table, const CardAdvice& advice);

} // namespace modori::ui
