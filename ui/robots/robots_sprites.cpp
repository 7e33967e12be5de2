#include "ui/robots/robots_sprites.h"

#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/preferences/settings.h"

#include <QFontDatabase>
#include <QPainterPath>
#include <QPixmapCache>

// Each sprite is drawn on a square from -50 to 50, with a silhouette of its own that still reads at nine pixels:
// the player round, a robot square, a fast one a wedge, and scrap a low heap. Like the cards, they are flat
// dyes inside a black key line.
namespace modori::ui {
namespace {

constexpr QColor spriteInk(0x1B, 0x16, 0x12);
constexpr QColor spriteCream(0xFF, 0xF6, 0xE2);
constexpr QColor spriteGold(0xF2, 0xB8, 0x2A);
constexpr QColor spriteRed(0xD6, 0x2F, 0x1E);

QPen brushStroke(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void fillBlock(QPainter& painter, const QRectF& block, double corner, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(block, corner, corner);
}

void fillDot(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    fillBlock(painter, centred(centre, {2 * radius, 2 * radius}), radius, colour);
}

void strokeCurve(QPainter& painter, QPointF from, QPointF through, QPointF to, const QPen& pen) {
    QPainterPath curve(from);
    curve.quadTo(through, to);
    painter.strokePath(curve, pen);
}

void printShape(QPainter& painter, const QPainterPath& shape, const QColor& dye, double keyLine = 5) {
    painter.setPen(brushStroke(spriteInk, keyLine));
    painter.setBrush(dye);
    painter.drawPath(shape);
}

void printBlock(QPainter& painter, const QRectF& block, double corner, const QColor& dye, double keyLine = 5) {
    QPainterPath shape;
    shape.addRoundedRect(block, corner, corner);
    printShape(painter, shape, dye, keyLine);
}

void printDisc(QPainter& painter, QPointF centre, double radius, const QColor& dye, double keyLine = 4) {
    printBlock(painter, centred(centre, {2 * radius, 2 * radius}), radius, dye, keyLine);
}

void printPolygon(QPainter& painter, const QPolygonF& corners, const QColor& dye, double keyLine = 5) {
    QPainterPath shape;
    shape.addPolygon(corners);
    shape.closeSubpath();
    printShape(painter, shape, dye, keyLine);
}

void drawDaruma(QPainter& painter, bool fallen) {
    painter.rotate(fallen ? -65 : 0);
    QPainterPath body({0, -45});
    body.cubicTo({23, -45}, {34, -30}, {36, -12});
    body.cubicTo({49, 17}, {39, 44}, {0, 44});
    body.cubicTo({-39, 44}, {-49, 17}, {-36, -12});
    body.cubicTo({-34, -30}, {-23, -45}, {0, -45});
    printShape(painter, body, spriteRed, 5.5);
    QPainterPath face({0, -28});
    face.cubicTo({14, -38}, {29, -27}, {27, -8});
    face.cubicTo({26, 16}, {-26, 16}, {-27, -8});
    face.cubicTo({-29, -27}, {-14, -38}, {0, -28});
    printShape(painter, face, spriteCream, 3);

    for (const double side : {-1.0, 1.0}) {
        const QPointF eye(12 * side, -10);
        if (fallen) {
            painter.setPen(brushStroke(spriteInk, 4));
            painter.drawLine(eye - QPointF(5, 5), eye + QPointF(5, 5));
            painter.drawLine(eye - QPointF(5, -5), eye + QPointF(5, -5));
        } else {
            printDisc(painter, eye, 7, Qt::white, 1.5);
            fillDot(painter, eye, 4.8, spriteInk);
            strokeCurve(painter, {5 * side, -19}, {12 * side, -26}, {20 * side, -21}, brushStroke(spriteInk, 4.5));
        }
        strokeCurve(painter, {14 * side, 19}, {18 * side, 27}, {12 * side, 35}, brushStroke(spriteGold, 5));
        strokeCurve(painter, {28 * side, 13}, {33 * side, 21}, {26 * side, 29}, brushStroke(spriteGold, 4.5));
    }
    strokeCurve(painter, {-7, 4}, {0, -2}, {7, 4}, brushStroke(spriteRed, 3.5));
    strokeCurve(painter, {0, 19}, {0, 28}, {0, 36}, brushStroke(spriteGold, 5.5));
}

/// A clockwork foot soldier, with a crescent on its helmet.
void drawTinRobot(QPainter& painter) {
    const QColor tin = robotDye.lighter(theme().dark ? 150 : 128);
    for (const double side : {-1.0, 1.0}) {
        printBlock(painter, centred({17 * side, 37}, {22, 16}), 4, spriteGold, 4.5);
        printBlock(painter, centred({37 * side, 6}, {14, 26}), 4, spriteGold, 4.5);
    }
    printBlock(painter, {-33, -26, 66, 60}, 10, tin, 5.5);
    printBlock(painter, {-26, -12, 52, 24}, 11, spriteInk, 1);
    for (const double x : {-13.0, 13.0}) {
        fillDot(painter, {x, 0}, 8.5, spriteCream);
        fillDot(painter, {x, 1}, 3.4, spriteInk);
    }
    printBlock(painter, {-17, 18, 34, 10}, 2, spriteCream, 2.5);
    for (const double x : {-8.5, 0.0, 8.5}) {
        painter.drawLine(QLineF(x, 18, x, 28));
    }
    QPainterPath crescent({-25, -46});
    crescent.quadTo({0, -22}, {25, -46});
    crescent.cubicTo({24, -11}, {-24, -11}, {-25, -46});
    printShape(painter, crescent, spriteGold, 4);
}

/// A horned mask on one wheel.
void drawFastRobot(QPainter& painter) {
    printDisc(painter, {0, 32}, 13, spriteGold, 5);
    fillDot(painter, {0, 34}, 4, spriteInk);
    for (const double side : {-1.0, 1.0}) {
        printPolygon(painter, QPolygonF({{14 * side, -24}, {41 * side, -45}, {35 * side, -14}}), spriteCream, 4.5);
    }
    printPolygon(painter, QPolygonF({{-40, -22}, {0, -29}, {40, -22}, {31, 4}, {10, 27}, {-10, 27}, {-31, 4}}),
                 fastRobotDye.lighter(theme().dark ? 135 : 115), 5.5);
    for (const double side : {-1.0, 1.0}) {
        printPolygon(painter, QPolygonF({{4 * side, -5}, {29 * side, -16}, {23 * side, 1}, {10 * side, 3}}), spriteGold,
                     3.5);
    }
    printPolygon(painter, QPolygonF({{-12, 11}, {12, 11}, {6, 20}, {0, 15}, {-6, 20}}), spriteCream, 2.5);
}

void drawGlyph(QPainter& painter, RobotsSprite sprite) {
    struct Glyph {
        char letter;
        QRgb phosphor;
    };
    constexpr std::array<Glyph, 5> glyphs{
        {{'@', 0xFFFFFF}, {'@', 0xFF6A50}, {'+', 0x58F080}, {'#', 0x60E0FF}, {'*', 0xF0B848}}};
    const Glyph glyph = glyphs[static_cast<std::size_t>(sprite)];
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(100);
    font.setBold(true);
    QPainterPath outline;
    outline.addText(0, 0, font, QChar(glyph.letter));
    const QRectF bounds = outline.boundingRect();
    const double scale = (glyph.letter == '@' ? 92 : 76) / std::max({bounds.width(), bounds.height(), 1.0});
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    painter.fillPath(outline, QColor(glyph.phosphor));
}

void drawCog(QPainter& painter, QPointF centre, double radius, const QColor& dye) {
    QPolygonF teeth;
    for (int corner = 0; corner < 28; ++corner) {
        teeth << centre + QLineF::fromPolar(radius * (corner % 4 < 2 ? 1 : 0.72), corner * 360.0 / 28).p2();
    }
    printPolygon(painter, teeth, dye, 4);
    fillDot(painter, centre, radius * 0.25, spriteInk);
}

void drawScrapHeap(QPainter& painter) {
    const QColor rust(0xC0, 0x74, 0x2C);
    drawCog(painter, {19, 5}, 24, rust);
    {
        // A robot's head, askew and with its lights out.
        const PainterGuard guard(painter);
        painter.translate(-14, 7);
        painter.rotate(-22);
        printBlock(painter, {-22, -21, 44, 42}, 7, QColor(0xB9, 0xB2, 0xA4));
        painter.setPen(brushStroke(spriteInk, 3.5));
        for (const double x : {-9.0, 9.0}) {
            painter.drawLine(QLineF(x - 4, -11, x + 4, -3));
            painter.drawLine(QLineF(x + 4, -11, x - 4, -3));
        }
    }
    printPolygon(painter, QPolygonF({{-44, 44}, {-37, 26}, {-22, 28}, {-7, 18}, {8, 26}, {24, 20}, {37, 28}, {44, 44}}),
                 QColor(0x7A, 0x70, 0x64));
    printDisc(painter, {-14, 35}, 4, rust, 2.5);
    painter.drawLine(QLineF(12, 33, 28, 37));
}

QPixmap spritePicture(RobotsSprite sprite, int pixels, bool retro) {
    const QString key = QStringLiteral("robots %1 %2 %3")
                            .arg(static_cast<int>(sprite))
                            .arg(pixels)
                            .arg(retro ? "retro" : theme().paper.name());
    QPixmap picture;
    if (QPixmapCache::find(key, &picture)) {
        return picture;
    }
    picture = QPixmap(pixels, pixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setWindow(-50, -50, 100, 100);
    if (retro) {
        drawGlyph(painter, sprite);
    } else if (sprite == RobotsSprite::FastRobot) {
        drawFastRobot(painter);
    } else if (sprite == RobotsSprite::Robot) {
        drawTinRobot(painter);
    } else if (sprite == RobotsSprite::Scrap) {
        drawScrapHeap(painter);
    } else {
        drawDaruma(painter, sprite == RobotsSprite::FallenPlayer);
    }
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace

bool looksRetro() {
    return settings().value(retroLookKey).toBool();
}

void paintSprite(QPainter& painter, RobotsSprite sprite, const QRectF& cell, double scale) {
    const int pixels = std::max(1, qRound(cell.width() * painter.device()->devicePixelRatioF()));
    const QPixmap picture = spritePicture(sprite, pixels, looksRetro());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(centred(cell.center(), cell.size() * scale), picture, picture.rect());
}

} // namespace modori::ui
