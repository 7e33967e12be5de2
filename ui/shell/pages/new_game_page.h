#pragma once

#include "ui/look/card_page.h"
#include "ui/shell/pages/option_choices.h"

class QButtonGroup;
class QLineEdit;

namespace modori::ui {

class GamePicture;
class RecordStore;

/// A game's options, beside a picture of the start that they give. It remembers the last choices.
class NewGamePage : public CardPage {
    Q_OBJECT

public:
    /// The choices that give the `preferred` options are made in place of the remembered ones.
    NewGamePage(const GameModule& module, RecordStore& records, const Options& preferred = {});

signals:
    void started(const modori::Setup& setup);
    void joinChosen();
    void choiceMade();

protected:
    void accept() override;

private:
    QWidget* createForm();
    QWidget* createTextLine(qsizetype field);
    QWidget* createChooser(qsizetype field);
    QWidget* createTiles(qsizetype field);
    void refreshTiles();
    void choose(qsizetype field, int choice);
    void showPreview();

    const GameModule* module_;
    RecordStore* records_;
    OptionChoices choices_;
    QMap<qsizetype, QButtonGroup*> tiles_; ///< By field.
    QLineEdit* seed_;
    GamePicture* preview_;
};

} // namespace modori::ui
