#pragma once

#include "core/hanoi/game.h"

#include <QCoreApplication>
#include <QLineF>
#include <QList>
#include <QRectF>

class QPainter;

namespace modori::ui {

/// The triangle of all positions, with the player's path and the shortest way from where they stand.
class HanoiMap {
    Q_DECLARE_TR_FUNCTIONS(HanoiMap)

public:
    HanoiMap(const QRectF& area, const hanoi::View& view);

    [[nodiscard]] QPointF pointOf(hanoi::MapPoint point) const;
    void paint(QPainter& painter) const;

private:
    [[nodiscard]] QList<QLineF> linesOf(const std::vector<hanoi::MapEdge>& edges) const;
    void paintLabels(QPainter& painter) const;

    const hanoi::View* view_;
    QRectF area_;
    QRectF triangle_;
    double edge_; ///< The length of one move.
};

} // namespace modori::ui
