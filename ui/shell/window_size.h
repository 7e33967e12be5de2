#pragma once

class QWidget;

namespace modori::ui {

/// Gives the window its least size, and the size and place that it last had.
void restoreWindowSize(QWidget& window);
/// Before the window is seen, by the size that it is going to have, so that it is styled only once.
void fitZoomTo(const QWidget& window);

void rememberWindowSize(const QWidget& window);

} // namespace modori::ui
