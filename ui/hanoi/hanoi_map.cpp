#include "ui/hanoi/hanoi_map.h"

#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <map>
#include <numbers>

namespace modori::ui {
namespace {

constexpr double triangleHeight = std::numbers::sqrt3 / 2;

const std::vector<hanoi::MapEdge>& edgesFor(int discs) {
    static std::map<int, std::vector<hanoi::MapEdge>> known;
    return known.contains(discs) ? known[discs] : known[discs] = hanoi::allEdges(discs);
}

QPen walkedPen(double width) {
    return {theme().accent, width, Qt::SolidLine, Qt::RoundCap};
}

QPen shortestPen(double width) {
    QPen pen(theme().selection, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    pen.setDashPattern({2, 1});
    return pen;
}

} // namespace

HanoiMap::HanoiMap(const QRectF& area, const hanoi::View& view) : view_(&view), area_(area) {
    const double roomForLabels = zoomed(24);
    const QRectF room =
        area.adjusted(2 * roomForLabels, roomForLabels + spacing::tight, -2 * roomForLabels, -roomForLabels);
    const double side = std::max(1.0, std::min(room.width(), room.height() / triangleHeight));
    triangle_ = centred(room.center(), {side, side * triangleHeight});
    edge_ = side / ((1 << view.towers.discCount()) - 1);
}

QPointF HanoiMap::pointOf(hanoi::MapPoint point) const {
    return triangle_.bottomLeft() +
           (QPointF(point.towardsThird + (point.towardsSecond / 2.0), -point.towardsSecond * triangleHeight) * edge_);
}

QList<QLineF> HanoiMap::linesOf(const std::vector<hanoi::MapEdge>& edges) const {
    QList<QLineF> lines;
    for (const auto& [from, to] : edges) {
        lines.emplace_back(pointOf(from), pointOf(to));
    }
    return lines;
}

void HanoiMap::paint(QPainter& painter) const {
    const PainterGuard guard(painter);
    const double stroke = std::clamp(edge_ * 0.2, 2.0, 4.0);
    const QList<QLineF> everyMove = linesOf(edgesFor(view_->towers.discCount()));
    painter.setPen(QPen(theme().faint, edge_ > 3 ? 1 : 0.6));
    painter.drawLines(everyMove);
    if (edge_ > 14) {
        painter.setPen(QPen(theme().faint, stroke + 2, Qt::SolidLine, Qt::RoundCap));
        for (const QLineF& line : everyMove) {
            painter.drawPoints(QPolygonF({line.p1(), line.p2()}));
        }
    }

    painter.setPen(walkedPen(stroke + 1));
    painter.drawLines(linesOf(view_->trail));
    QPolygonF way;
    std::ranges::transform(hanoi::shortestWay(view_->towers), std::back_inserter(way),
                           [this](hanoi::MapPoint point) { return pointOf(point); });
    painter.setPen(shortestPen(stroke));
    painter.drawPolyline(way);

    painter.setPen(QPen(theme().gold, 2));
    painter.setBrush(theme().surface);
    painter.drawEllipse(way.last(), stroke + 3, stroke + 3);
    painter.setPen(QPen(theme().surface, 2));
    painter.setBrush(theme().accent);
    painter.drawEllipse(way.first(), stroke + 4, stroke + 4);
    paintLabels(painter);
}

void HanoiMap::paintLabels(QPainter& painter) const {
    const auto label = [&painter](QPointF centre, const QString& text) {
        painter.drawText(centred(centre, QSize(zoomed(160), zoomed(20))), Qt::AlignCenter, text);
    };
    const QPointF gap(0, zoomed(18));
    painter.setFont(textFont(zoomed(type::caption)));
    painter.setPen(theme().muted);
    label(triangle_.bottomLeft() + gap, tr("All on 1"));
    label(QPointF(triangle_.center().x(), triangle_.top()) - gap, tr("All on 2"));
    label(triangle_.bottomRight() + gap, tr("Goal"));

    // The key stands in the empty corner beside the triangle's tip.
    QPointF line(std::max(area_.left() + spacing::medium,
                          triangle_.center().x() - std::max<double>(zoomed(190), triangle_.width() / 2)),
                 triangle_.top() + 8);
    for (const auto& [pen, name] :
         {std::pair(walkedPen(zoomed(3)), tr("Your path")), std::pair(shortestPen(zoomed(3)), tr("Shortest way"))}) {
        painter.setPen(pen);
        painter.drawLine(line, line + QPointF(zoomed(24), 0));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(line + QPointF(zoomed(32), -zoomed(10)), QSizeF(zoomed(140), zoomed(20))),
                         Qt::AlignVCenter, name);
        line.ry() += zoomed(20);
    }
}

} // namespace modori::ui
