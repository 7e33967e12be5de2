#pragma once

#include "core/life/formats/pattern_file.h"
#include "core/life/states/family.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QSortFilterProxyModel;

namespace modori::ui {

class LifeFolderModel;
class LifeLibraryList;
class LifeLibraryModel;
class LifeShelfChooser;
class LifeStampBar;

/// The classic patterns, the player's stamps or a folder of files, to search, read about and take to the board.
class LifeLibraryPanel : public QWidget {
    Q_OBJECT

public:
    LifeLibraryPanel();

    [[nodiscard]] QSize sizeHint() const override;

    /// To the first of the classics that is for this rule, if any is.
    void turnTo(const life::AnyRule& rule);
    /// Turns to the stamps, with this new one chosen and ready to be named.
    void showStamp(const QString& path);

signals:
    /// By a click or by Enter.
    void picked(const modori::life::PatternFile& pattern);
    /// At every move of a drag, wherever the pointer is. Every drag ends with dropped().
    void dragged(const modori::life::PatternFile& pattern, QPoint global);
    void dropped(QPoint global);
    /// The player wants a new game that starts with it.
    void opened(const modori::life::PatternFile& pattern);
    void stampRequested();
    void remarked(const QString& text);
    /// The player has done with typing.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* createDetails();
    void search(const QString& words);
    void showCurrent();
    void showFile(const QModelIndex& index);
    [[nodiscard]] QString whyEmpty() const;
    /// `chosen` is the path of the file to make current, if any.
    void showShelf(const QString& chosen = {});
    void showListing(bool whole);
    void fitDetails();

    LifeLibraryModel* classics_;
    LifeFolderModel* files_;
    LifeShelfChooser* shelves_;
    QSortFilterProxyModel* matches_;
    QLineEdit* searchField_;
    LifeLibraryList* list_;
    QLabel* description_;
    QLabel* credit_;
    QLabel* preview_;
    QPushButton* open_;
    LifeStampBar* stampBar_;
    QString awaitedFile_;
    bool awaitsName_ = false;
    bool fitsInHand_ = false;
    /// Kept so that every signal of a drag carries the same storage.
    life::PatternFile current_;
};

} // namespace modori::ui
