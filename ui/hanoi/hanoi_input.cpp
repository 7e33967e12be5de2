#include "ui/hanoi/hanoi_board.h"
#include "ui/look/keys.h"
#include "ui/look/paint.h"

#include <QApplication>
#include <QMouseEvent>

namespace modori::ui {

using hanoi::Peg;

void HanoiBoard::lift(Peg peg) {
    flightClock_.finish();
    if (const auto disc = view().towers.top(peg); disc && question()) {
        held_ = Held{.disc = *disc, .from = peg};
        emit pointedOut(tr("Disc %1").arg(numberOf(*disc)));
    } else {
        makeMove({peg, peg}); // To have the refusal explained.
    }
    update();
}

void HanoiBoard::putOn(Peg peg) {
    flightClock_.finish();
    const Held held = *held_;
    const QPointF letGoAt = discRect(held.disc).center();
    if (peg != held.from) {
        makeMove({held.from, peg});
    }
    // A legal move has brought a new frame by now, and that has emptied the hand.
    if (std::exchange(held_, std::nullopt)) {
        unsetCursor();
        flyToRest(held.disc, {letGoAt});
    }
}

void HanoiBoard::choosePeg(Peg peg) {
    if (held_) {
        putOn(peg);
        return;
    }
    lift(peg);
    if (held_) {
        fly(held_->disc, {geometryNow().restingPlace(held_->disc), geometryNow().perch(peg)});
    }
}

void HanoiBoard::mousePressEvent(QMouseEvent* event) {
    const HanoiLayout layout = geometryNow();
    const Peg peg = layout.pegNearest(event->position().x());
    if (!held_ && mapArea().contains(event->position())) {
        return;
    }
    if (event->button() != Qt::LeftButton || (held_ && held_->from != peg)) {
        if (held_) {
            putOn(event->button() == Qt::LeftButton ? peg : held_->from);
        }
        return;
    }
    const bool wasLifted = held_.has_value();
    if (!wasLifted) {
        lift(peg);
    }
    if (held_) {
        flightClock_.finish();
        const QRectF disc =
            wasLifted ? discRect(held_->disc) : centred(layout.restingPlace(held_->disc), layout.discSize(held_->disc));
        held_->pressedAt = event->position();
        held_->grip = disc.contains(event->position()) ? disc.center() - event->position() : QPointF();
        // Pressed a second time, it is as good as dragged: letting go puts it down.
        held_->draggedTo = wasLifted ? std::optional(disc.center()) : std::nullopt;
    }
}

void HanoiBoard::mouseMoveEvent(QMouseEvent* event) {
    if (!held_ || !held_->pressedAt) {
        const auto top = view().towers.top(geometryNow().pegNearest(event->position().x()));
        setCursor(question() && top && discRect(*top).contains(event->position()) ? Qt::OpenHandCursor
                                                                                  : Qt::ArrowCursor);
        return;
    }
    if (held_->draggedTo ||
        QLineF(*held_->pressedAt, event->position()).length() >= QApplication::startDragDistance()) {
        held_->draggedTo = event->position() + held_->grip;
        setCursor(Qt::ClosedHandCursor);
        update();
    }
}

void HanoiBoard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !held_ || !held_->pressedAt) {
        return;
    }
    mouseMoveEvent(event);
    held_->pressedAt.reset();
    if (held_->draggedTo) {
        putOn(geometryNow().pegNearest(held_->draggedTo->x()));
    } else {
        fly(held_->disc, {geometryNow().restingPlace(held_->disc), geometryNow().perch(held_->from)});
    }
}

void HanoiBoard::keyPressEvent(QKeyEvent* event) {
    const auto peg = std::ranges::find_if(pegKeys_, [event](const QAction* key) { return isPressed(key, *event); }) -
                     pegKeys_.begin();
    if (peg < view().towers.pegCount()) {
        if (!event->isAutoRepeat()) {
            choosePeg(static_cast<Peg>(peg));
        }
    } else if (event->key() == Qt::Key_Escape && held_) {
        putOn(held_->from);
    } else {
        Board::keyPressEvent(event);
    }
}

} // namespace modori::ui
