#pragma once

#include "core/robots/move.h"

#include <QAction>
#include <QCoreApplication>

class QKeyEvent;

namespace modori::ui {

/// The key of each move, and the one that leaves.
class RobotsKeys {
    Q_DECLARE_TR_FUNCTIONS(RobotsKeys)

public:
    explicit RobotsKeys(QObject* board);

    [[nodiscard]] QAction* of(robots::Move move) const { return moves_[static_cast<std::size_t>(move)]; }
    [[nodiscard]] std::optional<robots::Move> moveOf(const QKeyEvent& event) const;
    [[nodiscard]] bool leaves(const QKeyEvent& event) const;

private:
    std::array<QAction*, robots::allMoves.size()> moves_{};
    QAction* leave_;
};

} // namespace modori::ui
