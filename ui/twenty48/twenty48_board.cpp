#include "ui/twenty48/twenty48_board.h"

#include "ui/coach/coach_words.h"
#include "ui/input/keys.h"
#include "ui/look/paint.h"
#include "ui/look/zoom.h"
#include "ui/twenty48/twenty48_art.h"

#include <QAction>
#include <QLocale>
#include <QMouseEvent>

#include <cmath>
#include <numbers>

namespace modori::ui {

using twenty48::Direction;
using twenty48::Tile;

namespace {

constexpr Milliseconds moveTime(250);
constexpr double slideShare = 0.42; ///< Of `moveTime`. In the rest, merged tiles pop and the new one appears.
constexpr double swipeLength = 28;

/// Out and back: 0 at both ends and 1 in the middle.
double bump(double progress) {
    return progress < 1 ? std::sin(std::numbers::pi * progress) : 0;
}

/// Two halves meet, and become the tile.
void paintMaking(QPainter& painter, const QRectF& area, Tile tile, double progress) {
    const QRectF place = centred(area.center(), QSizeF(1, 1) * std::round(area.height() * 0.8));
    const double apart = 1 - eased(during(progress, 0.05, 0.25), QEasingCurve::InCubic);
    if (apart > 0) {
        for (const double side : {-1.0, 1.0}) {
            paintTile(painter, place.translated(side * apart * place.width(), 0),
                      static_cast<Tile>(static_cast<int>(tile) - 1));
        }
    } else {
        paintTile(painter, place, tile, 1 + (0.18 * bump(during(progress, 0.25, 0.42))));
    }
}

Ceremony ceremonyFor(Tile tile) {
    const bool isGoal = tile == Tile::Winning;
    return {.brushed = isGoal ? QStringLiteral("大願成就") : QStringLiteral("天晴"),
            .reading = isGoal ? QStringLiteral("Taigan Jōju") : QStringLiteral("Appare"),
            .caption = isGoal ? Twenty48Board::tr("A great wish fulfilled: 2048")
                              : Twenty48Board::tr("Splendid! You made %1").arg(valueOf(tile)),
            .centrepiece = [tile](QPainter& painter, const QRectF& area,
                                  double progress) { paintMaking(painter, area, tile, progress); },
            .shower = Season::Spring};
}

} // namespace

Twenty48Board::Twenty48Board() : worths_(addSwitch(tr("&Chance of Each Slide"), "2048/values", false, Qt::Key_V)) {
    connect(&appraiser_, &Appraiser::answered, this, [this](const Assessment<std::string>& assessment) {
        appraisal_ = assessment;
        update();
    });
    connect(worths_, &QAction::toggled, this, &Twenty48Board::questionArrived);
    keys_ = {
        {Direction::Left, makeDirectionKey(this, "2048/left", tr("Slide left"), {Qt::Key_Left, Qt::Key_A, Qt::Key_H})},
        {Direction::Right,
         makeDirectionKey(this, "2048/right", tr("Slide right"), {Qt::Key_Right, Qt::Key_D, Qt::Key_L})},
        {Direction::Up, makeDirectionKey(this, "2048/up", tr("Slide up"), {Qt::Key_Up, Qt::Key_W, Qt::Key_K})},
        {Direction::Down, makeDirectionKey(this, "2048/down", tr("Slide down"), {Qt::Key_Down, Qt::Key_S, Qt::Key_J})}};
}

QList<BoardPart> Twenty48Board::parts() const {
    const Twenty48Layout layout = geometryNow();
    QList<BoardPart> parts;
    for (int y = 0; y < view().grid.size(); ++y) {
        for (int x = 0; x < view().grid.size(); ++x) {
            const Tile tile = view().grid.at({x, y});
            parts.append({QString::number(parts.size()),
                          tile == Tile::None ? tr("empty") : tr("Tile %1").arg(valueOf(tile)),
                          tr("Column %1, row %2").arg(x + 1).arg(y + 1), layout.cell({x, y})});
        }
    }
    return parts;
}

QString Twenty48Board::outcomeInWords() const {
    if (events() == nullptr) {
        return {};
    }
    const auto [cell, tile] = events()->appeared;
    return tr("A %1 appears in column %2, row %3.").arg(valueOf(tile)).arg(cell.x + 1).arg(cell.y + 1);
}

QString Twenty48Board::foresightInWords() const {
    QStringList sentences;
    for (const auto& [direction, events] : foreseen()) {
        const auto [cell, tile] = events.appeared;
        sentences << tr("%1 brings a %2 to column %3, row %4.")
                         .arg(keys_.at(direction)->text())
                         .arg(valueOf(tile))
                         .arg(cell.x + 1)
                         .arg(cell.y + 1);
    }
    return sentences.join(' ');
}

QList<Stat> Twenty48Board::stats() const {
    QList<Stat> stats{{tr("Score"), locale().toString(qulonglong{view().score})}};
    if (hasBest()) {
        stats.append({tr("Best"), locale().toString(qlonglong{best_->value().value_or(0)})});
    }
    stats.append({tr("Largest tile"), QString::number(valueOf(view().grid.largest()))});
    return stats;
}

bool Twenty48Board::showsWorths() const {
    return worths_->isChecked() && !isPicture();
}

Twenty48Layout Twenty48Board::geometryNow() const {
    const QSize roomForRemarks(0, isPicture() ? 0 : zoomed(30));
    return {size() - roomForRemarks, view().grid.size(), showsWorths() ? 0.79 : 0.9};
}

QList<Twenty48Board::Worth> Twenty48Board::worths() const {
    QList<Worth> worths;
    if (!showsWorths() || !appraisal_ || isQuizzing()) {
        return worths;
    }
    for (const auto& [move, value] : appraisal_->advice.ratings) {
        worths.append({twenty48::Game::parse(move).value(), CoachWords::percent(appraisal_->chanceOf(move).value()),
                       move == appraisal_->advice.best});
    }
    return worths;
}

void Twenty48Board::questionArrived() {
    if (showsWorths() && question()) {
        emit appraiser_.requested();
    }
}

void Twenty48Board::frameArrived(const Frame& previous) {
    // It marks a game as helped, so each game must ask for it.
    if (!previous.view.has_value() && !frame().advised && !isPicture() && worths_->isChecked()) {
        worths_->trigger();
    }
    worths_->setEnabled(!frame().inPuzzle);
    appraisal_.reset();
    if (hasBest() && !frame().demonstrated && view().score > 0) {
        best_->offer(static_cast<std::int64_t>(view().score));
    }
    swipeStart_.reset();
    for (Tween* clock : {&moveClock_, &pointsClock_, &refusalClock_}) {
        clock->finish();
    }
    if (events() != nullptr) {
        moveClock_.run(moveTime);
        if (events()->points > 0 && motionStyle() == MotionStyle::Lively && !isPicture()) {
            pointsClock_.run(Milliseconds(750));
        }
    }
    if (undoneEvents() != nullptr) {
        moveClock_.run(frame().undoing->time);
    }
    const bool justWon = events() != nullptr && events()->firstWin;
    if (const Tile largest = view().grid.largest(); events() != nullptr && !frame().inPuzzle &&
                                                    largest >= Tile::Winning && viewIn(previous) != nullptr &&
                                                    largest > viewIn(previous)->grid.largest()) {
        holdCeremony(ceremonyFor(largest));
    }
    if (view().grid.stuck()) {
        announceEnd();
    } else if (justWon && !frame().inPuzzle) {
        announceWin();
    }
}

void Twenty48Board::announceWin() {
    showBanner({.title = tr("You made 2048!"),
                .text = tr("How much further can you go?"),
                .choices = {{tr("Keep Going"), [this] { hideBanner(); }},
                            {tr("Play Again"), [this] { emit restartRequested(); }}}});
}

void Twenty48Board::announceEnd() {
    Banner::Content banner{.title = tr("No moves left"),
                           .text = tr("Your largest tile is %1, and you scored %L2.")
                                       .arg(valueOf(view().grid.largest()))
                                       .arg(qulonglong{view().score})};
    if (frame().step > 0) {
        banner.choices.append({tr("Rewind"), [this] { emit undoRequested(); }});
    }
    banner.choices.append({tr("Play Again"), [this] { emit restartRequested(); }, true});
    showEnding(banner);
}

void Twenty48Board::slide(Direction direction) {
    if (question() && !isLegal(direction) && motionStyle() == MotionStyle::Lively) {
        moveClock_.finish();
        refused_ = direction;
        refusalClock_.run(Milliseconds(160));
    }
    makeMove(direction);
}

void Twenty48Board::keyPressEvent(QKeyEvent* event) {
    const auto pressed =
        std::ranges::find_if(keys_, [event](const auto& entry) { return isPressed(entry.second, *event); });
    if (pressed != keys_.end()) {
        slide(pressed->first);
    } else {
        Board::keyPressEvent(event);
    }
}

void Twenty48Board::mousePressEvent(QMouseEvent* event) {
    swipeStart_ = event->button() == Qt::LeftButton ? std::optional(event->position()) : std::nullopt;
}

// A swipe counts as soon as it is long enough, and once for each press.
void Twenty48Board::mouseMoveEvent(QMouseEvent* event) {
    if (!swipeStart_ || QLineF(*swipeStart_, event->position()).length() < swipeLength) {
        return;
    }
    const QPointF swipe = event->position() - *swipeStart_;
    swipeStart_.reset();
    slide(std::ranges::max(twenty48::allDirections, {},
                           [swipe](Direction direction) { return QPointF::dotProduct(swipe, unitStep(direction)); }));
}

void Twenty48Board::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    swipeStart_.reset();
}

QList<Twenty48Board::DrawnTile> Twenty48Board::drawnTiles() const {
    if (moveClock_.running() && undoneEvents() != nullptr) {
        return slidingTiles(*undoneEvents(), 1 - moveClock_.progress(QEasingCurve::InOutSine));
    }
    if (moveClock_.progress() < slideShare) {
        return slidingTiles(*events(), eased(moveClock_.progress() / slideShare, QEasingCurve::OutQuad));
    }
    const Twenty48Layout layout = geometryNow();
    const double settled = during(moveClock_.progress(), slideShare, 1);
    const QPointF nudge = unitStep(refused_) * layout.gap() * 0.5 * bump(refusalClock_.progress());
    QList<DrawnTile> tiles;
    for (int y = 0; y < view().grid.size(); ++y) {
        for (int x = 0; x < view().grid.size(); ++x) {
            if (const Tile tile = view().grid.at({x, y}); tile != Tile::None) {
                tiles.append({tile, layout.cell({x, y}).translated(nudge), scaleAt({x, y}, settled)});
            }
        }
    }
    return tiles;
}

QList<Twenty48Board::DrawnTile> Twenty48Board::slidingTiles(const twenty48::Events& move, double progress) const {
    const Twenty48Layout layout = geometryNow();
    QList<DrawnTile> tiles;
    for (const twenty48::TilePath& path : move.paths) {
        const QRectF from = layout.cell(path.from);
        tiles.append({path.tile, {between(from.topLeft(), layout.cell(path.to).topLeft(), progress), from.size()}});
    }
    return tiles;
}

double Twenty48Board::scaleAt(twenty48::Cell cell, double settled) const {
    if (!moveClock_.running()) {
        return 1;
    }
    if (cell == events()->appeared.cell) {
        return eased(settled, QEasingCurve::OutCubic);
    }
    const bool merged =
        std::ranges::any_of(events()->paths, [cell](const auto& path) { return path.merges && path.to == cell; });
    return merged && motionStyle() == MotionStyle::Lively ? 1 + (0.15 * bump(settled)) : 1;
}

void Twenty48Board::paintFixtures(QPainter& painter) {
    paintTray(painter, geometryNow());
}

void Twenty48Board::paintScene(QPainter& painter) {
    const Twenty48Layout layout = geometryNow();
    for (const DrawnTile& drawn : drawnTiles()) {
        paintTile(painter, drawn.place, drawn.tile, drawn.scale);
    }
    paintPoints(painter);
    if (!moveClock_.running() && !isPicture()) {
        for (const auto& [direction, events] : foreseen()) {
            paintComingTile(painter, layout, direction, events.appeared);
        }
    }
    for (const Worth& worth : worths()) {
        paintSlideWorth(painter, layout, rect(), worth.direction, worth.text, worth.best);
    }
    if (const auto* pointed = marks<twenty48::Marks>()) {
        paintMarks(painter, layout, *pointed);
    }
    for (const auto& [direction, best] : {std::pair(faultedMove(), false), {hintedMove(), true}}) {
        if (direction) {
            paintSlideHint(painter, layout, *direction, best);
        }
    }
}

void Twenty48Board::paintPoints(QPainter& painter) const {
    if (!pointsClock_.running()) {
        return;
    }
    std::optional<twenty48::Cell> shown;
    for (const twenty48::TilePath& path : events()->paths) {
        // The two tiles of a pair follow each other.
        if (path.merges && std::exchange(shown, path.to) != path.to) {
            paintRisingPoints(painter, geometryNow().cell(path.to), tr("+%1").arg(valueOf(doubled(path.tile))),
                              during(pointsClock_.progress(), 0.14, 1));
        }
    }
}

} // namespace modori::ui
