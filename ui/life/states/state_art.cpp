#include "ui/life/states/state_art.h"

#include "core/life/families/history.h"
#include "ui/life/scene/art.h"
#include "ui/life/scene/cell_sprites.h"
#include "ui/life/states/state_colours.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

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
        painter.fillRect(QRectF(0, -0.5, 1, 2), colourOfState(state)); // A hexagon is taller.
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

void paintMark(QPainter& painter, const QRectF& cell, life::CellState state, bool hexagonal) {
    const PainterGuard guard(painter);
    painter.setClipPath(lifeCellShape(cell, hexagonal, 0), Qt::IntersectClip);
    painter.translate(cell.topLeft());
    painter.scale(cell.width(), cell.height());
    paintStateShape(painter, state);
}

/// Where a pixel is many cells, it shows a mark or a wall if it holds one, and otherwise the trail.
std::vector<life::CellState> marksFromAfar(const LifeSketch& sketch, const life::Area& pixels, int shrinkage) {
    std::vector<life::CellState> states(pixels.width() * pixels.height());
    for (const std::size_t bit : {2, 1}) {
        life::statesOf(sketch).plane(bit).rasterise(pixels, shrinkage, states.data(), pixels.width());
        std::ranges::transform(states, states.begin(),
                               [](life::CellState state) { return life::CellState(state * 2); });
    }
    return states;
}

/// A pixel shows the lowest state among its cells, as rules number first what moves: the living, or an electron.
std::vector<life::CellState> lowestFromAfar(const LifeSketch& sketch, const life::Area& pixels, int shrinkage) {
    const life::Coordinate side = life::Coordinate{1} << shrinkage;
    const life::Area area{pixels.left * side, pixels.top * side, ((pixels.right + 1) * side) - 1,
                          ((pixels.bottom + 1) * side) - 1};
    const std::vector<life::CellState> cells = sketch.states(area);
    std::vector<life::CellState> lowest(pixels.width() * pixels.height());
    for (life::Coordinate y = 0; y < area.height(); ++y) {
        const life::CellState* row = &cells[y * area.width()];
        life::CellState* into = &lowest[(y >> shrinkage) * pixels.width()];
        for (life::Coordinate x = 0; x < area.width(); ++x) {
            life::CellState& pixel = into[x >> shrinkage]; // Less one, state 0 wraps round to be the highest.
            pixel = static_cast<life::CellState>(std::min<life::CellState>(pixel - 1, row[x] - 1) + 1);
        }
    }
    return lowest;
}

/// How some of the states are drawn: close to, and as specks. The others have a transparent ink.
struct StateLook {
    std::function<void(QPainter& painter, const QRectF& cell, life::CellState state)> paint;
    decltype(&marksFromAfar) fromAfar = marksFromAfar;
    std::array<QRgb, 256> inks{};
};

std::optional<life::Area> areaInSight(const LifeViewport& viewport, const LifeSketch& sketch) {
    const auto drawn = sketch.strokes.empty() ? life::statesOf(sketch).area() : viewport.visible();
    return drawn ? life::overlap(*drawn, viewport.visible()) : std::nullopt;
}

bool paintStates(QPainter& painter, const LifeViewport& viewport, const LifeSketch& sketch, const StateLook& look) {
    const auto area = areaInSight(viewport, sketch);
    if (!area) {
        return false;
    }
    const int shift = viewport.shrinkage();
    const life::Area pixels{area->left >> shift, area->top >> shift, area->right >> shift, area->bottom >> shift};
    const auto states = shift == 0 ? sketch.states(*area) : look.fromAfar(sketch, pixels, shift);
    if (viewport.cellSize() < LifeViewport::smallestTile) {
        QImage image(static_cast<int>(pixels.width()), static_cast<int>(pixels.height()),
                     QImage::Format_ARGB32_Premultiplied);
        std::ranges::transform(states, reinterpret_cast<QRgb*>(image.bits()),
                               [&](life::CellState state) { return look.inks[state]; });
        paintLifeSpecks(painter, viewport, {pixels.left << shift, pixels.top << shift}, image);
    } else {
        const PainterGuard guard(painter);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
        const double sharpness = painter.deviceTransform().m11();
        std::array<QPixmap, 256> sprites;
        viewport.forEachCell(*area, [&](life::Cell cell, const QRectF& rect) {
            const life::CellState state = states[((cell.y - area->top) * area->width()) + cell.x - area->left];
            if (look.inks[state] == 0) {
                return;
            }
            QPixmap& sprite = sprites[state];
            if (sprite.isNull()) {
                sprite = lifeSprite(rect.width() * sharpness, viewport.isHexagonal(),
                                    [&](QPainter& into, const QRectF& place) { look.paint(into, place, state); });
            }
            painter.drawPixmap(centred(rect.center(), QSizeF(sprite.size()) / sharpness), sprite, sprite.rect());
        });
    }
    return std::ranges::any_of(states, [&](life::CellState state) { return look.inks[state] != 0; });
}

} // namespace

bool paintLifeMarks(QPainter& painter, const LifeViewport& viewport, const LifeSketch& sketch, LifeStateLayer layer) {
    const bool over = layer == LifeStateLayer::Over;
    if ((sketch.planes.size() < 2 && sketch.ink == 1) || (over && viewport.shrinkage() > 0)) {
        return false;
    }
    StateLook look{[&](QPainter& into, const QRectF& cell, life::CellState state) {
        paintMark(into, cell, state, viewport.isHexagonal());
    }};
    for (life::CellState state = over ? 3 : 2; state <= life::history::wall; state += 2) {
        look.inks[state] = colourOfState(state).rgb();
    }
    return paintStates(painter, viewport, sketch, look);
}

bool canPaintLifeColours(const LifeViewport& viewport, const LifeSketch& sketch) {
    constexpr int farthestShrinkage = 3;
    constexpr life::Coordinate mostCells = 1 << 22;
    const auto area = viewport.shrinkage() > 0 ? areaInSight(viewport, sketch) : std::nullopt;
    return !area || (viewport.shrinkage() <= farthestShrinkage && area->width() * area->height() <= mostCells);
}

bool paintLifeColours(QPainter& painter, const LifeViewport& viewport, const LifeSketch& sketch,
                      const life::Family& family, bool numbered) {
    const std::vector<QColor> colours = lifeStateColours(family);
    numbered = numbered && viewport.cellSize() >= LifeCellSprites::smallestNumberedCell;
    StateLook look{[&](QPainter& into, const QRectF& cell, life::CellState state) {
                       paintGlazedTile(into, cell, colours[state], viewport.isHexagonal());
                       if (numbered) {
                           into.setFont(textFont(cell.width() * (state < 100 ? 0.52 : 0.38), QFont::Bold));
                           into.setPen(inkOn(colours[state]));
                           into.drawText(cell, Qt::AlignCenter, QString::number(state));
                       }
                   },
                   lowestFromAfar};
    std::transform(colours.begin() + 1, colours.end(), look.inks.begin() + 1, std::mem_fn(&QColor::rgb));
    return paintStates(painter, viewport, sketch, look);
}

void paintLifeSwatch(QPainter& painter, const QRectF& cell, const life::Family& family, life::CellState state,
                     bool hexagonal) {
    const PainterGuard guard(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isShownByColour(&family)) {
        paintGlazedTile(painter, cell, lifeStateColours(family)[state], hexagonal);
        return;
    }
    if (state % 2 == 1) {
        paintGlazedTile(painter, cell, theme().selection, hexagonal);
    }
    paintMark(painter, cell, state, hexagonal);
}

} // namespace modori::ui
