#pragma once

#include "core/life/states/family.h"
#include "ui/life/controls/tool_bars.h"

class QListWidget;

namespace modori::ui {

/// The states that the pen can draw, each as it looks on the board. It is hidden under a rule of two states.
class LifeStatePalette : public LifeCard {
    Q_OBJECT

public:
    explicit LifeStatePalette(QWidget* board);

    void offer(const life::AnyRule& rule);
    /// At the right edge of the board, from `top` down or below `obstacle`. Returns how much of its width that covers.
    int place(int top, const QRect& obstacle);

signals:
    void chosen(modori::life::CellState state, const QString& name);

private:
    class Swatches;

    void choose(int row);

    QListWidget* list_;
    Swatches* swatches_;
};

} // namespace modori::ui
