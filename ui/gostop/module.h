#pragma once

#include "ui/board/game_module.h"

namespace modori::ui {

GameModule goStopModule();

} // namespace modori::ui
