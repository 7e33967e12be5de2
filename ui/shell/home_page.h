#pragma once

#include "ui/shell/game_tile.h"

namespace modori::ui {

/// The first screen: the name, and a tile for each game.
class HomePage : public QWidget {
    Q_OBJECT

public:
    explicit HomePage(const GameStore& store);

signals:
    void continueChosen(const modori::ui::GameModule& module);
    void newGameChosen(const modori::ui::GameModule& module);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const GameStore* store_;
    QList<GameTile*> tiles_;
};

} // namespace modori::ui
