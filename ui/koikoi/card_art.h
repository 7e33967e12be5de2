#pragma once

#include "core/koikoi/card.h"

#include <QPixmap>

namespace modori::ui {

/// A card's face, or with no card the back, `width` device pixels wide. Each size is rendered once.
QPixmap cardPicture(std::optional<koikoi::Card> card, int width);

} // namespace modori::ui
