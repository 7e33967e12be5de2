#pragma once

#include <QColor>
#include <QPainter>

#include <functional>

/// The strokes that give every board the same hand.
namespace modori::ui {

QColor withAlpha(QColor colour, double alpha);
QColor mixed(const QColor& from, const QColor& to, double share);

/// WCAG's ratio, from 1 to 21.
double contrast(const QColor& one, const QColor& other);

/// Near-black or near-white, whichever reads better on the colour.
QColor inkOn(const QColor& background);

/// Fills with the theme's paper and its fibres.
void paintPaper(QPainter& painter, const QRectF& area);

/// The soft shadow of a rounded shape that is `height` pixels above the table.
void paintShadow(QPainter& painter, const QRectF& shape, double radius, double height);

void paintArrow(QPainter& painter, const QPainterPath& path, const QColor& colour, double width);

/// A dashed ring around what a reason speaks of. Its pale edge lets it show on any colour.
void paintMarkRing(QPainter& painter, const QRectF& shape, double radius, double width);

/// Paints something that is costly and often the same from a picture of it, at the nearest whole pixel of the device.
/// The key and the size must tell all its looks apart. `paint` is given the rectangle to fill.
void paintStamp(QPainter& painter, const QRectF& area, const QString& key,
                const std::function<void(QPainter&, const QRectF&)>& paint);

/// A rectangle given by its centre.
QRectF centred(QPointF centre, QSizeF size);

/// Restores the painter when it goes out of scope.
class PainterGuard {
public:
    explicit PainterGuard(QPainter& painter) : painter_(&painter) { painter.save(); }
    ~PainterGuard() { painter_->restore(); }
    Q_DISABLE_COPY_MOVE(PainterGuard)

private:
    QPainter* painter_;
};

} // namespace modori::ui
