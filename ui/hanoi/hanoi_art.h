#pragma once

#include "ui/hanoi/hanoi_layout.h"

class QPainter;

namespace modori::ui {

/// The lacquered stand, with its rods and their numbers.
void paintStand(QPainter& painter, const HanoiLayout& layout, const hanoi::Towers& towers);

/// `lift` is 0 for a disc at rest and 1 for one in the hand.
void paintDisc(QPainter& painter, const QRectF& shape, hanoi::Disc disc, int discCount, double lift);

} // namespace modori::ui
