#include "ui/look/gallery.h"

#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <QScrollArea>
#include <QStyledItemDelegate>

namespace modori::ui {

namespace {

constexpr int galleryLine = 15;
constexpr int galleryEdge = 7;

class GalleryDelegate : public QStyledItemDelegate {
public:
    explicit GalleryDelegate(Gallery* gallery) : QStyledItemDelegate(gallery), gallery_(gallery) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return gallery_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Gallery::Item& item = gallery_->itemAt(index.row());
        const PainterGuard guard(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        const bool isCurrent = index.row() == gallery_->current();
        const QRectF cell = QRectF(option.rect) - (QMarginsF() + zoomed(2));
        const QColor ring = gallery_->hasFocus() ? theme().ink : theme().selection;
        painter->setPen(isCurrent ? QPen(ring, zoomed(2)) : QPen(Qt::NoPen));
        painter->setBrush(isCurrent || option.state.testFlag(QStyle::State_MouseOver) ? theme().wash : Qt::transparent);
        painter->drawRoundedRect(cell, zoomed(8), zoomed(8));

        QRectF picture = QRectF(option.rect) - (QMarginsF() + zoomed(galleryEdge));
        picture.setBottom(picture.bottom() - gallery_->heightOfWords());
        if (item.picture) {
            const PainterGuard pictureGuard(*painter);
            painter->setOpacity(item.faded ? 0.3 : 1);
            paintStamp(*painter, picture, gallery_->accessibleName() + item.title, item.picture);
        }
        if (!item.sign.isEmpty()) {
            const QRectF seal(cell.right() - zoomed(21), cell.top() + zoomed(2), zoomed(19), zoomed(19));
            painter->setPen(QPen(theme().surface, zoomed(1.5)));
            painter->setBrush(theme().accent);
            painter->drawEllipse(seal);
            painter->setFont(textFont(zoomed(type::caption), QFont::Bold));
            painter->setPen(theme().onAccent);
            painter->drawText(seal, Qt::AlignCenter, item.sign);
        }

        QRectF row(cell.left(), picture.bottom(), cell.width(), zoomed(galleryLine));
        for (bool isTitle = true; const QString& text : QStringList(item.title) + item.lines) {
            const QFont::Weight weight = isTitle ? QFont::DemiBold : QFont::Normal;
            painter->setFont(textFont(zoomed(isTitle ? type::body - 1 : type::caption - 1), weight));
            if (painter->fontMetrics().horizontalAdvance(text) > row.width() - 4) {
                painter->setFont(textFont(zoomed(type::caption - 2), weight));
            }
            painter->setPen(std::exchange(isTitle, false) && !item.faded ? theme().ink : theme().muted);
            painter->drawText(row, Qt::AlignCenter,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, qFloor(row.width())));
            row.translate(0, row.height());
        }
    }

private:
    const Gallery* gallery_;
};

} // namespace

Gallery::Gallery(const QString& name, int columns, double pictureShare, int lines)
    : columns_(columns), pictureShare_(pictureShare), lines_(lines) {
    Zoom::leaveAlone(this);
    setObjectName("gallery");
    setAccessibleName(name);
    setModel(&model_);
    setItemDelegate(new GalleryDelegate(this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(&zoom(), &Zoom::changed, this, &Gallery::fitCells);
}

void Gallery::showItems(QList<Item> items) {
    items_ = std::move(items);
    model_.setColumnCount(1);
    model_.setRowCount(static_cast<int>(items_.size()));
    for (int row = 0; const Item& item : std::as_const(items_)) {
        const QModelIndex index = model_.index(row++, 0);
        model_.setData(index, item.title);
        model_.setData(index, item.lines.join(", "), Qt::AccessibleDescriptionRole);
    }
    fitCells();
    viewport()->update();
}

int Gallery::heightOfWords() const {
    return (1 + lines_) * zoomed(galleryLine);
}

void Gallery::fitCells() {
    const int across = std::max(1, (width() - 2) / columns_);
    setGridSize({across, qRound(across * pictureShare_) + heightOfWords() + zoomed(2 * galleryEdge)});
    setFixedHeight((gridSize().height() * ((model_.rowCount() + columns_ - 1) / columns_)) + 2);
}

void Gallery::resizeEvent(QResizeEvent* event) {
    fitCells();
    QListView::resizeEvent(event);
}

// It never scrolls itself, but the page that it is on may.
void Gallery::currentChanged(const QModelIndex& now, const QModelIndex& before) {
    QListView::currentChanged(now, before);
    for (QWidget* outer = parentWidget(); outer != nullptr && isVisible(); outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            const QPoint centre = viewport()->mapTo(area->widget(), visualRect(now).center());
            area->ensureVisible(centre.x(), centre.y(), 0, gridSize().height() / 2);
        }
    }
    if (now.isValid()) {
        emit chosen(now.row());
    }
}

} // namespace modori::ui
