#pragma once

#include "ui/hanafuda/cards/card_art.h"
#include "ui/hanafuda/table/choreography.h"

namespace modori::ui {

/// Turning and shading a card is most of the cost of a frame, so one that rests is kept as it lies, and only copied.
void paintCard(QPainter& painter, const Sprite& sprite, Badges badges, bool withShadow);

} // namespace modori::ui
