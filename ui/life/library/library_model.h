#pragma once

#include "core/life/library/catalogue.h"

#include <QAbstractListModel>
#include <QPixmap>

namespace modori::ui {

/// The catalogue of patterns, a row each. A row shows the name, and its decoration is a thumbnail.
class LifeLibraryModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// All are plain text. SearchRole is everything by which a pattern can be found.
    enum Role : std::uint16_t { KindRole = Qt::UserRole, ClaimRole, DescriptionRole, CreditRole, SearchRole };

    static constexpr QSize thumbnailSize{48, 42};

    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

    [[nodiscard]] static life::PatternFile patternAt(const QModelIndex& index);

private:
    static QString creditOf(const life::library::Entry& entry);
    [[nodiscard]] static QPixmap thumbnailAt(const QModelIndex& index);
};

} // namespace modori::ui
