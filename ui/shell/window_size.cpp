#include "ui/shell/window_size.h"

#include "ui/look/zoom.h"
#include "ui/preferences/settings.h"

#include <QScreen>
#include <QWidget>
#include <QWindow>

namespace modori::ui {

void restoreWindowSize(QWidget& window) {
    // The frame is not known until the window is shown, so there is room for a generous one.
    constexpr QMargins frame(4, 36, 4, 4);
    window.setMinimumSize(780, 460);
    const bool remembered = window.restoreGeometry(settings().value("window/geometry").toByteArray());
    const QRect room = window.screen()->availableGeometry() - frame;
    if (!remembered) {
        window.resize(QSize(1120, 740).boundedTo(room.size()));
    } else if (const QRect was = window.geometry();
               !window.isMaximized() && !window.isFullScreen() && !window.screen()->availableGeometry().contains(was)) {
        const QSize size = was.size().boundedTo(room.size());
        window.setGeometry({QPoint(std::clamp(was.x(), room.x(), room.x() + room.width() - size.width()),
                                   std::clamp(was.y(), room.y(), room.y() + room.height() - size.height())),
                            size});
    }
}

void fitZoomTo(const QWidget& window) {
    const bool seen = window.windowHandle() != nullptr && window.windowHandle()->isExposed();
    const bool willFillScreen = !seen && (window.isMaximized() || window.isFullScreen());
    zoom().fitTo(willFillScreen ? window.screen()->availableSize() : window.size());
}

void rememberWindowSize(const QWidget& window) {
    settings().setValue("window/geometry", window.saveGeometry());
}

} // namespace modori::ui
