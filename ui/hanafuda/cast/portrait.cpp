#include "ui/hanafuda/cast/portrait.h"

#include "ui/look/paint.h"

#include <QSvgRenderer>

#include <array>

namespace modori::ui {

void paintPortrait(QPainter& painter, const QRectF& area, const QString& id, Face face) {
    const char* const mood =
        std::array{"calm", "blink", "glad", "sad", "startled"}[static_cast<std::size_t>(face.mood)];
    const double side = std::min(area.width(), area.height());
    const QString key = QStringLiteral("portrait %1 %2 %3 %4").arg(id, mood).arg(int{face.nods}).arg(int{face.tells});
    paintStamp(painter, centred(area.center(), {side, side}), key, [&](QPainter& stamp, const QRectF& /*square*/) {
        QSvgRenderer picture(":/portraits/" + id + ".svg");
        const auto paintPart = [&](const char* part) {
            if (picture.elementExists(part)) {
                picture.render(&stamp, part, picture.boundsOnElement(part));
            }
        };
        const QRectF box = picture.viewBoxF();
        stamp.scale(side / box.width(), side / box.height());
        paintPart("back");
        stamp.translate(box.center());
        stamp.rotate(face.nods ? -8 : 0);
        stamp.translate(-box.center());
        paintPart("head");
        paintPart(picture.elementExists(mood) ? mood : "calm");
        paintPart(face.tells ? "told" : "tell");
    });
}

Illustration portraitOf(const QString& id, Face face) {
    return [id, face](QPainter& painter, const QRectF& area) { paintPortrait(painter, area, id, face); };
}

} // namespace modori::ui
