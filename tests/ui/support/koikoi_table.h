#pragma once

#include "tests/ui/support/test_window.h"
#include "ui/koikoi/koikoi_board.h"

namespace modori::test {

koikoi::Card card(std::string_view id);

/// A match whose first round is dealt as given, and which seat 1 opens. The stock begins with `stock`.
Setup dealtKoiKoi(std::string_view firstHand, std::string_view secondHand, std::string_view field,
                  std::string_view stock, Options options = {});

/// The real window at a Koi-Koi table.
class KoiKoiTable : public TestWindow {
public:
    using TestWindow::TestWindow;

    [[nodiscard]] ui::KoiKoiBoard& table() const { return board<ui::KoiKoiBoard>(); }
    [[nodiscard]] koikoi::View seen() const { return view<koikoi::View>(); }

    /// The centre of a card. Throws if it is hidden.
    [[nodiscard]] QPointF at(std::string_view id) const;
    /// A part of the field on which no card lies.
    [[nodiscard]] QPointF freeField() const;
};

} // namespace modori::test
