#pragma once

#include "core/koikoi/cheat.h"
#include "ui/look/motion.h"

#include <QSvgRenderer>
#include <QWidget>

namespace modori::ui {

/// A cheat's face, from resources/portraits/NAME.svg. Its elements are `back`, `head`, `eyes`, `lids` and `tell`, and
/// an unpainted `pivot` about which the tell turns. A gesture is acted once, and then held, so it needs no motion to be
/// seen.
class Portrait : public QWidget {
public:
    explicit Portrait(QWidget* table);

    /// With no cheat it is hidden.
    void present(const koikoi::Cheat* cheat, koikoi::Gesture gesture, bool acted);
    [[nodiscard]] koikoi::Gesture gesture() const { return gesture_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPart(QPainter& painter, const QString& id);

    const koikoi::Cheat* cheat_ = nullptr;
    koikoi::Gesture gesture_ = koikoi::Gesture::None;
    QSvgRenderer picture_;
    Tween acting_{this};
};

} // namespace modori::ui
