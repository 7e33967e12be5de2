#include "ui/hanoi/hanoi_layout.h"

#include "ui/look/motion.h"

#include <algorithm>

namespace modori::ui {

using hanoi::Disc;
using hanoi::Peg;

HanoiLayout::HanoiLayout(const QRectF& board, const hanoi::Towers& towers) : towers_(towers) {
    const double discs = towers.discCount();
    laneWidth_ = std::min(board.width() * 0.92 / towers.pegCount(), board.height() * 0.62);
    left_ = board.center().x() - (laneWidth_ * towers.pegCount() / 2);
    discHeight_ = std::min(laneWidth_ * 0.19, board.height() * 0.68 / (discs + 2.6));
    rodHeight_ = discHeight_ * std::max(discs + 1, 4.6);
    plinthHeight_ = std::max(28.0, laneWidth_ * 0.15);
    const double sceneHeight = rodHeight_ + (1.6 * discHeight_) + (1.4 * plinthHeight_);
    floor_ = board.top() + ((board.height() - sceneHeight) * 0.58) + sceneHeight - (1.4 * plinthHeight_);
}

double HanoiLayout::xOf(Peg peg) const {
    return left_ + (laneWidth_ * (static_cast<int>(peg) + 0.5));
}

QRectF HanoiLayout::plinth() const {
    return {left_, floor_, laneWidth_ * towers_.pegCount(), plinthHeight_};
}

QRectF HanoiLayout::rod(Peg peg) const {
    const double width = laneWidth_ * 0.055;
    return {xOf(peg) - (width / 2), floor_ - rodHeight_, width, rodHeight_};
}

QRectF HanoiLayout::lane(Peg peg) const {
    return {QPointF(xOf(peg) - (laneWidth_ / 2), perch(peg).y() - discHeight_),
            QPointF(xOf(peg) + (laneWidth_ / 2), plinth().bottom())};
}

Peg HanoiLayout::pegNearest(double x) const {
    return static_cast<Peg>(std::clamp(static_cast<int>((x - left_) / laneWidth_), 0, towers_.pegCount() - 1));
}

QSizeF HanoiLayout::discSize(Disc disc) const {
    const int largest = towers_.discCount() - 1;
    const double narrowest = largest < 4 ? 0.42 : 0.3;
    const double share = largest == 0 ? 0.5 : static_cast<double>(disc) / largest;
    return {laneWidth_ * between(narrowest, 0.9, share), discHeight_};
}

QPointF HanoiLayout::seat(Peg peg, std::size_t below) const {
    return {xOf(peg), floor_ - (discHeight_ * (static_cast<double>(below) + 0.5))};
}

QPointF HanoiLayout::restingPlace(Disc disc) const {
    const Peg peg = towers_.pegOf(disc);
    const auto stack = towers_.stack(peg);
    return seat(peg, static_cast<std::size_t>(std::ranges::find(stack, disc) - stack.begin()));
}

QPointF HanoiLayout::perch(Peg peg) const {
    return {xOf(peg), floor_ - rodHeight_ - (discHeight_ * 0.85)};
}

} // namespace modori::ui
