#pragma once

#include "ui/look/illustration.h"

#include <QListView>
#include <QStandardItemModel>

namespace modori::ui {

/// Pictures with a few words under each, of which one is current. The arrow keys move among them.
class Gallery : public QListView {
    Q_OBJECT

public:
    struct Item {
        Illustration picture;
        QString title;
        QStringList lines;
        QString sign;       ///< Such as a tick, in its corner.
        bool faded = false; ///< It is not to be had yet.
    };

    /// Every cell has room for a picture of that share of its width, the title and `lines` more. It is as tall as all
    /// its rows.
    Gallery(const QString& name, int columns, double pictureShare, int lines);

    /// The current place stays.
    void showItems(QList<Item> items);
    [[nodiscard]] const Item& itemAt(int index) const { return items_[index]; }
    [[nodiscard]] int current() const { return currentIndex().row(); }
    void setCurrent(int index) { setCurrentIndex(model_.index(index, 0)); }
    [[nodiscard]] int heightOfWords() const;

signals:
    void chosen(int index);

protected:
    void currentChanged(const QModelIndex& now, const QModelIndex& before) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCells();

    QStandardItemModel model_;
    QList<Item> items_;
    int columns_;
    double pictureShare_;
    int lines_;
};

} // namespace modori::ui
