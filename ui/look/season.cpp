#include "ui/look/season.h"

#include "core/timeline/chance.h"
#include "ui/look/motion.h"
#include "ui/look/paint.h"

#include <QPainterPath>

#include <array>
#include <cmath>
#include <numbers>

namespace modori::ui {

QPainterPath emblemOf(Season season) {
    QPainterPath shape({0, 1});
    if (season == Season::Spring) {
        shape.cubicTo({-1, 0.2}, {-0.7, -0.8}, {-0.2, -1});
        shape.lineTo(0, -0.7);
        shape.lineTo(0.2, -1);
        shape.cubicTo({0.7, -0.8}, {1, 0.2}, {0, 1});
    } else if (season == Season::Summer) {
        shape.quadTo({-0.75, 0.3}, {0, -1.3});
        shape.quadTo({0.75, 0.3}, {0, 1});
    } else if (season == Season::Autumn) {
        for (const int lobe : {-3, -2, -1, 0, 1, 2, 3}) {
            const double angle = 90 - (43 * lobe);
            shape.lineTo(QLineF::fromPolar(lobe == -3 ? 0.25 : 0.48, angle + (lobe == -3 ? 42 : 21)).p2());
            shape.lineTo(QLineF::fromPolar(1.3 - (0.06 * lobe * lobe), angle).p2());
        }
        shape.lineTo(0.04, 0.25);
    } else {
        for (int tip = 1; tip <= 6; ++tip) {
            shape.quadTo(QLineF::fromPolar(0.25, (60 * tip) - 120).p2(), QLineF::fromPolar(1, (60 * tip) - 90).p2());
        }
    }
    shape.closeSubpath();
    return shape;
}

void paintShower(QPainter& painter, const QRectF& area, Season season, double progress) {
    static constexpr std::array<std::array<QRgb, 4>, 4> colours{{{0xF2A5B0, 0xE5788A, 0xF8CDD0, 0xE8BC55},
                                                                 {0x8CC063, 0x5E9E4F, 0xC5DE8B, 0xE8BC55},
                                                                 {0xD9482B, 0xEE8A2E, 0xB5341A, 0xE8BC55},
                                                                 {0xFFFFFF, 0xE3EEF8, 0xFFFFFF, 0xC9DBEE}}};
    const QPainterPath shape = emblemOf(season);
    Random random(7);
    const auto anyFrom = [&random](double least, double most) {
        return between(least, most, random.below(10'000) / 10'000.0);
    };
    for (std::size_t flake = 0; flake < 60; ++flake) {
        const double begin = anyFrom(0, 0.4);
        const double fall = during(progress, begin, begin + anyFrom(0.4, 0.6));
        const double turn = anyFrom(0, 2 * std::numbers::pi) + (fall * anyFrom(5, 11));
        const double x = anyFrom(-0.1, 1) + (0.12 * fall) + (0.02 * std::sin(turn));
        const double size = area.height() * anyFrom(0.012, 0.022);
        const PainterGuard guard(painter);
        painter.translate(area.left() + (x * area.width()), area.top() + (between(-0.05, 1.05, fall) * area.height()));
        painter.rotate(turn * 40);
        painter.scale(size * (0.65 + (0.35 * std::cos(turn * 1.7))), size);
        painter.fillPath(shape, QColor(colours[static_cast<std::size_t>(season)][flake % 4]));
    }
}

} // namespace modori::ui
