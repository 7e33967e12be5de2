#pragma once

#include "core/life/formats/pattern_file.h"
#include "ui/play/job.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>

namespace modori::ui {

/// The pattern files in a folder and those below it, a row each, with the roles of a LifeLibraryModel.
/// A file is read on a worker when its row is first shown.
class LifeFolderModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int mostFiles = 10'000;
    static constexpr std::size_t largestFile = std::size_t{16} << 20U;

    static QStringList endings() { return {"rle", "cells", "lif", "life", "mc", "mcl", "apg", "gz"}; }

    struct Glance {
        std::optional<life::PatternFile> pattern;
        QString trouble; ///< Why it cannot be read, or cannot be taken in hand.
        QString stamp;   ///< Tells this reading of the file from any other.
    };

    using QAbstractListModel::QAbstractListModel;

    /// Empties the list, and fills it a moment later.
    void browse(const QString& folder);
    [[nodiscard]] bool isListing() const { return listing_.busy(); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

    [[nodiscard]] QString pathAt(const QModelIndex& index) const { return paths_.value(index.row()); }
    [[nodiscard]] QModelIndex indexOf(const QString& path) const;
    /// Null until it has been read, which dataChanged then tells. It lasts until the event loop runs again.
    [[nodiscard]] const Glance* glanceAt(const QModelIndex& index) const;
    [[nodiscard]] QPixmap pictureAt(const QModelIndex& index, QSize size) const;

signals:
    /// `whole` is false if there were more files than are listed.
    void listed(bool whole);

private:
    void readNext();

    QString folder_;
    QStringList paths_;
    QCache<int, Glance> glances_{qsizetype{256} << 20U};
    mutable QList<int> wanted_; ///< The last is the one that was asked for most recently.
    Job listing_;
    Job reading_;
};

} // namespace modori::ui
