#pragma once

#include "ui/play/game_module.h"

namespace modori::ui {

GameModule koikoiModule();
QList<HelpTopic> koikoiHelp();

} // namespace modori::ui
