#pragma once

#include "ui/board/game_module.h"

class QGridLayout;
class QLabel;
class QPushButton;

namespace modori::ui {

class GameStore;

/// Where a family's tile on the home screen leads: a tile for each of its games. Escape goes back.
class FamilyPage : public QWidget {
    Q_OBJECT

public:
    FamilyPage(const GameStore& store, const QList<const GameModule*>& games, const QList<QAction*>& shortcuts = {});

signals:
    void continueChosen(const modori::ui::GameModule& module);
    void newGameChosen(const modori::ui::GameModule& module);
    void homeChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* heading_;
    QPushButton* back_;
    QLabel* title_;
    QLabel* gloss_;
    QLabel* tagline_;
    QGridLayout* grid_;
};

} // namespace modori::ui
