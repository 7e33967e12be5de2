#pragma once

#include "ui/board/game_module.h"

#include <QColor>
#include <QCoreApplication>

namespace modori::ui {

/// The mats and card backs that a journey gives.
class TablePrizes {
    Q_DECLARE_TR_FUNCTIONS(TablePrizes)

public:
    /// With an empty id, the one that every player has.
    static Prize mat(const QString& id = {});
    static Prize back(const QString& id = {});
};

} // namespace modori::ui
