#include "ui/hanafuda/table/tidy_layout.h"

#include <numeric>
#include <span>

namespace modori::ui {
namespace {

// In widths of a field card.
constexpr double handCard = 1.16;
constexpr double farHandCard = 0.8;
constexpr double openHandCard = 0.76;
constexpr double farHandShowing = 0.46;
constexpr double captionHeight = 0.3;
constexpr double fieldHeight = (2 * cardAspect) + 0.3;
constexpr double heightWithoutCaptures = farHandShowing + fieldHeight + (handCard * cardAspect) + 0.42;
constexpr double narrowestTable = 10.6;
constexpr double widestTable = 14.5;
constexpr double widestSharedTable = 17;
constexpr double stripHeight = 0.42;
constexpr double plateWidth = 1.6;
constexpr double stockWidth = 1.6;

// In pixels, since text shrinks no further.
constexpr double leastCaptionHeight = 14;
constexpr double leastStripHeight = 22;
constexpr double leastPlateWidth = 78;

/// A low table takes the room from the captures, and not from the cards that are played.
double pileCardIn(const QRectF& area) {
    return std::clamp(area.height() / 640, 0.46, 0.62);
}

double fieldCardIn(const QRectF& area, TableNeeds needs, int farLines) {
    const int opponents = needs.seats.size() - 1;
    const int captions = needs.openHands ? 3 : 1;
    const double cards = heightWithoutCaptures + ((1 + farLines) * pileCardIn(area) * cardAspect) +
                         (needs.openHands ? openHandCard * cardAspect : 0);
    const double words = (captions * captionHeight) + (opponents > 1 ? stripHeight : captionHeight);
    const double leastWords = (captions * leastCaptionHeight) + (opponents > 1 ? leastStripHeight : leastCaptionHeight);
    return std::max(1.0, std::min({area.height() / (cards + words), (area.height() - leastWords) / cards,
                                   area.width() / narrowestTable}));
}

/// Opponents who share the far row get a second line, unless one shows most of each card of a usual round's captures.
int farLinesIn(const QRectF& area, TableNeeds needs) {
    const int opponents = needs.seats.size() - 1;
    const double showing = needs.openHands ? 0.55 : 0.8; // Open hands need the height more.
    const double wanted =
        showing * pileCardIn(area) * fieldCardIn(area, needs, 1) * hanafuda::cardCount / (opponents + 1);
    return opponents > 1 && area.width() / opponents < wanted ? 2 : 1;
}

double captionRoom(double card) {
    return std::max(leastCaptionHeight, card * captionHeight);
}

double plateRoom(double card) {
    return std::max(leastPlateWidth, card * plateWidth);
}

} // namespace

TidyLayout::TidyLayout(const QRectF& area, TableNeeds needs)
    : needs_(needs), opponents_(needs.seats.size() - 1), farLines_(farLinesIn(area, needs)),
      pileCard_(pileCardIn(area)), card_(fieldCardIn(area, needs, farLines_)), textSize_(std::max(11.0, card_ * 0.18)) {
    const double lineHeight = card_ * pileCard_ * cardAspect;
    const double rowHeight = lineHeight + captionRoom(card_);
    const double nearCaption = needs.openHands ? captionRoom(card_) : 0;
    const double openHands = needs.openHands ? captionRoom(card_) + (card_ * openHandCard * cardAspect) : 0;
    const double farHeight =
        opponents_ > 1 ? (farLines_ * lineHeight) + std::max(leastStripHeight, card_ * stripHeight) : rowHeight;
    const double gap =
        (area.height() - (card_ * heightWithoutCaptures) - rowHeight - farHeight - nearCaption - openHands) / 6;
    const double widest =
        opponents_ > 1 ? std::max(760.0, card_ * widestSharedTable) : std::max(600.0, card_ * widestTable);
    const double width = std::min(area.width() - (card_ * 0.24), widest);
    const double left = area.center().x() - (width / 2) + (card_ * 0.2);
    const double inner = width - (card_ * 0.4);
    farRow_ = {left, area.top() + (card_ * (farHandShowing + 0.04)) + openHands + gap, inner, farHeight};
    field_ = {left, farRow_.bottom() + (card_ * 0.06) + gap, inner, card_ * fieldHeight};
    nearRow_ = {left, field_.bottom() + gap, inner, rowHeight};
    handY_ = nearRow_.bottom() + (card_ * 0.22) + nearCaption + gap + (card_ * handCard * cardAspect / 2);
    mat_ = {QPointF(left - (card_ * 0.2), area.top() + (card_ * 0.16)),
            QPointF(left + inner + (card_ * 0.2), handY_ + (card_ * 0.3))};
}

Pose TidyLayout::inHand(Side side, int index, int count) const {
    const double fromCentre = index - ((count - 1) / 2.0);
    if (liesOpen(side)) {
        const QRectF room = openHandRoom(side);
        const double width = std::min(card_ * openHandCard, room.width() / (std::max(1, count) * 1.05));
        return Pose::upright(room.center() + QPointF(fromCentre * width * 1.05, 0), width);
    }
    if (side != Side::Near) {
        const QRectF row = captureRow(side);
        const double y = mat_.top() + (card_ * (farHandShowing - 0.16 - (farHandCard * cardAspect / 2)));
        const double pitch =
            std::min(card_ * farHandCard * 0.8, (row.width() - (card_ * 1.3)) / std::max(1, count - 1));
        return Pose::upright({row.center().x() + (fromCentre * pitch), y}, card_ * farHandCard);
    }
    // Ten cards are made smaller, and not overlapped, since every one has to be read.
    const double width = std::min(card_ * handCard, field_.width() / (std::max(1, count) * 1.07));
    return Pose::upright({mat_.center().x() + (fromCentre * width * 1.07), handY_}, width);
}

// It begins beside the portrait, which rises above the captures.
QRectF TidyLayout::openHandRoom(Side side) const {
    const QRectF row = captureRow(side);
    const double height = card_ * openHandCard * cardAspect;
    return {QPointF(portrait(side).right(), row.top() - (textSize_ * 0.45) - height),
            QPointF(row.right(), row.top() - (textSize_ * 0.45))};
}

QRectF TidyLayout::handCaption(Side side) const {
    if (!needs_.openHands) {
        return {};
    }
    const double height = captionRoom(card_);
    const QRectF hand =
        side == Side::Near
            ? nearRow_.translated(0, handY_ - (card_ * (0.1 + (handCard * cardAspect / 2))) - nearRow_.top())
            : openHandRoom(side);
    return {hand.left(), hand.top() - height - 1, hand.width(), height};
}

QRectF TidyLayout::sign() const {
    const QRectF plate = namePlate(Side::Near);
    return needs_.sign ? plate.translated(nearRow_.right() - plate.right(), 0) : QRectF();
}

// The deal fills the middle four columns. Further ones are added to the right and the left in turn.
Pose TidyLayout::onField(std::size_t slot, std::size_t slotsInUse) const {
    static constexpr std::array columnOffsets{-1.5, -0.5, 0.5, 1.5, 2.5, -2.5, 3.5, -3.5, 4.5};
    const std::size_t columns = std::max<std::size_t>(7, (std::max(slotsInUse, slot + 1) + 1) / 2);
    const auto [leftmost, rightmost] = std::ranges::minmax(std::span(columnOffsets).first(columns));
    const double left = field_.left() + (card_ * stockWidth);
    const double pitch = std::min(card_ * 1.2, (field_.right() - left) / static_cast<double>(columns));
    const double middle = std::clamp(field_.center().x(), left + ((0.5 - leftmost) * pitch),
                                     field_.right() - ((0.5 + rightmost) * pitch) + 0.01);
    const double width = std::min(card_, pitch * 0.96);
    const double y = field_.center().y() + ((slot % 2 == 0 ? -1 : 1) * card_ * ((cardAspect / 2) + 0.05));
    return Pose::upright({middle + (columnOffsets[slot / 2] * pitch), y}, width);
}

Pose TidyLayout::inStock(int below) const {
    const double x = std::max(field_.left() + (card_ * 0.72), field_.center().x() - (card_ * 5.6));
    return Pose::upright(QPointF(x, field_.center().y()) + (QPointF(-0.002, -0.006) * card_ * below), card_);
}

Pose TidyLayout::heldUp() const {
    Pose pose = Pose::upright(TidyLayout::inStock(0).centre() + (QPointF(0.14, -0.3) * card_), card_ * handCard);
    pose.lift = 0.7;
    return pose;
}

QRectF TidyLayout::captureRow(Side side) const {
    if (side == Side::Near) {
        return nearRow_;
    }
    const double gap = card_ * 0.3;
    const double width = (farRow_.width() - (gap * (opponents_ - 1))) / opponents_;
    return {farRow_.left() + ((static_cast<int>(side) - 1) * (width + gap)), farRow_.top(), width, farRow_.height()};
}

// Each pile of a line begins at its own share of it, and gives way only to a neighbour that needs the room.
QRectF TidyLayout::sharedPileRoom(Side side, hanafuda::Kind kind, const PileCounts& counts) const {
    const QRectF row = captureRow(side);
    const double width = card_ * pileCard_;
    const double gap = width * 0.2;
    const std::size_t piles = counts.size() / farLines_;
    const std::size_t line = static_cast<std::size_t>(kind) / piles;
    const auto spreadOf = [&](std::size_t pile) {
        const bool isChaff = (line * piles) + pile == counts.size() - 1;
        return std::max(0, counts[(line * piles) + pile] - 1) * width * (isChaff ? 0.5 : 1.04);
    };
    double spread = 0;
    for (std::size_t pile = 0; pile < piles; ++pile) {
        spread += spreadOf(pile);
    }
    const double room = row.width() + gap - (static_cast<double>(piles) * (width + gap));
    const double scale = std::min(1.0, room / std::max(1.0, spread));

    double spare = room - (spread * scale);
    double right = row.left() - gap;
    double left = 0;
    for (std::size_t pile = 0; pile <= static_cast<std::size_t>(kind) % piles; ++pile) {
        const double share = row.left() + (row.width() * static_cast<double>(pile) / static_cast<double>(piles));
        left = std::clamp(share, right + gap, right + gap + std::max(0.0, spare));
        spare -= left - right - gap;
        right = left + width + (spreadOf(pile) * scale);
    }
    const double height = width * cardAspect;
    return {left, row.bottom() - (height * (farLines_ - static_cast<double>(line))), right - left, height};
}

// Every pile has room for its caption. What is left is shared out by need, so a pile of 24 takes most of the row.
QRectF TidyLayout::pileRoom(Side side, hanafuda::Kind kind, const PileCounts& counts) const {
    if (sharesItsRow(side)) {
        return sharedPileRoom(side, kind, counts);
    }
    constexpr PileCounts usual{3, 4, 4, 8};
    const QRectF row = captureRow(side);
    const double least = textSize_ * 6.4;
    std::array<double, usual.size()> needs{};
    std::ranges::transform(counts, usual, needs.begin(), [&](int count, int some) {
        return std::max(1.0, (card_ * ((std::max(count, some) * pileCard_ * 1.04) + 0.16)) - least);
    });
    const int plates = side == Side::Near && needs_.sign ? 2 : 1;
    const double spare = row.width() - (plates * plateRoom(card_)) - (least * usual.size());
    const double perNeed = spare / std::accumulate(needs.begin(), needs.end(), 0.0);
    const auto index = static_cast<std::ptrdiff_t>(kind);
    const double before =
        (least * static_cast<double>(index)) + (perNeed * std::accumulate(needs.begin(), needs.begin() + index, 0.0));
    const double height = card_ * pileCard_ * cardAspect;
    return {row.left() + plateRoom(card_) + before, row.bottom() - height,
            least + (perNeed * needs[index]) - (card_ * 0.16), height};
}

Pose TidyLayout::inPile(Side side, hanafuda::Kind kind, int index, const PileCounts& counts) const {
    const QRectF room = pileRoom(side, kind, counts);
    const double width = card_ * pileCard_;
    const int count = counts[static_cast<std::size_t>(kind)];
    const double pitch = std::min(width * 1.04, (room.width() - width) / std::max(1, count - 1));
    return Pose::upright({room.left() + (width / 2) + (index * pitch), room.center().y()}, width);
}

std::optional<QPointF> TidyLayout::pileCaption(Side side, hanafuda::Kind kind, const PileCounts& counts) const {
    if (sharesItsRow(side)) {
        return std::nullopt;
    }
    return pileRoom(side, kind, counts).topLeft() - QPointF(0, textSize_ * 0.32);
}

QRectF TidyLayout::namePlate(Side side) const {
    const QRectF row = captureRow(side);
    if (sharesItsRow(side)) {
        return row.adjusted(0, 0, 0, -3 - (farLines_ * card_ * pileCard_ * cardAspect));
    }
    return {row.left(), row.top() + (card_ * 0.1), plateRoom(card_) - (card_ * 0.16), row.height() - (card_ * 0.1)};
}

} // namespace modori::ui
