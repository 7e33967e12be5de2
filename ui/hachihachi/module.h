#pragma once

#include "ui/board/game_module.h"

namespace modori::ui {

GameModule hachiHachiModule();

} // namespace modori::ui
