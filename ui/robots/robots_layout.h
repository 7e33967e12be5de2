#pragma once

#include "core/robots/move.h"

#include <QRectF>

namespace modori::ui {

inline QPointF pointOf(robots::Cell cell) {
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

/// A window onto the field: the whole of it, or the part around the player. Places are in cells, and may lie between
/// them.
struct RobotsCamera {
    QRectF frame;
    QPointF origin; ///< Where the field's top left corner is drawn.
    double cellSide = 1;

    [[nodiscard]] QRectF cell(QPointF place) const { return {origin + (place * cellSide), QSizeF(cellSide, cellSide)}; }
    [[nodiscard]] QRectF cell(robots::Cell place) const { return cell(pointOf(place)); }
    [[nodiscard]] QPointF placeAt(QPointF point) const { return (point - origin) / cellSide; }
    [[nodiscard]] bool sees(QPointF place) const { return frame.contains(cell(place).center()); }

    /// The step towards a point: a wait on the player's own cell, and otherwise the nearest of eight directions.
    [[nodiscard]] robots::Move stepTowards(QPointF point, robots::Cell player) const;
};

/// The field, below it the controls, and at the foot the legend, which is all that a remark may cover.
/// A field whose cells would be small is enlarged to the height that there is and scrolls, and an overview of the
/// whole then stands beside the controls.
class RobotsLayout {
public:
    /// With empty `controls` the whole field has the board to itself. So much of it as fits lies around `focus`,
    /// and without one all of it is shown.
    RobotsLayout(QSize board, robots::Size field, QSize controls, std::optional<QPointF> focus);

    [[nodiscard]] const RobotsCamera& field() const { return field_; }
    [[nodiscard]] const std::optional<RobotsCamera>& overview() const { return overview_; }
    [[nodiscard]] QRect controls() const { return controls_; }
    [[nodiscard]] QRect legend() const { return legend_; }

private:
    RobotsCamera field_;
    std::optional<RobotsCamera> overview_;
    QRect controls_;
    QRect legend_;
};

} // namespace modori::ui
