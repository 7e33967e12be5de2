#pragma once

#include "core/life/states/family.h"

#include <QColor>

namespace modori::ui {

/// Whether a rule's cells are shown by the colours of their states, and not by their fate under a two-state rule.
bool isShownByColour(const life::Family* family);

/// By state, on the theme's paper. A rule's own colours keep their hue, and are made lighter or darker to stand out.
std::vector<QColor> lifeStateColours(const life::Family& family);

} // namespace modori::ui
