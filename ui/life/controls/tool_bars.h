#pragma once

#include "ui/life/controls/actions.h"

#include <QFrame>

class QPushButton;

namespace modori::ui {

class LifeEditor;
class LifeSpeed;
class RunControl;

/// A card that floats over the board and keeps the pointer to itself.
class LifeCard : public QFrame {
    Q_OBJECT

public:
    explicit LifeCard(QWidget* board);
};

/// The bars that float over the board: running and looking along the top, editing down the side, and a third for
/// whatever is selected or in hand.
class LifeToolBars : public QObject {
    Q_OBJECT

public:
    /// They show the state of `editor` and `run`, and follow it.
    LifeToolBars(QWidget* board, const LifeEditor& editor, RunControl& run);

    [[nodiscard]] const LifeActions& actions() const { return actions_; }
    [[nodiscard]] LifeSpeed& speed() const { return *speed_; }

    /// Places the bars, and returns how much of the board they cover.
    QMargins layOut();
    /// Where the bar for a selection appears.
    [[nodiscard]] QRect markedBar() const { return marked_->geometry(); }

private:
    void showRunning(bool running);
    void showEditing(const LifeEditor& editor);

    QWidget* board_;
    LifeActions actions_;
    QPushButton* run_;
    LifeSpeed* speed_;
    LifeCard* top_;
    LifeCard* side_;
    LifeCard* marked_;
    QWidget* sideDivider_ = nullptr;
};

} // namespace modori::ui
