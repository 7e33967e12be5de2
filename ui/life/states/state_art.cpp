#include "ui/life/states/state_art.h"

#include "core/life/history/history.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"

#include <QPainter>

namespace modori::ui {
namespace {

QColor colourOfState(life::CellState state) {
    switch (state) {
    case life::history::onceAlive: return mixed(theme().paper, theme().selection, theme().plain ? 0.3 : 0.2);
    case life::history::markedAlive: return theme().accent;
    case life::history::markedEmpty: return mixed(theme().paper, theme().accent, 0.35);
    case life::history::aliveFromStart: return theme().gold;
    case life::history::wall: return theme().muted;
    default: return theme().selection;
    }
}

/// In a square from 0 to 1. A live state leaves the rim of its tile in sight, which tells its fate.
void paintStateShape(QPainter& painter, life::CellState state) {
    const QPolygonF diamond{{0.5, 0.18}, {0.82, 0.5}, {0.5, 0.82}, {0.18, 0.5}};
    painter.setPen(Qt::NoPen);
    if (state % 2 == 0) {
        painter.fillRect(QRectF(0, 0, 1, 1), colourOfState(state));
    }
    switch (state) {
    case life::history::onceAlive:
        painter.setBrush(mixed(theme().paper, theme().selection, 0.7));
        painter.drawEllipse(QPointF(0.5, 0.5), 0.08, 0.08);
        break;
    case life::history::markedAlive:
    case life::history::markedEmpty:
        painter.setPen(QPen(state == life::history::markedAlive ? theme().paper : theme().accent, 0.09));
        painter.setBrush(state == life::history::markedAlive ? theme().accent : theme().paper);
        painter.drawPolygon(diamond);
        break;
    case life::history::aliveFromStart:
        painter.fillRect(QRectF(0.42, 0.22, 0.16, 0.56), theme().paper);
        painter.fillRect(QRectF(0.22, 0.42, 0.56, 0.16), theme().paper);
        break;
    case life::history::wall:
        painter.setPen(QPen(theme().paper, 0.06));
        painter.drawLines({QLineF(0, 0.25, 1, 0.25), QLineF(0, 0.75, 1, 0.75), QLineF(0.25, 0.25, 0.25, 0.75),
                           QLineF(0.75, 0, 0.75, 0.25), QLineF(0.75, 0.75, 0.75, 1)});
        break;
    default: break;
    }
}

QPixmap spriteOfState(life::CellState state, int side) {
    QPixmap sprite(side, side);
    sprite.fill(Qt::transparent);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side, side);
    paintStateShape(painter, state);
    return sprite;
}

bool isOnLayer(life::CellState state, LifeStateLayer layer) {
    return state > 1 && (state % 2 == 1) == (layer == LifeStateLayer::Over);
}

bool paintStateTiles(QPainter& painter, const LifeViewport& viewport, const LifeSketch& sketch, const life::Area& area,
                     LifeStateLayer layer) {
    const std::vector<life::CellState> states = sketch.states(area);
    const int side = qRound(viewport.cellSize() * painter.deviceTransform().m11());
    std::map<life::CellState, QPixmap> sprites;
    for (life::Coordinate index = 0; index < std::ssize(states); ++index) {
        if (const life::CellState state = states[index]; isOnLayer(state, layer)) {
            QPixmap& sprite = sprites[state];
            if (sprite.isNull()) {
                sprite = spriteOfState(state, std::max(1, side));
            }
            const life::Cell cell{area.left + (index % area.width()), area.top + (index / area.width())};
            painter.drawPixmap(viewport.rectOf(cell), sprite, sprite.rect());
        }
    }
    return !sprites.empty();
}

/// Where a pixel is many cells, it shows a mark or a wall if it holds one, and otherwise the trail.
std::vector<life::CellState> statesFromAfar(const LifeSketch& sketch, const life::Area& pixels, int shrinkage) {
    const life::CellStates cells = life::statesOf(sketch);
    std::vector<life::CellState> states(pixels.width() * pixels.height());
    cells.plane(2).rasterise(pixels, shrinkage, states.data(), pixels.width());
    std::ranges::transform(states, states.begin(), [](life::CellState state) { return life::CellState(state * 2); });
    cells.plane(1).rasterise(pixels, shrinkage, states.data(), pixels.width());
    std::ranges::transform(states, states.begin(), [](life::CellState state) { return life::CellState(state * 2); });
    return states;
}

bool paintStateSpecks(QPainter& painter, const LifeViewport& viewport, const LifeSketch& sketch, const life::Area& area,
                      LifeStateLayer layer) {
    const int shift = viewport.shrinkage();
    if (shift > 0 && layer == LifeStateLayer::Over) {
        return false;
    }
    const life::Area pixels{area.left >> shift, area.top >> shift, area.right >> shift, area.bottom >> shift};
    const auto states = shift == 0 ? sketch.states(area) : statesFromAfar(sketch, pixels, shift);
    std::array<QRgb, 256> inks{};
    for (life::CellState state = 0; state <= life::history::wall; ++state) {
        inks[state] = isOnLayer(state, layer) ? colourOfState(state).rgb() : 0;
    }
    QImage image(static_cast<int>(pixels.width()), static_cast<int>(pixels.height()),
                 QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(states, reinterpret_cast<QRgb*>(image.bits()),
                           [&](life::CellState state) { return inks[state]; });
    const QPoint corner = viewport.rectOf(life::Cell{pixels.left << shift, pixels.top << shift}).topLeft().toPoint();
    painter.drawImage(QRect(corner, image.size() * std::max(1.0, viewport.cellSize())), image);
    return std::ranges::any_of(states, [&](life::CellState state) { return inks[state] != 0; });
}

} // namespace

bool paintLifeStates(QPainter& painter, const LifeViewport& viewport, const LifeSketch& sketch, LifeStateLayer layer) {
    if (sketch.higherPlanes.empty() && sketch.ink == 1) {
        return false;
    }
    const auto drawn = sketch.strokes.empty() ? life::statesOf(sketch).area() : viewport.visible();
    const auto area = drawn ? life::overlap(*drawn, viewport.visible()) : std::nullopt;
    if (!area) {
        return false;
    }
    const PainterGuard guard(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    return viewport.cellSize() >= LifeViewport::smallestTile
               ? paintStateTiles(painter, viewport, sketch, *area, layer)
               : paintStateSpecks(painter, viewport, sketch, *area, layer);
}

void paintLifeSwatch(QPainter& painter, const QRectF& cell, life::CellState state) {
    const PainterGuard guard(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(cell);
    painter.translate(cell.topLeft());
    painter.scale(cell.width(), cell.height());
    if (state % 2 == 1) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().selection);
        painter.drawRoundedRect(QRectF(0, 0, 1, 1), 0.16, 0.16);
    }
    paintStateShape(painter, state);
}

} // namespace modori::ui
