#include "tests/rugged/monkey.h"

#include "ui/network/join_page.h"
#include "ui/timeline/timeline_slider.h"

#include <QApplication>
#include <QWheelEvent>
#include <QWindow>

namespace modori::test {

Monkey::Monkey(TestWindow& ui, std::uint32_t seed) : ui_(&ui), random_(seed) {
    // A tool button's menu runs a loop of its own, in which the monkey would wait for ever.
    QObject::connect(&rescuer_, &QTimer::timeout, [] {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
    });
}

void Monkey::act() {
    rescuer_.start(100);
    backOut();
    const int choice = below(100);
    if (choice < 30) {
        mouse(QTest::MouseClick, anyPoint(), below(8) == 0 ? Qt::RightButton : Qt::LeftButton);
    } else if (choice < 32) {
        mouse(QTest::MouseDClick, anyPoint());
    } else if (choice < 50) {
        const QPoint from = anyPoint();
        drag(from, anyPoint());
    } else if (choice < 85) {
        pressKey();
    } else if (choice < 89) {
        turnWheel();
    } else if (choice < 98) {
        scrub();
    } else {
        const int width = 600 + below(800);
        ui_->window().showNormal();
        ui_->window().resize(width, 400 + below(600));
    }
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    rescuer_.stop();
}

void Monkey::letGo() {
    while (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    backOut();
    mouse(QTest::MouseRelease, {1, 1});
}

void Monkey::backOut() {
    while (QWidget* dialog = QApplication::activeModalWidget()) {
        dialog->close();
    }
    for (ui::JoinPage* page : ui_->window().findChildren<ui::JoinPage*>()) {
        if (page->isVisible()) {
            QTest::keyClick(page, Qt::Key_Escape);
        }
    }
    if (!ui_->window().isActiveWindow() || !ui_->window().isVisible()) {
        ui_->window().show();
        ui_->window().activateWindow();
        QApplication::processEvents();
    }
}

QWidget& Monkey::frontWindow() const {
    QWidget* popup = QApplication::activePopupWidget();
    return popup != nullptr ? *popup : ui_->window();
}

QPoint Monkey::pointIn(const QWidget& widget) {
    const int x = below(std::max(1, widget.width()));
    return widget.mapTo(widget.window(), QPoint(x, below(std::max(1, widget.height()))));
}

// Points that are spread evenly would seldom hit a card or a button.
QPoint Monkey::anyPoint() {
    const int choice = below(4);
    if (&frontWindow() != &ui_->window() || choice == 0) {
        return pointIn(frontWindow());
    }
    if (choice > 1 && ui_->window().gamePage() != nullptr && ui_->board().isVisible() && ui_->board().hasFrame()) {
        const QList<ui::BoardPart> parts = ui_->board().parts();
        const QPoint centre = parts[below(parts.size())].area.center().toPoint();
        return choice == 2 ? ui_->board().mapTo(&ui_->window(), centre) : pointIn(ui_->board());
    }
    QList<QWidget*> widgets = ui_->window().findChildren<QWidget*>();
    widgets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return pointIn(*widgets[below(widgets.size())]);
}

Qt::KeyboardModifiers Monkey::anyModifiers() {
    constexpr std::array modifiers{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
    Qt::KeyboardModifiers held;
    for (const Qt::KeyboardModifier modifier : modifiers) {
        held.setFlag(modifier, below(modifier == Qt::AltModifier ? 30 : 7) == 0);
    }
    return held;
}

void Monkey::mouse(QTest::MouseAction action, QPoint point, Qt::MouseButton button) {
    backOut();
    const QWidget& front = frontWindow();
    const QPoint inside(std::clamp(point.x(), 1, front.width() - 1), std::clamp(point.y(), 1, front.height() - 1));
    QTest::mouseEvent(action, front.windowHandle(), action == QTest::MouseMove ? Qt::NoButton : button, {}, inside);
}

// Some drags are left unfinished, so that whatever comes next interrupts them.
void Monkey::drag(QPoint from, QPoint to) {
    mouse(QTest::MousePress, from);
    mouse(QTest::MouseMove, (from + to) / 2);
    mouse(QTest::MouseMove, to);
    if (below(5) != 0) {
        mouse(QTest::MouseRelease, to);
    }
}

void Monkey::pressKey() {
    static constexpr std::array common{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down, Qt::Key_Return,
                                       Qt::Key_Return, Qt::Key_Escape, Qt::Key_Space, Qt::Key_Tab,  Qt::Key_1,
                                       Qt::Key_2,      Qt::Key_3,      Qt::Key_Home,  Qt::Key_End,  Qt::Key_Delete};
    const std::array choices{static_cast<int>(common[below(common.size())]), Qt::Key_A + below(26),
                             Qt::Key_Space + below(Qt::Key_At - Qt::Key_Space), Qt::Key_F1 + below(12)};
    const auto key = static_cast<Qt::Key>(choices[std::array{0, 0, 0, 0, 0, 1, 1, 1, 2, 3}[below(10)]]);
    // Sent to the main window, which hands it to any menu that is open.
    QTest::keyClick(ui_->window().windowHandle(), key, anyModifiers());
}

void Monkey::turnWheel() {
    const QPoint point = anyPoint();
    QWidget* under = frontWindow().childAt(point);
    if (under != nullptr) {
        QWheelEvent turn(under->mapFrom(&frontWindow(), point), frontWindow().mapToGlobal(point), {},
                         {0, 120 * (below(7) - 3)}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(under, &turn);
    }
}

void Monkey::scrub() {
    if (ui_->window().gamePage() != nullptr && ui_->slider().isVisible()) {
        const QPoint from = pointIn(ui_->slider());
        drag(from, pointIn(ui_->slider()));
    }
}

} // namespace modori::test
