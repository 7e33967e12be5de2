#include "ui/look/zoom.h"

#include <QAbstractButton>
#include <QApplication>
#include <QHeaderView>
#include <QLayout>
#include <QListView>
#include <QPainter>
#include <QPointer>
#include <QResizeEvent>
#include <QTableView>

#include <algorithm>
#include <cmath>

namespace modori::ui {

namespace {

constexpr const char* ownSizesProperty = "setsOwnSizes";
constexpr const char* appliedZoomProperty = "appliedZoom";

bool setsOwnSizes(const QWidget* widget) {
    return widget != nullptr && (widget->property(ownSizesProperty).toBool() || setsOwnSizes(widget->parentWidget()));
}

/// From one zoom to another. It goes by way of the plain size, so that rounding never adds up.
class Rescaling {
public:
    Rescaling(double from, double to) : from_(from), to_(to) {}

    void apply(QWidget& widget) const {
        // A font that is not its own is the application's, or a smaller one from the style sheet. A larger one has come
        // down from a parent that is zoomed already.
        QFont font = widget.font();
        const int pixels = font.pixelSize();
        font.setPixelSize(std::max(1, widget.testAttribute(Qt::WA_SetFont)
                                          ? of(pixels)
                                          : Rescaling(1, to_).of(std::min(pixels, QApplication::font().pixelSize()))));
        widget.setFont(font);
        if (auto* button = qobject_cast<QAbstractButton*>(&widget)) {
            button->setIconSize(of(button->iconSize()));
        } else if (auto* table = qobject_cast<QTableView*>(&widget)) {
            applyToCells(*table);
        } else if (auto* view = qobject_cast<QListView*>(&widget)) {
            view->setIconSize(of(view->iconSize().isValid() ? view->iconSize() : QSize(16, 16)));
        }
        if (!widget.inherits("QMainWindow")) {
            const QSize least = of(widget.minimumSize());
            widget.setMaximumSize(of(widget.maximumSize()));
            widget.setMinimumSize(least);
        }
        if (QLayout* layout = widget.layout()) {
            apply(*layout);
        }
    }

private:
    [[nodiscard]] int of(int pixels) const {
        return pixels <= 1 || pixels == QWIDGETSIZE_MAX ? pixels : qRound(qRound(pixels / from_) * to_);
    }
    [[nodiscard]] QSize of(QSize size) const { return {of(size.width()), of(size.height())}; }

    // With the table, because its headers are polished before they have their sizes.
    void applyToCells(QTableView& table) const {
        table.verticalHeader()->setDefaultSectionSize(of(table.verticalHeader()->defaultSectionSize()));
        QHeaderView& header = *table.horizontalHeader();
        for (int column = 0; column < header.count(); ++column) {
            if (header.sectionResizeMode(column) == QHeaderView::Interactive) {
                header.resizeSection(column, of(header.sectionSize(column)));
            }
        }
    }

    // The inner layouts come first, since they may take their spacing from this one.
    void apply(QLayout& layout) const {
        for (int index = 0; index < layout.count(); ++index) {
            QLayoutItem* item = layout.itemAt(index);
            if (item->layout() != nullptr) {
                apply(*item->layout());
            } else if (QSpacerItem* gap = item->spacerItem()) {
                const QSize size = of(gap->sizeHint());
                gap->changeSize(size.width(), size.height(), gap->sizePolicy().horizontalPolicy(),
                                gap->sizePolicy().verticalPolicy());
            }
        }
        const QMargins edge = layout.contentsMargins();
        layout.setContentsMargins(of(edge.left()), of(edge.top()), of(edge.right()), of(edge.bottom()));
        if (layout.spacing() > 1) {
            layout.setSpacing(of(layout.spacing()));
        }
    }

    double from_;
    double to_;
};

// Each remembers its own zoom, because a widget may be polished more than once.
void bringTo(double factor, QWidget& widget) {
    const double applied = std::max(1.0, widget.property(appliedZoomProperty).toDouble());
    if (applied != factor && !setsOwnSizes(&widget)) {
        widget.setProperty(appliedZoomProperty, factor);
        Rescaling(applied, factor).apply(widget);
    }
}

void repeatResize(QWidget& widget) {
    if (widget.isVisible()) {
        QResizeEvent event(widget.size(), widget.size());
        QApplication::sendEvent(&widget, &event);
    } else {
        widget.setAttribute(Qt::WA_PendingResizeEvent);
    }
}

} // namespace

// In steps, because a change restyles every widget.
void Zoom::fitTo(QSize window) {
    const double room = std::min(window.width() / 1240.0, window.height() / 660.0);
    const double before = std::exchange(factor_, std::clamp(std::floor(room * 4) / 4, 1.0, 4.0));
    if (before == factor_) {
        return;
    }
    factor_ > 1 ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
    const QWidgetList all = QApplication::allWidgets();
    const QList<QPointer<QWidget>> widgets(all.begin(), all.end());
    for (QWidget* widget : widgets) {
        if (widget != nullptr && widget->testAttribute(Qt::WA_WState_Polished)) {
            bringTo(factor_, *widget);
        }
    }
    emit changed();
    for (QWidget* widget : widgets) {
        if (widget != nullptr && !widget->isWindow()) {
            repeatResize(*widget);
        }
    }
}

void Zoom::leaveAlone(QWidget* widget) {
    widget->setProperty(ownSizesProperty, true);
}

bool Zoom::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Polish && watched->isWidgetType()) {
        bringTo(factor_, *static_cast<QWidget*>(watched));
    }
    return false;
}

QRect zoomInto(QPainter& painter, const QRect& area) {
    painter.translate(area.topLeft());
    painter.scale(zoom().factor(), zoom().factor());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    return {QPoint(), area.size() / zoom().factor()};
}

Zoom& zoom() {
    static Zoom instance;
    return instance;
}

} // namespace modori::ui
