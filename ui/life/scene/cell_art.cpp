#include "ui/life/scene/cell_art.h"

#include "ui/life/scene/art.h"
#include "ui/life/scene/cell_sprites.h"
#include "ui/look/motion.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <QApplication>
#include <QStyle>

namespace modori::ui {
namespace {

QImage blankSpecks(life::Coordinate width, life::Coordinate height) {
    return {static_cast<int>(width), static_cast<int>(height), QImage::Format_ARGB32_Premultiplied};
}

QImage solidSpecks(const LifeRaster& raster, const QColor& colour) {
    QImage image = blankSpecks(raster.area().width(), raster.area().height());
    const QRgb ink = colour.rgb();
    for (int y = 0; y < image.height(); ++y) {
        const std::uint8_t* cells = raster.row(raster.area().top + y);
        std::transform(cells, cells + image.width(), reinterpret_cast<QRgb*>(image.scanLine(y)),
                       [ink](std::uint8_t alive) { return alive * ink; });
    }
    return image;
}

/// A pixel for every two by two of the raster, the darker the more of them live, so that a crowd keeps its grain.
QImage shadedSpecks(const LifeRaster& raster, const QColor& colour) {
    QImage image = blankSpecks(raster.area().width() / 2, raster.area().height() / 2);
    const auto shade = [&](double alpha) { return qPremultiply(withAlpha(colour, alpha).rgba()); };
    const std::array shades{shade(0), shade(0.62), shade(0.76), shade(0.89), shade(1)};
    const life::Coordinate width = image.width();
    for (int y = 0; y < image.height(); ++y) {
        const std::uint8_t* upper = raster.row(raster.area().top + (life::Coordinate{2} * y));
        const std::uint8_t* lower = upper + (2 * width);
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (life::Coordinate x = 0; x < width; ++x) {
            pixels[x] = shades[upper[2 * x] + upper[(2 * x) + 1] + lower[2 * x] + lower[(2 * x) + 1]];
        }
    }
    return image;
}

/// A lone pixel is easily missed, so a few have a glow about them. It fades as they become many.
void paintSpeckGlow(QPainter& painter, const LifeViewport& viewport, life::Cell first, const QImage& specks,
                    const QColor& colour) {
    const QPoint corner = viewport.rectOf(life::Area{first.x, first.y, first.x, first.y}).topLeft().toPoint();
    const QTransform slant = viewport.slant();
    constexpr qsizetype crowd = 2000;
    QList<QPoint> found;
    for (int y = 0; y < specks.height() && found.size() < crowd; ++y) {
        const auto* pixels = reinterpret_cast<const QRgb*>(specks.constScanLine(y));
        for (int x = 0; x < specks.width(); ++x) {
            if (pixels[x] != 0) {
                found.append(corner + QPoint(x, y));
            }
        }
    }
    if (found.size() < crowd) {
        const QColor glow = withAlpha(colour, 0.3 * (1 - (static_cast<double>(found.size()) / crowd)));
        for (const QPoint speck : std::as_const(found)) {
            painter.fillRect(QRect(slant.map(speck) - QPoint(1, 1), QSize(3, 3)), glow);
        }
    }
}

/// Paints `area` of the sketch. Returns whether any of it lives.
bool paintSpecks(QPainter& painter, const LifeViewport& viewport, const LifeSketch& sketch, const life::Area& area,
                 const QColor& colour) {
    const int shrinkage = viewport.shrinkage();
    const auto half = [shrinkage](life::Coordinate cell) { return (cell >> shrinkage) * 2; };
    const LifeRaster raster =
        shrinkage == 0
            ? sketch.raster(area)
            : LifeRaster(sketch.cells, {half(area.left), half(area.top), half(area.right) + 1, half(area.bottom) + 1},
                         shrinkage - 1);
    if (raster.empty()) {
        return false;
    }
    const QImage image = shrinkage == 0 ? solidSpecks(raster, colour) : shadedSpecks(raster, colour);
    const life::Cell first{(area.left >> shrinkage) << shrinkage, (area.top >> shrinkage) << shrinkage};
    if (shrinkage > 0) {
        paintSpeckGlow(painter, viewport, first, image, colour);
    }
    paintLifeSpecks(painter, viewport, first, image);
    return true;
}

/// The walls of a History pattern are the cells that are in both of its higher planes.
class WallsInSight {
public:
    WallsInSight(const life::View& view, const life::Area& area) {
        if (view.planes.size() == 3) {
            for (const life::Pattern& plane : std::span(view.planes).last(2)) {
                planes_.push_back(LifeSketch{plane, {}}.rimmedRaster(area, view.rule.grid()));
            }
        }
    }

    [[nodiscard]] unsigned around(life::Cell cell) const {
        return planes_.empty() ? 0
                               : static_cast<unsigned>(planes_[0].neighbourhoodOf(cell)) &
                                     static_cast<unsigned>(planes_[1].neighbourhoodOf(cell));
    }

private:
    std::vector<LifeRaster> planes_;
};

bool paintTiles(QPainter& painter, const LifeViewport& viewport, const life::View& view, const LifeScene& scene,
                const life::Area& area) {
    const LifeRaster now = scene.now.rimmedRaster(area, view.rule.grid());
    const LifeForecast forecast(view.rule, view.generation);
    const WallsInSight walls(view, area);
    const bool changing = scene.progress < 1 && !scene.explained;
    const LifeRaster before(changing ? scene.before : life::Pattern(), area);
    LifeCellSprites sprites(painter, viewport.cellSize(),
                            scene.explained ? LifeCellSprites::Style::Explained : LifeCellSprites::Style::Plain,
                            viewport.isHexagonal());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, changing);
    bool inSight = false;
    viewport.forEachCell(area, [&](life::Cell cell, const QRectF& rect) {
        if (now.lives(cell) || scene.explained) {
            const life::Neighbourhood block = now.neighbourhoodOf(cell);
            const bool born = changing && !before.lives(cell);
            sprites.stamp(rect, forecast.fateOf(block, walls.around(cell)), forecast.neighboursIn(block),
                          born ? between(0.4, 1.0, scene.progress) : 1);
            inSight = inSight || now.lives(cell);
        }
    });
    if (changing) {
        painter.setOpacity(1 - scene.progress);
        viewport.forEachCell(area, [&](life::Cell cell, const QRectF& rect) {
            if (before.lives(cell) && !now.lives(cell)) {
                sprites.stamp(rect, LifeCellFate::Dies, 0, between(1.0, 0.4, scene.progress));
            }
        });
    }
    return inSight;
}

} // namespace

bool paintLifeCells(QPainter& painter, const LifeViewport& viewport, const life::View& view, const LifeScene& scene) {
    auto area = life::overlap(viewport.visible(), view.rule.grid().area());
    if (!area) {
        return false;
    }
    const PainterGuard guard(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (viewport.cellSize() >= LifeViewport::smallestTile) {
        return paintTiles(painter, viewport, view, scene, *area);
    }
    if (const auto bounds = scene.now.cells.area(); bounds && scene.now.strokes.empty()) {
        area = life::overlap(*area, *bounds);
    }
    return area && paintSpecks(painter, viewport, scene.now, *area, theme().selection);
}

void paintLifeDifference(QPainter& painter, const LifeViewport& viewport, const life::Pattern& onlyHere,
                         const life::Pattern& onlyThere) {
    if (onlyHere.empty() && onlyThere.empty()) {
        return;
    }
    const PainterGuard guard(painter);
    const life::Area seen = viewport.visible();
    if (const double side = viewport.cellSize(); side >= LifeViewport::smallestTile) {
        const auto paintEach = [&](const life::Pattern& cells, double inset, double radius) {
            for (const life::Cell cell : cells.cells(seen)) {
                painter.drawPath(lifeCellShape(viewport.rectOf(cell) - (QMarginsF() + (side * inset)),
                                               viewport.isHexagonal(), radius));
            }
        };
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        paintEach(onlyHere, 0.03, 0.16);
        painter.setPen(QPen(theme().accent, std::max(1.0, side * 0.09)));
        painter.setBrush(Qt::NoBrush);
        paintEach(onlyThere, 0.24, 0.5);
        return;
    }
    const int shift = viewport.shrinkage();
    const life::Area blocks{seen.left >> shift, seen.top >> shift, seen.right >> shift, seen.bottom >> shift};
    const life::Cell first{blocks.left << shift, blocks.top << shift};
    paintLifeSpecks(painter, viewport, first,
                    solidSpecks(LifeRaster(onlyThere, blocks, shift), mixed(theme().paper, theme().accent, 0.3)));
    paintLifeSpecks(painter, viewport, first, solidSpecks(LifeRaster(onlyHere, blocks, shift), theme().accent));
}

void paintLifeHeldCells(QPainter& painter, const LifeViewport& viewport, const life::Pattern& cells,
                        const life::Area& place) {
    const auto area = life::overlap(viewport.visible(), place);
    if (!area) {
        return;
    }
    const PainterGuard guard(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (viewport.cellSize() < LifeViewport::smallestTile) {
        paintSpecks(painter, viewport, {cells, {}}, *area, theme().gold);
        return;
    }
    const LifeRaster raster(cells, *area);
    LifeCellSprites sprites(painter, viewport.cellSize(), LifeCellSprites::Style::Held, viewport.isHexagonal());
    viewport.forEachCell(*area, [&](life::Cell cell, const QRectF& rect) {
        sprites.stamp(rect, raster.lives(cell) ? LifeCellFate::Survives : LifeCellFate::StaysEmpty);
    });
}

void paintLifeLegend(QPainter& painter, const QRectF& area, bool numbered) {
    const int swatch = zoomed(12);
    const int lineHeight = zoomed(19);
    QList<std::pair<LifeCellFate, QString>> lines{
        {LifeCellFate::IsBorn, QApplication::translate("LifeLegend", "will be born")},
        {LifeCellFate::Survives, QApplication::translate("LifeLegend", "will live on")},
        {LifeCellFate::Dies, QApplication::translate("LifeLegend", "will die")}};
    if (!numbered) {
        lines.append({LifeCellFate::StaysEmpty, QApplication::translate("LifeLegend", "zoom in for counts")});
    }
    const PainterGuard guard(painter);
    painter.setFont(textFont(zoomed(type::caption)));
    int widest = 0;
    for (const auto& line : lines) {
        widest = std::max(widest, painter.fontMetrics().horizontalAdvance(line.second));
    }
    const QSize size(widest + swatch + (3 * spacing::small) + 2,
                     (static_cast<int>(lines.size()) * lineHeight) + (2 * spacing::tight));
    const QRectF card =
        QStyle::alignedRect(QApplication::layoutDirection(), Qt::AlignBottom | Qt::AlignTrailing, size, area.toRect());
    painter.setPen(theme().line);
    painter.setBrush(withAlpha(theme().surface, 0.94));
    painter.drawRoundedRect(card - (QMarginsF() + 0.5), 10, 10);
    painter.setPen(theme().muted);
    LifeCellSprites sprites(painter, swatch, LifeCellSprites::Style::Explained);
    QRectF row(card.left() + spacing::small, card.top() + spacing::tight, card.width(), lineHeight);
    for (const auto& [fate, text] : lines) {
        sprites.stamp({row.topLeft(), QSizeF(swatch, lineHeight)}, fate);
        painter.drawText(row.translated(swatch + spacing::small, 0), Qt::AlignVCenter | Qt::AlignAbsolute, text);
        row.translate(0, lineHeight);
    }
}

} // namespace modori::ui
