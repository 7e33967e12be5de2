#pragma once

#include "core/robots/game.h"
#include "ui/board/board_part.h"
#include "ui/robots/robots_layout.h"

#include <QList>

namespace modori::ui {

/// The player, and the nearest robots and scrap, for assistive technology.
QList<BoardPart> partsOfField(const robots::Field& field, const RobotsLayout& layout);

/// Where the three nearest robots are. Empty once the player is caught.
QString nearestRobotsInWords(const robots::Field& field);

} // namespace modori::ui
