#include "tests/ui/support/test_window.h"

#include "ui/play/handover.h"
#include "ui/preferences/settings.h"
#include "ui/timeline/timeline_slider.h"

#include <QLabel>

namespace modori::test {

TestWindow::TestWindow(const QString& folder)
    : folder_(folder.isEmpty() ? ownFolder_.path() : folder), window_(folder_ + "/games", folder_ + "/settings.ini") {
    ui::settings().setValue("motion/style", "none");
    ui::settings().setValue("motion/speed", 10'000);
    ui::settings().setValue(ui::Speaker::setting, false);
    ui::settings().setValue("network/listen", "127.0.0.1:0");
    window_.resize(1000, 700);
    window_.show();
    window_.activateWindow();
    if (!QTest::qWaitForWindowActive(&window_)) {
        throw std::runtime_error("the window did not become active");
    }
}

TestWindow::TestWindow(const Setup& setup) : TestWindow(QString()) {
    window_.startGame(setup);
    settle();
    if (window_.gamePage() == nullptr || !QTest::qWaitFor([this] { return board().hasFrame(); })) {
        throw std::runtime_error("the game did not start");
    }
    board().ceremonies().clear();
    QApplication::processEvents();
}

ui::TimelineSlider& TestWindow::slider() const {
    return *window_.gamePage()->findChild<ui::TimelineSlider*>();
}

void TestWindow::settle() const {
    ui::waitFor(ui::Job::workers(ui::Job::Purpose::File));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    if (!QTest::qWaitFor(
            [this] { return !window_.isOpening() && (window_.gamePage() == nullptr || !controller().isSearching()); },
            60'000)) {
        throw std::runtime_error("the game did not open");
    }
}

void TestWindow::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window_.focusWidget() != nullptr ? window_.focusWidget() : &window_, key, modifiers);
    if (window_.isOpening()) {
        settle();
    }
}

// Mouse events go through the native window, so that they reach whichever widget really lies on top.
void TestWindow::press(QPointF at, Qt::MouseButton button) {
    QTest::mousePress(window_.windowHandle(), button, {}, board().mapTo(&window_, at.toPoint()));
}

void TestWindow::moveTo(QPointF at) {
    QTest::mouseMove(window_.windowHandle(), board().mapTo(&window_, at.toPoint()));
}

void TestWindow::release(QPointF at, Qt::MouseButton button) {
    QTest::mouseRelease(window_.windowHandle(), button, {}, board().mapTo(&window_, at.toPoint()));
}

void TestWindow::click(QPointF at, Qt::MouseButton button) {
    press(at, button);
    release(at, button);
}

void TestWindow::drag(QPointF from, QPointF to, Qt::MouseButton button) {
    press(from, button);
    moveTo((from + to) / 2);
    moveTo(to);
    release(to, button);
}

void TestWindow::scrubTo(Step step) const {
    QTest::mouseClick(&slider(), Qt::LeftButton, {}, slider().positionOf(step).toPoint());
}

QAbstractButton* TestWindow::button(const QString& text, const QWidget* within) const {
    for (QAbstractButton* button : (within != nullptr ? within : &window_)->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&') == text) {
            return button;
        }
    }
    return nullptr;
}

void TestWindow::clickButton(const QString& text, const QWidget* within) const {
    QApplication::processEvents();
    QAbstractButton* found = button(text, within);
    if (found == nullptr) {
        throw std::runtime_error("there is no button " + text.toStdString());
    }
    QTest::mouseClick(found, Qt::LeftButton);
    settle();
    QApplication::processEvents();
}

bool TestWindow::shows(const QString& text) const {
    return std::ranges::any_of(window_.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().remove(u'\u2060').contains(text);
    });
}

QString TestWindow::stat(const QString& label) const {
    for (const ui::Stat& stat : board().stats()) {
        if (stat.label == label) {
            return stat.value;
        }
    }
    return {};
}

} // namespace modori::test
