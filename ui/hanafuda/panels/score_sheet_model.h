#pragma once

#include "ui/hanafuda/table/scene.h"

#include <QAbstractTableModel>

namespace modori::ui {

/// The match's score sheet: a row for each finished round, and a last one for the totals.
class ScoreSheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(const TableScene& scene);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        QStringList cells; ///< Its name, and then one for each seat.
        QString details;

        bool operator==(const Row&) const = default;
    };

    QStringList headings_;
    QList<Row> rows_;
};

} // namespace modori::ui
