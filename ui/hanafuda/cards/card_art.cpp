#include "ui/hanafuda/cards/card_art.h"

#include "ui/hanafuda/cards/card_deck.h"
#include "ui/hanafuda/cards/card_words.h"
#include "ui/hanafuda/cards/pose.h"
#include "ui/hanafuda/table/table_preferences.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/preferences/language.h"

#include <QCache>

namespace modori::ui {
namespace {

struct PictureCache {
    /// Enough for a whole table on a 4K screen.
    static constexpr qsizetype bytes = qsizetype{48} << 20;

    std::optional<QString> folder;
    /// The language of the badges, and the back.
    QStringList look;
    CardDeck deck;
    QCache<int, QImage> pictures{bytes};
};

PictureCache& pictureCache() {
    static PictureCache cache;
    return cache;
}

void paintBadges(QImage& picture, hanafuda::Card card, bool korean) {
    static constexpr std::array<QRgb, 3> kindColours{0xF0B929, 0x17482C, 0x8F1C14};
    const double width = picture.width();
    // Badges shrink less than the card does, to stay legible on a small table.
    const double height = std::min(width * 0.27, 8 + (width * 0.11));
    const QColor frame(0x1A, 0x15, 0x12);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    const auto badge = [&](const QRectF& shape, const QColor& colour, const QString& text, double size) {
        painter.setPen(QPen(frame, width * 0.025));
        painter.setBrush(colour);
        painter.drawRoundedRect(shape, height * 0.3, height * 0.3);
        painter.setPen(inkOn(colour));
        painter.setFont(textFont(size, QFont::Bold));
        painter.drawText(shape, Qt::AlignCenter | Qt::TextDontClip, text);
    };
    const int month =
        static_cast<int>(calledIn(korean ? hanafuda::Calendar::Korean : hanafuda::Calendar::Japanese, monthOf(card))) +
        1;
    badge({width * 0.01, width * 0.01, height * (month > 9 ? 1.35 : 1.05), height * 1.05}, frame,
          QString::number(month), height * 0.82);
    const QRectF foot = centred({width / 2, picture.height() - (height * 0.5)}, {height * 2.9, height * 0.9});
    if (const hanafuda::Kind kind = kindOf(card); kind != hanafuda::Kind::Chaff) {
        badge(foot, QColor(kindColours[static_cast<std::size_t>(kind)]), CardWords::kind(kind), height * 0.68);
    } else if (korean && hanafuda::cards::doubleChaff.contains(card)) {
        badge(foot, frame, CardWords::kind(kind) + QStringLiteral(" ×2"), height * 0.62);
    }
}

} // namespace

QImage cardPicture(std::optional<hanafuda::Card> card, int width, Badges badges) {
    PictureCache& cache = pictureCache();
    if (const QString folder = TablePreferences::deckFolder(); folder != cache.folder) {
        cache.folder = folder;
        cache.deck = folder.isEmpty() ? CardDeck() : CardDeck::fromFolder(folder);
        cache.pictures.clear();
    }
    if (const QStringList look{currentLanguage(), TablePreferences::back()}; look != cache.look) {
        cache.look = look;
        cache.pictures.clear();
    }
    width = std::max(width, 1);
    const bool badged = card && badges != Badges::Without && hanafuda::CardSet::all().contains(*card);
    const int key =
        (width * 192) + (badged ? 64 * static_cast<int>(badges) : 0) + (card ? static_cast<int>(*card) + 1 : 0);
    if (const QImage* kept = cache.pictures.object(key)) {
        return *kept;
    }
    QImage picture = cache.deck.render(card, {width, qRound(width * cardAspect)}, TablePreferences::back());
    if (badged) {
        paintBadges(picture, *card, badges == Badges::Korean);
    }
    cache.pictures.insert(key, new QImage(picture), picture.sizeInBytes());
    return picture;
}

void paintCardRow(QPainter& painter, hanafuda::CardSet cards, const QRectF& area) {
    const double ratio = painter.deviceTransform().m11();
    const double width = std::floor(area.height() / cardAspect);
    const double pitch = std::min(width * 1.06, (area.width() - width) / std::max(1, cards.size() - 1));
    for (int index = 0; const hanafuda::Card card : cards) {
        const QImage picture = cardPicture(card, qRound(width * ratio));
        const QPointF corner(std::round(area.left() + (index++ * pitch)), std::round(area.top()));
        painter.drawImage(QRectF(corner, QSizeF(picture.size()) / ratio), picture);
    }
}

void forgetCardPictures() {
    pictureCache().folder.reset();
}

} // namespace modori::ui
