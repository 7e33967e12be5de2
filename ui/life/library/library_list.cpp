#include "ui/life/library/library_list.h"

#include "ui/life/library/library_model.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <QApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QStyledItemDelegate>

#include <utility>

namespace modori::ui {
namespace {

class LifeLibraryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return LifeLibraryModel::thumbnailSize.grownBy(QMargins() + margin) * zoom().factor();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PainterGuard guard(*painter);
        paintBackground(*painter, option);
        QRect area = zoomInto(*painter, option.rect).adjusted(spacing::small, margin, 0, -margin);
        painter->drawPixmap(area.topLeft(), index.data(Qt::DecorationRole).value<QPixmap>());
        area.setLeft(area.left() + LifeLibraryModel::thumbnailSize.width() + spacing::small);
        area.adjust(0, -2, 0, 2);

        const auto write = [&](int role, Qt::Alignment alignment) {
            const QString text = index.data(role).toString();
            painter->drawText(area, alignment.toInt(),
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
        };
        painter->setFont(textFont(type::body - 1, QFont::DemiBold));
        painter->setPen(option.state.testFlag(QStyle::State_Selected) ? theme().selection : theme().ink);
        write(Qt::DisplayRole, Qt::AlignTop);
        painter->setFont(textFont(type::caption));
        painter->setPen(theme().muted);
        write(LifeLibraryModel::KindRole, Qt::AlignVCenter);
        write(LifeLibraryModel::ClaimRole, Qt::AlignBottom);
    }

private:
    static constexpr int margin = 6;

    static void paintBackground(QPainter& painter, const QStyleOptionViewItem& option) {
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter.fillRect(option.rect, theme().wash);
        }
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter.fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme().selection);
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter.setPen(theme().selection);
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
    }
};

bool picksFromLibrary(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

bool movesThroughLibrary(const QKeyEvent& event) {
    return QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Home, Qt::Key_End}.contains(
        event.key());
}

} // namespace

LifeLibraryList::LifeLibraryList() {
    setItemDelegate(new LifeLibraryDelegate(this));
    setUniformItemSizes(true);
    // After a click the keys stay with the board, where they turn and flip the pattern.
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
}

bool LifeLibraryList::event(QEvent* event) {
    // While the list has the focus, its keys come before the window's shortcuts.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        if (key != nullptr && (picksFromLibrary(*key) || movesThroughLibrary(*key))) {
            event->accept();
            return true;
        }
    }
    return QListView::event(event);
}

void LifeLibraryList::keyPressEvent(QKeyEvent* event) {
    if (!picksFromLibrary(*event)) {
        QListView::keyPressEvent(event);
    } else if (currentIndex().isValid()) {
        emit picked();
    }
}

void LifeLibraryList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton && index.isValid()) {
        setCurrentIndex(index);
        gesture_ = Gesture::Pressed;
        pressedAt_ = event->position().toPoint();
    }
}

void LifeLibraryList::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void LifeLibraryList::mouseMoveEvent(QMouseEvent* event) {
    const int travelled = (event->position().toPoint() - pressedAt_).manhattanLength();
    if (gesture_ == Gesture::Pressed && travelled >= QApplication::startDragDistance()) {
        gesture_ = Gesture::Dragging;
        viewport()->setCursor(Qt::ClosedHandCursor);
    }
    if (gesture_ == Gesture::Dragging) {
        carryThumbnailTo(event->globalPosition().toPoint());
        emit dragged(event->globalPosition().toPoint());
    }
}

void LifeLibraryList::carryThumbnailTo(QPoint global) {
    if (carried_ == nullptr) {
        carried_ = new QLabel(parentWidget());
        carried_->setAttribute(Qt::WA_TransparentForMouseEvents);
        carried_->setProperty("role", "carried");
        carried_->setPixmap(currentIndex().data(Qt::DecorationRole).value<QPixmap>());
        carried_->adjustSize();
    }
    const QPoint point = parentWidget()->mapFromGlobal(global);
    carried_->move(point - carried_->rect().center());
    carried_->setVisible(parentWidget()->rect().contains(point));
}

void LifeLibraryList::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    viewport()->unsetCursor();
    delete std::exchange(carried_, nullptr);
    const Gesture finished = std::exchange(gesture_, Gesture::None);
    if (finished == Gesture::Pressed) {
        emit picked();
    } else if (finished == Gesture::Dragging) {
        emit dropped(event->globalPosition().toPoint());
    }
}

} // namespace modori::ui
