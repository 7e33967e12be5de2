#pragma once

#include "core/hanafuda/card.h"

#include <QImage>

class QPainter;

namespace modori::ui {

/// Badges name a card's month and kind, for those who do not know the pictures yet. Korean ones number the months
/// as Korean decks do, and mark the chaff that counts double.
enum class Badges : std::uint8_t { Without, With, Korean };

/// A face from the player's chosen deck, or with no card its back, `width` device pixels wide.
/// Each size is rendered once.
QImage cardPicture(std::optional<hanafuda::Card> card, int width, Badges badges = Badges::Without);

/// Cards side by side from the left of the area, as tall as it is. They overlap when they must.
void paintCardRow(QPainter& painter, hanafuda::CardSet cards, const QRectF& area);

/// Forgets every picture, so that a folder whose files have changed is read again.
void forgetCardPictures();

} // namespace modori::ui
