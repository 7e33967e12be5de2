#pragma once

#include <QObject>
#include <QRect>

class QPainter;
class QWidget;

namespace modori::ui {

/// How much larger than in a small window the type and the distances around the boards are. Widgets are built at their
/// plain sizes: each is enlarged as it is polished, and again whenever the zoom changes. So only what is painted by
/// hand, or is set later, has to ask. A change also brings each a resize event, for the sizes that it sets there.
class Zoom : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] double factor() const { return factor_; }
    void fitTo(QSize window);
    /// For a widget that sets the sizes of itself and its children from the room that it has.
    static void leaveAlone(QWidget* widget);

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    double factor_ = 1;
};

Zoom& zoom();

inline int zoomed(double pixels) {
    return qRound(pixels * zoom().factor());
}

inline int unzoomed(double pixels) {
    return qRound(pixels / zoom().factor());
}

/// Scales the painter, so that `area` can be painted at plain sizes. Returns the rectangle that then stands for it.
QRect zoomInto(QPainter& painter, const QRect& area);

} // namespace modori::ui
