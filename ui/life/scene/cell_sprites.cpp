#include "ui/life/scene/cell_sprites.h"

#include "ui/life/scene/art.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"

namespace modori::ui {
namespace {

void paintCradle(QPainter& painter, const QRectF& cell, const QColor& colour, bool hexagonal) {
    const QRectF tile = cell - (QMarginsF() + (cell.width() * 0.11));
    painter.setPen(QPen(colour, std::max(1.0, cell.width() * 0.07)));
    painter.setBrush(withAlpha(colour, 0.2));
    painter.drawPath(lifeCellShape(tile, hexagonal, 0.24));
}

} // namespace

QPixmap lifeSprite(double side, bool hexagonal,
                   const std::function<void(QPainter& painter, const QRectF& cell)>& paint) {
    const int width = std::max(1, qRound(side));
    const int tips = hexagonal ? (width / 12) + 1 : 0;
    QPixmap picture(width, width + (2 * tips));
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, QRectF(0, tips, width, width));
    return picture;
}

void paintGlazedTile(QPainter& painter, const QRectF& cell, const QColor& colour, bool hexagonal, bool round) {
    const QRectF tile = cell - (QMarginsF() + (cell.width() * (round ? 0.11 : 0.06)));
    const QPainterPath shape = lifeCellShape(tile, hexagonal && !round, round ? 0.5 : 0.26);
    painter.fillPath(shape.translated(0, cell.width() * 0.055), QColor(0, 0, 0, theme().dark ? 110 : 45));
    QLinearGradient glaze(tile.topLeft(), tile.bottomLeft());
    glaze.setStops({{0, mixed(colour, Qt::white, 0.18)}, {0.5, colour}, {1, colour.darker(114)}});
    painter.fillPath(shape, glaze);
}

LifeCellSprites::LifeCellSprites(QPainter& painter, double side, Style style, bool hexagonal)
    : painter_(&painter), sharpness_(painter.deviceTransform().m11()), side_(side * sharpness_), style_(style),
      hexagonal_(hexagonal), numbered_(style == Style::Explained && side >= smallestNumberedCell) {}

void LifeCellSprites::stamp(const QRectF& cell, LifeCellFate fate, int neighbours, double growth) {
    const bool vacant =
        fate == LifeCellFate::StaysEmpty || (fate == LifeCellFate::IsBorn && style_ != Style::Explained);
    if (vacant && (!numbered_ || neighbours == 0)) {
        return;
    }
    QPixmap& picture = sprites_[static_cast<std::size_t>(fate)][numbered_ ? neighbours : 0];
    if (picture.isNull()) {
        picture = draw(fate, neighbours);
    }
    painter_->drawPixmap(centred(cell.center(), QSizeF(picture.size()) * growth / sharpness_), picture, picture.rect());
}

QColor LifeCellSprites::colourOf(LifeCellFate fate) const {
    switch (fate) {
    case LifeCellFate::StaysEmpty: return withAlpha(theme().muted, 0.75);
    case LifeCellFate::IsBorn: return theme().dark ? QColor(0x7F, 0xCF, 0x8A) : QColor(0x24, 0x6E, 0x35);
    case LifeCellFate::Dies:
        if (style_ == Style::Explained) {
            return theme().accent;
        }
        return theme().dark ? QColor(0x3A, 0x8F, 0x94) : QColor(0x3F, 0x93, 0x9E);
    case LifeCellFate::Survives: break;
    }
    return style_ == Style::Held ? theme().gold : theme().selection;
}

QPixmap LifeCellSprites::draw(LifeCellFate fate, int neighbours) const {
    return lifeSprite(side_, hexagonal_, [&](QPainter& painter, const QRectF& cell) {
        const QColor colour = colourOf(fate);
        const bool alive = fate == LifeCellFate::Dies || fate == LifeCellFate::Survives;
        if (alive) {
            paintGlazedTile(painter, cell, colour, hexagonal_, fate == LifeCellFate::Dies);
        } else if (fate == LifeCellFate::IsBorn) {
            paintCradle(painter, cell, colour, hexagonal_);
        }
        if (numbered_) {
            painter.setFont(textFont(side_ * 0.56, fate == LifeCellFate::StaysEmpty ? QFont::Normal : QFont::Bold));
            painter.setPen(alive ? inkOn(colour) : colour);
            painter.drawText(cell, Qt::AlignCenter, QString::number(neighbours));
        }
    });
}

} // namespace modori::ui
