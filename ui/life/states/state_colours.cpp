#include "ui/life/states/state_colours.h"

#include "core/life/families/history.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"

#include <cmath>

namespace modori::ui {

namespace {

QColor qtColourOf(life::Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

QColor withLightness(const QColor& colour, float lightness) {
    return QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(), std::clamp(lightness, 0.0F, 1.0F)).toRgb();
}

/// A rule's colours were chosen for its own ground, which is dark unless it says otherwise.
QColor onOurPaper(QColor colour, bool groundWasDark) {
    if (groundWasDark != theme().dark) {
        colour = withLightness(colour, 1 - colour.lightnessF());
    }
    const double least = theme().plain ? 3 : 1.8;
    const float step = theme().dark ? 0.02F : -0.02F;
    for (int tries = 0; tries < 50 && contrast(colour, theme().paper) < least; ++tries) {
        colour = withLightness(colour, colour.lightnessF() + step);
    }
    return colour;
}

/// Alive, and then embers that cool.
QColor colourOfDecay(unsigned state, unsigned stateCount) {
    const double age = stateCount > 3 ? (state - 2.0) / (stateCount - 3.0) : 0;
    return state == 1 ? theme().selection : mixed(theme().accent, mixed(theme().paper, theme().gold, 0.75), age);
}

/// Each hue is a golden angle from the last, which keeps any few of them far apart.
QColor colourOfNumber(unsigned state) {
    const float lightness = state % 2 == 1 ? 0.58F : 0.7F;
    return QColor::fromHslF(std::fmod(0.58F + (0.382F * static_cast<float>(state - 1)), 1.0F), 0.65F, lightness);
}

} // namespace

bool isShownByColour(const life::Family* family) {
    return family != nullptr && family != life::history::family().get();
}

std::vector<QColor> lifeStateColours(const life::Family& family) {
    const bool groundWasDark = qtColourOf(family.colourOf(0).value_or(life::Colour{})).lightnessF() < 0.5F;
    std::vector<QColor> colours{Qt::transparent};
    for (unsigned state = 1; state < family.stateCount(); ++state) {
        if (const auto own = family.colourOf(static_cast<life::CellState>(state))) {
            colours.push_back(onOurPaper(qtColourOf(*own), groundWasDark));
        } else if (family.definition().empty()) {
            colours.push_back(onOurPaper(colourOfDecay(state, family.stateCount()), theme().dark));
        } else {
            colours.push_back(onOurPaper(colourOfNumber(state), true));
        }
    }
    return colours;
}

} // namespace modori::ui
