#pragma once

#include "ui/play/game_module.h"

class QButtonGroup;
class QLineEdit;

namespace modori::ui {

class GamePicture;

/// A game's options, beside a picture of the start that they give. It remembers the last choices.
class NewGamePage : public QWidget {
    Q_OBJECT

public:
    explicit NewGamePage(const GameModule& module);

    /// The options that the page would open with.
    static Options rememberedOptions(const GameModule& module);

signals:
    void started(const modori::Setup& setup);
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* createForm();
    QWidget* createChooser(qsizetype field);
    QWidget* createTiles(qsizetype field);
    void refreshTiles();
    void choose(qsizetype field, int choice);
    void showPreview();
    void start();

    const GameModule* module_;
    QList<int> chosen_;
    QMap<qsizetype, QButtonGroup*> tiles_; ///< By field.
    QLineEdit* seed_;
    GamePicture* preview_;
};

} // namespace modori::ui
