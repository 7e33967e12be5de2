#include "ui/koikoi/card_art.h"

#include "ui/koikoi/pose.h"
#include "ui/look/paint.h"
#include "ui/look/widgets.h"

#include <QPixmapCache>

namespace modori::ui {
namespace {

void paintTypographicFace(QPainter& painter, koikoi::Card card) {
    static constexpr std::array<QRgb, 4> kindColours{0xE3B23C, 0x2F6B45, 0xB5341A, 0xD9CFB8};
    const auto month = static_cast<int>(monthOf(card));
    const QColor band(koikoi::cards::blueRibbons.contains(card) ? 0x2E4482
                                                                : kindColours[static_cast<std::size_t>(kindOf(card))]);
    painter.fillRect(QRectF(6, 6, 88, 148), QColor(0xFAF3E0));
    painter.fillRect(QRectF(6, 112, 88, 42), band);
    painter.setPen(Qt::black);
    painter.setFont(textFont(30, QFont::Bold));
    painter.drawText(QRectF(10, 6, 80, 38), Qt::AlignVCenter, QString::number(month + 1));
    painter.setFont(brushFont(60));
    painter.drawText(QRectF(6, 42, 88, 66), Qt::AlignCenter, QStringLiteral("松梅桜藤菖牡萩芒菊楓柳桐").mid(month, 1));
    painter.setPen(inkOn(band));
    painter.setFont(textFont(16, QFont::DemiBold));
    painter.drawText(QRectF(6, 112, 88, 42), Qt::AlignCenter | Qt::TextWordWrap, translated(subjectOf(card)));
}

} // namespace

QPixmap cardPicture(std::optional<koikoi::Card> card, int width) {
    const QString key = QStringLiteral("card %1 %2").arg(card ? static_cast<int>(*card) : -1).arg(width);
    QPixmap picture;
    if (QPixmapCache::find(key, &picture)) {
        return picture;
    }
    picture = QPixmap(width, qRound(width * cardAspect));
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(width / 100.0, width / 100.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x17120F));
    painter.drawRoundedRect(QRectF(0, 0, 100, 160), 7, 7);
    if (card) {
        paintTypographicFace(painter, *card);
    } else {
        painter.fillRect(QRectF(6, 6, 88, 148), QColor(0x8E2A1A));
    }
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace modori::ui
