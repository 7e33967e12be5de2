#include "ui/hanafuda/panels/score_sheet_model.h"

#include "ui/hanafuda/table/table_words.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"
#include "ui/preferences/language.h"

#include <QLocale>

namespace modori::ui {

void ScoreSheetModel::show(const TableScene& scene) {
    const hanafuda::Seats seats = scene.table.seats();
    QList<Row> rows;
    const auto addRow = [&](const QString& name, const QString& details, const auto& cellOf) {
        Row& row = rows.emplaceBack(Row{{name}, details});
        std::ranges::transform(seats, std::back_inserter(row.cells), cellOf);
    };
    if (scene.startingPoints != 0) {
        addRow(tr("Start"), {}, [&](Seat) { return TableWords::number(scene.startingPoints); });
    }
    for (int number = 1; const RoundSummary& round : scene.rounds) {
        const int month = static_cast<int>(scene.table.naming.monthOfRound(number++)) + 1;
        addRow(QLocale(currentLanguage()).monthName(month, QLocale::ShortFormat),
               round.details.isEmpty() ? tr("Nobody scored.") : round.details.join('\n'), [&](Seat seat) {
                   return round.changes[seat] == 0 ? QStringLiteral("·") : TableWords::change(round.changes[seat]);
               });
    }
    addRow(tr("Total"), {}, [&](Seat seat) { return TableWords::number(scene.table.points[seat]); });
    if (rows != rows_) {
        beginResetModel();
        headings_ = {QString()};
        for (const Seat seat : seats) {
            // The columns of three or four are narrow, so a name takes a line for each of its words.
            headings_ << QString(scene.nameAt(seat)).replace(' ', seats.size() > 2 ? '\n' : ' ');
        }
        rows_ = std::move(rows);
        endResetModel();
    }
}

int ScoreSheetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ScoreSheetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(headings_.size());
}

QVariant ScoreSheetModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rows_[index.row()];
    switch (role) {
    case Qt::DisplayRole: return row.cells[index.column()];
    case Qt::ToolTipRole: return row.details.isEmpty() ? QVariant() : plainToolTip(row.details);
    case Qt::TextAlignmentRole: return static_cast<int>(Qt::AlignCenter);
    case Qt::FontRole:
        return textFont(zoomed(columnCount() > 3 ? type::caption : type::body),
                        index.row() == rowCount() - 1 ? QFont::Bold : QFont::Normal);
    default: return {};
    }
}

QVariant ScoreSheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::FontRole && columnCount() > 3) {
        return textFont(zoomed(type::caption - 1));
    }
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings_.value(section) : QVariant();
}

} // namespace modori::ui
