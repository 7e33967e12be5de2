#pragma once

#include "tests/ui/support/test_window.h"
#include "ui/life/life_board.h"

namespace modori::test {

/// The real window in a game of Life, with gestures in terms of cells.
class LifeWindow : public TestWindow {
public:
    explicit LifeWindow(const Options& options = {}) : TestWindow(Setup{"life", 1, options}) {}

    [[nodiscard]] ui::LifeBoard& lifeBoard() const { return board<ui::LifeBoard>(); }
    [[nodiscard]] const ui::LifeViewport& viewport() const { return lifeBoard().viewport(); }
    [[nodiscard]] QPointF at(life::Cell cell) const { return viewport().rectOf(cell).center(); }
    [[nodiscard]] QColor colourAt(QPointF point) const;

    /// Of the game, at its cursor.
    [[nodiscard]] life::Cells cells() const { return view<life::View>().cells.cells(); }
    [[nodiscard]] std::string rule() const { return view<life::View>().rule.spelling(); }
    /// On the board, with any stroke that is under way.
    [[nodiscard]] life::Cells shown() const;
    /// The pattern in hand, counted from its corner.
    [[nodiscard]] life::Cells held() const;

    void turnWheel(QPointF point, int notches) const;
    /// With the select tool.
    void select(life::Cell from, life::Cell to);
    /// With a click in the palette.
    void chooseState(const QString& name);
    /// Replaces the text of a field.
    void type(const QString& field, const QString& text);
    /// Brings up the page of the side panel with this title.
    void showPanel(const QString& title);

    /// The widget with this accessible name. Throws if there is none.
    template <class Widget>
    [[nodiscard]] Widget* named(const QString& name) {
        for (Widget* widget : window().gamePage()->findChildren<Widget*>()) {
            if (widget->accessibleName() == name) {
                return widget;
            }
        }
        throw std::runtime_error("there is no widget " + name.toStdString());
    }
};

} // namespace modori::test
