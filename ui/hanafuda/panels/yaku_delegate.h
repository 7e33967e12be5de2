#pragma once

#include "ui/hanafuda/panels/yaku_progress_model.h"

#include <QStyledItemDelegate>

namespace modori::ui {

/// Draws a row of the Yaku panel: its value, name and cards, and a line for each player who is on the way to it.
class YakuDelegate : public QStyledItemDelegate {
public:
    YakuDelegate(const YakuProgressModel& model, QAbstractItemView* list);

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// Where a line's words go, from the top left of its row's lines.
    [[nodiscard]] QRect wordsOf(const YakuProgressModel::Line& line) const;

    const YakuProgressModel* model_;
    const QAbstractItemView* list_;
};

} // namespace modori::ui
