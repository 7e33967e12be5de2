#pragma once

#include "core/hanoi/towers.h"
#include "ui/board/game_module.h"

namespace modori::ui {

/// As the New Game page spells that height, so that it finds its tile again.
Options optionsForDiscs(int discs);

/// The New Game page's tiles, one for each height of tower, with the best result against the minimum.
OptionField hanoiLevelField();

/// See GameModule::formerBestNames.
std::map<QString, Options> hanoiFormerBestNames();

} // namespace modori::ui
