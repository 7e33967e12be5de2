#pragma once

#include "ui/board/capabilities.h"
#include "ui/life/controls/actions.h"
#include "ui/life/editing/mover.h"

namespace modori::ui {

class LifeFillDialog;
class LifeStrideDialog;

/// What the actions of a pattern builder do: the stride, the way back to the last edit, and the finer edits.
class LifeBuildingCommands : public QObject {
    Q_OBJECT

public:
    /// All of these must outlive it.
    LifeBuildingCommands(QWidget* board, const LifeActions& actions, LifeEditor& editor, LifeMover& mover,
                         RunControl& run);

    /// Across the middle of the board, from `top` down.
    void placeDialogs(int top);
    /// The stride and the way of pasting, where they are not the usual ones, for the small print.
    [[nodiscard]] QStringList unusualSettings() const;

signals:
    void remarked(const QString& text);
    /// It has yet to be placed.
    void dialogOpened();

private:
    void connectDialogs(const LifeActions& actions);
    void connectEdits(const LifeActions& actions, LifeMover& mover);
    void chooseNextBlend();

    QWidget* board_;
    QAction* blend_;
    LifeEditor* editor_;
    RunControl* run_;
    LifeStrideDialog* stride_;
    LifeFillDialog* fill_;
};

} // namespace modori::ui
