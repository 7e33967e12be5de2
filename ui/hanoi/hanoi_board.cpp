#include "ui/hanoi/hanoi_board.h"

#include "ui/hanoi/hanoi_art.h"
#include "ui/hanoi/hanoi_levels.h"
#include "ui/hanoi/hanoi_map.h"
#include "ui/look/paint.h"

#include <QAction>
#include <QLocale>
#include <QMouseEvent>

namespace modori::ui {

using hanoi::Disc;
using hanoi::Peg;

namespace {

std::optional<Disc> onlyDiscMoved(const hanoi::Towers& before, const hanoi::Towers& after) {
    std::optional<Disc> moved;
    for (int index = 0; index < after.discCount(); ++index) {
        if (const auto disc = static_cast<Disc>(index); before.pegOf(disc) != after.pegOf(disc)) {
            if (moved) {
                return std::nullopt;
            }
            moved = disc;
        }
    }
    return moved;
}

/// The discs drop onto each other, the largest first.
void paintRisingTower(QPainter& painter, const QRectF& area, int discs, double progress) {
    const double thickness = std::floor(area.height() * 0.9 / std::max(discs, 4));
    const double foot = area.center().y() + (thickness * discs / 2);
    const double opacity = painter.opacity();
    for (int level = 0; level < discs; ++level) {
        const double share = static_cast<double>(level) / discs;
        const double fallen = during(progress, 0.05 + (0.35 * share), 0.17 + (0.35 * share));
        const QPointF centre(area.center().x(), foot - (thickness * (level + 1.5 - (fallen * fallen))));
        painter.setOpacity(opacity * fallen);
        paintDisc(painter, centred(centre, {area.height() * between(1.5, 0.3, share), thickness}),
                  static_cast<Disc>(discs - 1 - level), discs, 0);
    }
}

Ceremony perfectionOf(const hanoi::View& view) {
    return {.brushed = QStringLiteral("完璧"),
            .reading = QStringLiteral("Kanpeki"),
            .caption = HanoiBoard::tr("A perfect tower: not one move wasted"),
            .centrepiece =
                [discs = view.towers.discCount()](QPainter& painter, const QRectF& area, double progress) {
                    paintRisingTower(painter, area, discs, progress);
                },
            .shower = Season::Spring};
}

Ceremony completionOf(const hanoi::View& view) {
    return {.style = Ceremony::Style::Stamp,
            .brushed = QStringLiteral("完成"),
            .reading = QStringLiteral("Kansei"),
            .caption = HanoiBoard::tr("The tower stands, after %L1 moves").arg(qulonglong{view.moves}),
            .length = Milliseconds(1300)};
}

} // namespace

HanoiBoard::HanoiBoard() : map_(addSwitch(tr("&Map of All Positions"), "hanoi/map", false, Qt::Key_M)) {
    connect(map_, &QAction::toggled, this, [this] { flight_.finish(); });
    connect(&hand_, &HanoiHand::moveMade, this, [this](const hanoi::Move& move) { makeMove(move); });
    connect(&hand_, &HanoiHand::lifted, this,
            [this](Disc disc) { emit pointedOut(tr("Disc %1").arg(numberOf(disc))); });
}

QList<BoardPart> HanoiBoard::parts() const {
    const HanoiLayout layout = geometryNow();
    QList<BoardPart> pegs;
    QList<BoardPart> discs;
    for (int index = 0; index < view().towers.pegCount(); ++index) {
        const auto peg = static_cast<Peg>(index);
        QStringList numbers;
        for (const Disc disc : view().towers.stack(peg)) {
            numbers << QString::number(numberOf(disc));
            discs.append({"disc" + numbers.last(), tr("Disc %1").arg(numberOf(disc)),
                          tr("On peg %1").arg(numberOf(peg)),
                          centred(layout.restingPlace(disc), layout.discSize(disc))});
        }
        pegs.append({QString::number(index), tr("Peg %1").arg(numberOf(peg)),
                     numbers.isEmpty() ? tr("empty") : tr("From the bottom: %1").arg(numbers.join(", ")),
                     layout.rod(peg)});
    }
    return pegs + discs;
}

// Beside the towers or above them, whichever leaves the triangle larger.
QRectF HanoiBoard::mapArea() const {
    if (!map_->isChecked() || !hasMap(view().towers) || isPicture()) {
        return {};
    }
    const bool beside = width() > 1.5 * height();
    return beside ? QRectF(width() * 0.55, 0, width() * 0.45, height()) : QRectF(0, 0, width(), height() * 0.52);
}

QRectF HanoiBoard::towerArea() const {
    const QRectF map = mapArea();
    return map.left() > 0 ? QRectF(0, 0, map.left(), height()) : QRectF(rect()).adjusted(0, map.height(), 0, 0);
}

bool HanoiBoard::beganAsTower() const {
    return view().opening == hanoi::Towers::stacked(view().towers.discCount(), view().towers.pegCount());
}

QList<Stat> HanoiBoard::stats() const {
    return {{tr("Moves"), locale().toString(qulonglong{view().moves})},
            {tr("Fewest possible"), locale().toString(view().fewest)}};
}

QList<Peg> HanoiBoard::litPegs() const {
    QList<Peg> pegs;
    for (int peg = 0; hand_.held() && peg < view().towers.pegCount(); ++peg) {
        if (isLegal({hand_.held()->from, static_cast<Peg>(peg)})) {
            pegs.append(static_cast<Peg>(peg));
        }
    }
    return pegs;
}

void HanoiBoard::frameArrived(const Frame& previous) {
    const auto held = hand_.empty();
    flight_.finish();
    flight_.limitTo(frame().undoing ? frame().undoing->time : Milliseconds::max());
    map_->setEnabled(hasMap(view().towers));
    if (frame().cause == Frame::Cause::Opened && !search_.busy() && view().towers.pegCount() > 3 &&
        !view().towers.cleared()) {
        // The first distance on four pegs takes a search. Begun now, it is over before the first move needs it.
        search_.start(
            [view = view()](const std::stop_token& stop) { return hanoi::Game::advise(view, {.stop = stop}); },
            [](const auto& /*advice*/) {});
    }
    const hanoi::View* before = frame().undoing ? std::any_cast<hanoi::View>(&frame().undoing->view) : viewIn(previous);
    if (const auto moved = before != nullptr ? onlyDiscMoved(before->towers, view().towers) : std::nullopt) {
        const HanoiLayout old(towerArea(), before->towers);
        const QPointF perch = old.perch(before->towers.pegOf(*moved));
        if (held && held->disc == *moved && frame().cause == Frame::Cause::Move) {
            flight_.land(geometryNow(), *moved, {held->draggedTo.value_or(perch)});
        } else {
            flight_.land(geometryNow(), *moved, {old.restingPlace(*moved), perch});
        }
    }
    if (view().towers.cleared()) {
        announceClear();
    }
}

void HanoiBoard::announceClear() {
    const bool perfect = view().moves == static_cast<Step>(view().fewest);
    if (!frame().inPuzzle) {
        holdCeremony(perfect ? perfectionOf(view()) : completionOf(view()));
    }
    Banner::Content banner{
        .title = perfect ? tr("Perfect!") : tr("Cleared!"),
        .text = perfect
                    ? tr("It cannot be done in fewer moves than your %L1.").arg(view().fewest)
                    : tr("You took %L1 moves. It can be done in %L2.").arg(qulonglong{view().moves}).arg(view().fewest),
    };
    const int discs = view().towers.discCount();
    const int pegs = view().towers.pegCount();
    if (best_ && beganAsTower() && !frame().demonstrated) {
        if (const bool hadOne = best_->value().has_value();
            best_->offer(static_cast<std::int64_t>(view().moves)) && hadOne) {
            banner.text = tr("%1 That is your best yet.").arg(banner.text);
        }
    }
    if (discs < hanoi::mostDiscs(pegs)) {
        Options options = optionsForDiscs(discs + 1);
        options.insert({{"pegs", std::to_string(pegs)}, {"start", beganAsTower() ? "tower" : "scrambled"}});
        banner.choices.append(
            {tr("Next: %1 Discs").arg(discs + 1), [this, options] { emit newGameRequested(options); }, true});
    }
    banner.choices.append({tr("Play Again"), [this] { emit restartRequested(); }, true});
    showEnding(banner);
}

void HanoiBoard::mousePressEvent(QMouseEvent* event) {
    if (hand_.held() || !mapArea().contains(event->position())) {
        hand_.press(geometryNow(), *event);
    }
}

void HanoiBoard::mouseMoveEvent(QMouseEvent* event) {
    hand_.move(geometryNow(), event->position());
}

void HanoiBoard::mouseReleaseEvent(QMouseEvent* event) {
    hand_.release(geometryNow(), *event);
}

void HanoiBoard::keyPressEvent(QKeyEvent* event) {
    if (!hand_.pressKey(geometryNow(), *event)) {
        Board::keyPressEvent(event);
    }
}

void HanoiBoard::resizeEvent(QResizeEvent* event) {
    flight_.finish();
    Board::resizeEvent(event);
}

void HanoiBoard::paintFixtures(QPainter& painter) {
    paintStand(painter, geometryNow(), view().towers);
}

void HanoiBoard::paintScene(QPainter& painter) {
    const HanoiLayout layout = geometryNow();
    const int discs = view().towers.discCount();
    if (const QRectF area = mapArea(); !area.isEmpty()) {
        HanoiMap(area, view()).paint(painter);
    }
    const auto& held = hand_.held();
    for (const Peg peg : litPegs()) {
        paintLanding(painter, layout, peg, held->disc,
                     held->draggedTo && layout.pegNearest(held->draggedTo->x()) == peg);
    }

    const auto aloft = [&](Disc disc) { return (held && held->disc == disc) || flight_.placeOf(disc).has_value(); };
    const double lift = held ? 1 : 1 - during(flight_.progress(), 0.7, 1);
    for (const bool inAir : {false, true}) {
        for (int index = discs - 1; index >= 0; --index) {
            if (const auto disc = static_cast<Disc>(index); aloft(disc) == inAir) {
                paintDisc(painter, discRect(disc), disc, discs, inAir ? lift : 0);
            }
        }
    }
    if (!held) {
        paintMarkup(painter);
    }
}

void HanoiBoard::paintMarkup(QPainter& painter) const {
    const HanoiLayout layout = geometryNow();
    if (const auto* pointed = marks<hanoi::Marks>()) {
        const QRectF disc = discRect(pointed->disc);
        const auto larger = std::ranges::count_if(view().towers.stack(pointed->peg),
                                                  [pointed](Disc one) { return one > pointed->disc; });
        for (const QRectF& shape : {disc, centred(layout.seat(pointed->peg, larger), disc.size())}) {
            paintMarkRing(painter, shape, disc.height() / 2, std::max(1.5, disc.height() * 0.07));
        }
    }
    for (const auto& [move, best] : {std::pair(faultedMove(), false), {hintedMove(), true}}) {
        if (move) {
            paintHintArc(painter, layout, *move, towerArea().top(), best);
        }
    }
}

} // namespace modori::ui
