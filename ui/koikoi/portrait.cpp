#include "ui/koikoi/portrait.h"

#include "ui/look/paint.h"
#include "ui/look/widgets.h"

#include <cmath>
#include <numbers>

namespace modori::ui {

using koikoi::Gesture;

Portrait::Portrait(QWidget* table) : QWidget(table) {
    setObjectName("scenery");
    hide();
}

void Portrait::present(const koikoi::Cheat* cheat, Gesture gesture, bool acted) {
    setVisible(cheat != nullptr);
    if (cheat == nullptr) {
        return;
    }
    if (std::exchange(cheat_, cheat) != cheat) {
        picture_.load(":/portraits/" + QString::fromUtf8(cheat->name) + ".svg");
        setAccessibleName(translated(cheat->title));
        setToolTip(plainToolTip(translated(cheat->reputation)));
    }
    gesture_ = gesture;
    setAccessibleDescription(translated(cheat->describe(gesture).value_or(Message())));
    acting_.run(Milliseconds(acted && gesture != Gesture::None ? 1500 : 0));
}

void Portrait::paintPart(QPainter& painter, const QString& id) {
    picture_.render(&painter, id, picture_.boundsOnElement(id));
}

void Portrait::paintEvent(QPaintEvent* /*event*/) {
    const double progress = acting_.progress();
    const double amount = progress + (0.6 * (1 - progress) * std::sin(progress * 5 * std::numbers::pi));
    const auto turnAbout = [](QPainter& painter, QPointF pivot, double degrees) {
        painter.translate(pivot);
        painter.rotate(degrees);
        painter.translate(-pivot);
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(width() / picture_.viewBoxF().width(), height() / picture_.viewBoxF().height());
    paintPart(painter, "back");
    turnAbout(painter, picture_.viewBoxF().center(), gesture_ == Gesture::Nod ? -6 * amount : 0);
    paintPart(painter, "head");
    paintPart(painter, gesture_ == Gesture::Blink && amount > 0.4 ? "lids" : "eyes");
    turnAbout(painter, picture_.boundsOnElement("pivot").center(), gesture_ == Gesture::Tell ? 17 * amount : 0);
    paintPart(painter, "tell");
}

} // namespace modori::ui
