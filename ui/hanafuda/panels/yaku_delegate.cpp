#include "ui/hanafuda/panels/yaku_delegate.h"

#include "ui/hanafuda/cards/card_art.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <QAbstractItemView>

namespace modori::ui {

namespace {

constexpr int yakuTitleHeight = 26;
constexpr int yakuEdge = 8;

bool isUrgent(const YakuProgressModel::Line& line) {
    using enum hanafuda::YakuStatus;
    return line.status == Made || (line.status == Open && line.missing == 1);
}

QFont fontOf(const YakuProgressModel::Line& line) {
    return textFont(zoomed(type::caption), isUrgent(line) ? QFont::DemiBold : QFont::Normal);
}

QColor colourOf(const YakuProgressModel::Line& line) {
    if (line.status == hanafuda::YakuStatus::Made) {
        return theme().accent;
    }
    return isUrgent(line) ? theme().selection : theme().muted;
}

} // namespace

YakuDelegate::YakuDelegate(const YakuProgressModel& model, QAbstractItemView* list)
    : QStyledItemDelegate(list), model_(&model), list_(list) {}

QRect YakuDelegate::wordsOf(const YakuProgressModel::Line& line) const {
    int names = 0;
    for (const QString& player : line.player.isEmpty() ? QStringList() : model_->players()) {
        const int width = QFontMetrics(textFont(zoomed(type::caption), QFont::DemiBold)).horizontalAdvance(player);
        names = std::clamp(width + zoomed(spacing::small), names, zoomed(76));
    }
    // The scroll bar's room is left free whether or not it is there, or its coming would change the rows' heights.
    const QRect room(names, 0, list_->width() - names - zoomed(yakuEdge + 16), 0);
    return room.adjusted(0, 0, 0,
                         QFontMetrics(fontOf(line)).boundingRect(room, Qt::TextWordWrap, line.words).height() + 1);
}

QSize YakuDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    int height = zoomed(yakuTitleHeight + spacing::small);
    for (const auto& line : model_->rowAt(index.row()).lines) {
        height += wordsOf(line).height();
    }
    return {1, height};
}

void YakuDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const YakuProgressModel::Row& row = model_->rowAt(index.row());
    const PainterGuard guard(*painter);
    painter->setPen(theme().line);
    painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());

    QRect title = option.rect.adjusted(zoomed(yakuEdge), zoomed(spacing::tight), -zoomed(spacing::tight), 0);
    title.setHeight(zoomed(yakuTitleHeight));
    QPoint corner = title.bottomLeft();
    if (!row.value.isEmpty()) {
        painter->setFont(textFont(zoomed(type::caption), QFont::Bold));
        const QRectF pill(title.left(), title.center().y() - zoomed(8), zoomed(row.value.size() > 2 ? 29 : 23),
                          zoomed(18));
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme().wash);
        painter->drawRoundedRect(pill, zoomed(5), zoomed(5));
        painter->setPen(theme().accent);
        painter->drawText(pill, Qt::AlignCenter, row.value);
        title.setLeft(qRound(pill.right()) + zoomed(5));
    }
    painter->setFont(textFont(zoomed(type::body - 1), QFont::DemiBold));
    painter->setPen(row.value.isEmpty() ? theme().muted : theme().ink);
    painter->drawText(title, Qt::AlignVCenter, row.name);
    const int room = title.width() - painter->fontMetrics().horizontalAdvance(row.name) - zoomed(spacing::tight);
    if (const int width = std::min(room, zoomed(row.cards.size() * 17)); width >= zoomed(24)) {
        paintCardRow(*painter, row.cards, QRectF(title.right() - width, title.top(), width, title.height() - 1));
    }
    for (const auto& line : row.lines) {
        const QRect words = wordsOf(line).translated(corner);
        painter->setPen(colourOf(line));
        painter->setFont(fontOf(line));
        const int names = words.left() - corner.x();
        painter->drawText(QRect(corner, QSize(names, words.height())),
                          painter->fontMetrics().elidedText(line.player, Qt::ElideRight, names - 2));
        painter->drawText(words, Qt::TextWordWrap, line.words);
        corner.ry() += words.height();
    }
}

} // namespace modori::ui
