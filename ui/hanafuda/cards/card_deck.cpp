#include "ui/hanafuda/cards/card_deck.h"

#include "ui/look/widgets.h"

#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace modori::ui {
namespace {

// QSvgRenderer recurses over a picture's groups, and unpacks gzip without a limit.
bool isPlainShallowXml(const QByteArray& bytes) {
    constexpr int deepest = 100;
    QXmlStreamReader xml(bytes);
    for (int depth = 0; !xml.atEnd(); xml.readNext()) {
        depth += static_cast<int>(xml.isStartElement()) - static_cast<int>(xml.isEndElement());
        if (depth > deepest) {
            return false;
        }
    }
    return !xml.hasError();
}

QImage renderSvg(const QByteArray& bytes, QSize size) {
    QSvgRenderer svg(bytes);
    if (!svg.isValid()) {
        return {};
    }
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    return image;
}

/// Null if it is not a picture, or is past the limits. What it is is told from its content, not from its name.
QImage readPicture(const QString& path, QSize size) {
    QFile file(path);
    if (file.size() > CardDeck::largestFile || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QByteArray format = QImageReader::imageFormat(&file);
    if (format != "png" && format != "jpeg") {
        const QByteArray bytes = file.readAll();
        return isPlainShallowXml(bytes) ? renderSvg(bytes, size) : QImage();
    }
    QImageReader reader(&file, format);
    reader.setAutoTransform(true);
    const bool fits = std::max(reader.size().width(), reader.size().height()) <= CardDeck::longestSide;
    const QImage image = fits ? reader.read() : QImage();
    return image.isNull() ? image : image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QString pictureNameOf(hanafuda::Card card) {
    return hanafuda::cards::blanks.contains(card) ? "blank" : QString::fromStdString(idOf(card));
}

QString listOfCards(hanafuda::CardSet cards) {
    constexpr int mostWithNames = 4;
    QStringList names;
    for (const hanafuda::Card card : cards) {
        const QString id = QString::fromStdString(idOf(card));
        names << (cards.size() > mostWithNames ? id : QStringLiteral("%1 (%2)").arg(id, translated(nameOf(card))));
    }
    return names.join(", ");
}

} // namespace

CardDeck CardDeck::fromFolder(const QString& folder) {
    CardDeck deck;
    hanafuda::CardSet missing = hanafuda::CardSet::all();
    // The filters ignore letter case. Sorted by type, SVG comes last, and so wins where a card has two files.
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.svg", "*.png", "*.jpg", "*.jpeg"}, QDir::Files,
                                                            QDir::Type | QDir::IgnoreCase)) {
        const QString name = file.completeBaseName().trimmed().toLower();
        if (const auto card = parseCardAmong(hanafuda::CardSet::all() | hanafuda::cards::jokers, name.toStdString())) {
            deck.files_[card] = file.filePath();
            missing.erase(*card);
        } else if (name == "back") {
            deck.files_[std::nullopt] = file.filePath();
        }
    }
    if (!missing.empty()) {
        const QString place = QDir::toNativeSeparators(folder);
        deck.files_.clear();
        deck.trouble_ = missing == hanafuda::CardSet::all()
                            ? tr("%1 has no pictures named A1 to L4 (SVG, PNG or JPEG).").arg(place)
                            : tr("The deck in %1 lacks %2.").arg(place, listOfCards(missing));
    }
    return deck;
}

QString CardDeck::check(const QString& folder) {
    const CardDeck deck = fromFolder(folder);
    hanafuda::CardSet unreadable;
    for (const auto& [card, path] : deck.files_) {
        if (card && readPicture(path, {10, 16}).isNull()) {
            unreadable.insert(*card);
        }
    }
    return unreadable.empty()
               ? deck.trouble_
               : tr("These cannot be read as SVG, PNG or JPEG of at most %1 MiB and %2 pixels a side: %3.")
                     .arg(largestFile >> 20)
                     .arg(longestSide)
                     .arg(listOfCards(unreadable));
}

QImage CardDeck::render(std::optional<hanafuda::Card> card, QSize size, const QString& ownBack) const {
    const auto chosen = files_.find(card);
    QImage picture = chosen == files_.end() ? QImage() : readPicture(chosen->second, size);
    if (picture.isNull()) {
        QFile own(QStringLiteral(":/cards/%1.svg").arg(card ? pictureNameOf(*card) : "back"));
        if (const QString prize = ":/backs/" + ownBack + ".svg"; !card && QFile::exists(prize)) {
            own.setFileName(prize);
        }
        picture = own.open(QIODevice::ReadOnly) ? renderSvg(own.readAll(), size) : QImage();
    }
    // Scans have square corners, and drawings may have no ground of their own.
    QImage cut(size, QImage::Format_ARGB32_Premultiplied);
    cut.fill(Qt::transparent);
    QPainter painter(&cut);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xF7, 0xEF, 0xDC));
    painter.drawRoundedRect(cut.rect(), size.width() * 0.08, size.width() * 0.08);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.drawImage(cut.rect(), picture);
    return cut;
}

} // namespace modori::ui
