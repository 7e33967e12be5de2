#include "ui/hanafuda/panels/yaku_progress_model.h"

#include "ui/look/widgets.h"

namespace modori::ui {

void YakuProgressModel::show(QList<Row> rows) {
    players_.clear();
    for (const Line& line : rows.value(0).lines) {
        players_ << line.player;
    }
    using enum hanafuda::YakuStatus;
    QStringList gone;
    rows.removeIf([&gone](const Row& row) {
        const bool isGone = std::ranges::none_of(
            row.lines, [](const Line& line) { return line.status == Made || line.status == Open; });
        gone << (isGone ? QStringList(row.name) : QStringList());
        return isGone;
    });
    for (Row& row : rows) {
        // The viewer is also told of a yaku that is left to the others.
        const Line own = row.lines.first();
        row.lines.removeIf([](const Line& line) { return !line.begun && line.status != Made; });
        if (own.status == Impossible && row.lines.isEmpty()) {
            row.lines << own;
        }
    }
    if (!gone.isEmpty()) {
        rows.append({.name = tr("Out of play"), .lines = {{.words = gone.join(tr("; ")), .status = Impossible}}});
    }
    if (rows.size() == rows_.size()) {
        rows_ = std::move(rows);
        emit dataChanged(index(0), index(rowCount() - 1));
    } else {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }
}

int YakuProgressModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant YakuProgressModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rows_[index.row()];
    QStringList lines{row.name};
    if (role == Qt::DisplayRole) {
        return lines.first();
    }
    if (!row.value.isEmpty()) {
        lines << tr("Worth %1").arg(row.value);
    }
    for (const Line& line : row.lines) {
        lines << (line.player.isEmpty() ? line.words : tr("%1: %2").arg(line.player, line.words));
    }
    if (role == Qt::AccessibleTextRole) {
        return lines.join('\n');
    }
    return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n')) : QVariant();
}

} // namespace modori::ui
