#pragma once

#include <QString>

namespace modori::ui {

/// What a yaku is called.
struct YakuTitle {
    QString name;    ///< In the player's language.
    QString written; ///< In the game's own. The album knows the yaku by it, so it must never change.
    QString reading;
};

} // namespace modori::ui
