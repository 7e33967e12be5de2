#pragma once

#include "core/life/pattern.h"

#include <QPixmap>

namespace modori::ui {

/// A pattern of any size on a tile of paper. `size` is before the zoom. It is painted when `key` is first asked for,
/// and again when the theme or the screen has changed.
QPixmap lifeThumbnail(const QString& key, QSize size, const std::function<life::Pattern()>& cells);

} // namespace modori::ui
