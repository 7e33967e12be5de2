#pragma once

#include "core/hanafuda/players.h"
#include "core/timeline/game.h"

#include <QCoreApplication>

#include <span>

namespace modori::ui {

/// What a table and its panels call players and points.
class TableWords {
    Q_DECLARE_TR_FUNCTIONS(TableWords)

public:
    using Players = std::span<const std::string>;

    /// Whether several people take turns at this screen.
    static bool isShared(Players players);
    /// "12 : 5", which no line break parts.
    static QString score(int one, int other);
    /// "1 point"
    static QString points(int count);
    /// "−3", with a real minus sign.
    static QString number(int count);
    /// "+3", "−3" or "0"
    static QString change(int count);
};

} // namespace modori::ui
