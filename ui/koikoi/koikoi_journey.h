#pragma once

#include "ui/board/game_module.h"

#include <QCoreApplication>

namespace modori::ui {

/// A year at the table: each month has its host and its house rule.
class KoiKoiJourney {
    Q_DECLARE_TR_FUNCTIONS(KoiKoiJourney)

public:
    static Journey year();
};

} // namespace modori::ui
