#pragma once

#include "ui/look/illustration.h"

#include <QString>

#include <cstdint>

namespace modori::ui {

enum class Mood : std::uint8_t { Calm, Blink, Glad, Sad, Startled };

struct Face {
    Mood mood = Mood::Calm;
    bool nods = false;
    bool tells = false; ///< It gives a trick away.
};

/// resources/portraits/ID.svg, as large as fits. Its elements are `back`, `head`, and one for each Mood in small
/// letters. A cheat's also has `tell` and `told`, which are the same part at rest and giving it away.
void paintPortrait(QPainter& painter, const QRectF& area, const QString& id, Face face = {});
Illustration portraitOf(const QString& id, Face face = {});

} // namespace modori::ui
