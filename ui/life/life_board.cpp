#include "ui/life/life_board.h"

#include "ui/life/life_art.h"
#include "ui/life/life_tools.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"

#include <QMouseEvent>

#include <cmath>

namespace modori::ui {
namespace {

constexpr life::Area areaAround(life::Cell middle, life::Coordinate width, life::Coordinate height) {
    return {middle.x - (width / 2), middle.y - (height / 2), middle.x + (width / 2) - 1, middle.y + (height / 2) - 1};
}

/// A board up to this size is framed and filled as a whole. No random fill is larger.
constexpr life::Coordinate handySide = 256;

bool isHandy(const life::Area& board) {
    return board.width() <= handySide && board.height() <= handySide;
}

life::Cells withStroke(const life::Cells& cells, const life::Stroke& stroke) {
    return stroke.alive ? cells.with(stroke.cells) : cells.without(stroke.cells);
}

} // namespace

LifeBoard::LifeBoard() : tools_(new LifeTools(this)) {
    setCursor(Qt::CrossCursor);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connectTools();
}

void LifeBoard::connectTools() {
    connect(tools_, &LifeTools::runToggled, this, [this] { emit playingRequested(!playing_); });
    connect(tools_, &LifeTools::paceChanged, this, &Board::paceRequested);
    connect(tools_, &LifeTools::stepRequested, this, [this] {
        emit playingRequested(false);
        makeMove(life::Run{1});
    });
    connect(tools_, &LifeTools::fillRequested, this, &LifeBoard::fillAtRandom);
    connect(tools_, &LifeTools::clearRequested, this, [this] {
        emit playingRequested(false);
        makeMove(life::ClearAll{});
    });
    connect(tools_, &LifeTools::zoomRequested, this, [this](double factor) {
        viewport_.zoom(factor);
        viewMoved();
    });
    connect(tools_, &LifeTools::fitRequested, this, [this] {
        if (hasFrame()) {
            frameCells(view().cells);
        }
    });
}

QList<Stat> LifeBoard::stats() const {
    return {{tr("Generation"), locale().toString(qulonglong{view().generation})},
            {tr("Population"), locale().toString(qulonglong{view().cells.size()})}};
}

void LifeBoard::setPlaying(bool playing) {
    playing_ = playing;
    tools_->showRunning(playing);
}

life::Cells LifeBoard::shownCells() const {
    life::Cells cells = view().cells;
    for (const life::Stroke& stroke : awaited_) {
        cells = withStroke(cells, stroke);
    }
    return pen_ ? withStroke(cells, pen_->stroke()) : cells;
}

void LifeBoard::frameArrived(const Frame& previous) {
    const life::View* before = viewIn(previous);
    if (before == nullptr) {
        frameOpening();
        return;
    }
    if (frame().cause == Frame::Cause::Seek && pen_) {
        endDrag();
    }
    // A stroke was seen as it was drawn, and a fast run leaves no time to see cells grow.
    constexpr int fastestAnimatedPace = 15;
    const bool drawn = pen_ || !awaited_.empty();
    const bool hurried = playing_ && tools_->pace() > fastestAnimatedPace;
    if (frame().cause == Frame::Cause::Seek || drawn || hurried || isPicture()) {
        change_.finish();
    } else {
        before_ = before->cells;
        change_.run(Milliseconds(playing_ ? std::min(160, 1000 / tools_->pace()) : 160));
    }
    if (frame().cause != Frame::Cause::Playback) {
        awaited_.clear();
    }
}

void LifeBoard::layOut() {
    tools_->adjustSize();
    tools_->move((width() - tools_->width()) / 2, spacing::small);
    const QMarginsF covered(0, tools_->geometry().bottom(), 0, spacing::large);
    viewport_.setCanvas(rect(),
                        QRectF(rect()) - (QMarginsF() + spacing::medium) - (isPicture() ? QMarginsF() : covered));
    viewMoved();
}

// Gliders that left long ago are not worth shrinking everything else for.
void LifeBoard::frameOpening() {
    layOut();
    viewport_.setLimits(view().rule.grid().area());
    const life::Cells central = view().cells.within(areaAround({}, 120, 80));
    frameCells(central.empty() ? view().cells : central);
}

void LifeBoard::frameCells(const life::Cells& cells) {
    if (const life::Area board = view().rule.grid().area(); isHandy(board)) {
        viewport_.frame(board, LifeViewport::largestCell);
    } else {
        // With room around the cells for what they will become.
        const life::Coordinate room = isPicture() ? 1 : 6;
        const life::Area bounds = cells.bounds().value_or(life::Area{});
        viewport_.frame({bounds.left - room, bounds.top - room, bounds.right + room, bounds.bottom + room}, 20);
    }
    viewMoved();
}

void LifeBoard::viewMoved() {
    if (pen_) {
        pen_->lift();
    }
    update();
}

void LifeBoard::fillAtRandom() {
    if (!hasFrame()) {
        return;
    }
    life::Area area = view().rule.grid().area();
    if (!isHandy(area)) {
        // The middle of the view, so that the soup has somewhere to spread in sight.
        const auto share = [](life::Coordinate side) {
            return std::clamp<life::Coordinate>(side * 3 / 5, 2, handySide);
        };
        const life::Area visible = viewport_.visible();
        const life::Area middle = areaAround(viewport_.middle(), share(visible.width()), share(visible.height()));
        area = life::overlap(area, middle).value_or(middle);
    }
    makeMove(
        life::Fill{.corner = {area.left, area.top}, .width = area.width(), .height = area.height(), .percent = 35});
}

void LifeBoard::mousePressEvent(QMouseEvent* event) {
    if (dragButton_ != Qt::NoButton && event->buttons().testFlag(dragButton_) && event->button() != dragButton_) {
        return;
    }
    endDrag();
    pointer_ = event->position();
    const bool left = event->button() == Qt::LeftButton;
    if (event->button() == Qt::MiddleButton || (left && event->modifiers().testFlag(Qt::ShiftModifier))) {
        dragButton_ = event->button();
        setCursor(Qt::ClosedHandCursor);
    } else if (!canDraw()) {
        emit remarked(tr("Zoom in to draw."));
    } else if (left || event->button() == Qt::RightButton) {
        const life::Cell cell = viewport_.cellAt(event->position());
        const bool alive = left && !shownCells().contains(cell);
        dragButton_ = event->button();
        change_.finish();
        pen_.emplace(view().rule.grid().area(), alive).moveTo(cell);
    }
}

void LifeBoard::mouseMoveEvent(QMouseEvent* event) {
    const QPointF from = std::exchange(pointer_, event->position()).value_or(event->position());
    if (pen_ && canDraw()) {
        pen_->moveTo(viewport_.cellAt(event->position()));
    } else if (!pen_ && dragButton_ != Qt::NoButton) {
        viewport_.pan(event->position() - from);
    }
    update();
}

void LifeBoard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != dragButton_) {
        return;
    }
    mouseMoveEvent(event);
    const life::Stroke stroke = pen_ ? pen_->stroke() : life::Stroke{};
    endDrag();
    // Rubbing at nothing is not worth a step. While it runs, the cells may have moved on from those shown.
    if (const life::Cells shown = shownCells();
        !stroke.cells.empty() && (playing_ || withStroke(shown, stroke) != shown)) {
        awaited_.push_back(stroke);
        makeMove(stroke);
    }
}

void LifeBoard::endDrag() {
    dragButton_ = Qt::NoButton;
    pen_.reset();
    setCursor(Qt::CrossCursor);
    update();
}

void LifeBoard::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    viewport_.zoom(std::pow(1.25, notches), event->position());
    viewMoved();
}

void LifeBoard::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (directions.contains(event->key())) {
        const double pixels = event->modifiers().testFlag(Qt::ShiftModifier) ? 240 : 48;
        viewport_.pan(-directions[event->key()] * pixels);
        viewMoved();
    } else if (event->key() == Qt::Key_Escape && pen_) {
        endDrag();
    } else {
        Board::keyPressEvent(event);
    }
}

void LifeBoard::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

void LifeBoard::resizeEvent(QResizeEvent* event) {
    layOut();
    Board::resizeEvent(event);
}

QString LifeBoard::caption() const {
    const life::Grid& grid = view().rule.grid();
    const QString rule = QString::fromStdString(view().rule.spelling()).section(':', 0, 0);
    if (grid == life::Grid()) {
        return tr("%1 · endless").arg(rule);
    }
    const auto side = [this](const life::Grid::Axis& axis) {
        return axis.length == 0 ? QStringLiteral("∞") : locale().toString(qlonglong{axis.length});
    };
    using enum life::Grid::Surface;
    const std::map<life::Grid::Surface, QString> edges{{Plane, tr("walled")},
                                                       {Torus, tr("edges wrap")},
                                                       {KleinBottle, tr("Klein bottle")},
                                                       {CrossSurface, tr("cross-surface")},
                                                       {Sphere, tr("sphere")}};
    return tr("%1 · %2 × %3 · %4").arg(rule, side(grid.across()), side(grid.down()), edges.at(grid.surface()));
}

void LifeBoard::paintScene(QPainter& painter) {
    const life::Grid& grid = view().rule.grid();
    const life::Cells cells = shownCells();
    paintLifeGround(painter, viewport_, grid);
    if (pen_) {
        paintLifeTrail(painter, viewport_, pen_->stroke().cells, pen_->stroke().alive);
    }
    paintLifeCells(painter, viewport_, view().rule, {before_, cells, change_.progress(QEasingCurve::OutQuad)});
    if (isPicture()) {
        return;
    }
    if (pointer_ && !tools_->underMouse() && grid.area().contains(viewport_.cellAt(*pointer_))) {
        paintLifeCursor(painter, viewport_, viewport_.cellAt(*pointer_));
    }
    const QRectF inside = QRectF(rect()) - (QMarginsF() + spacing::small);
    paintLifeLabel(painter, inside, Qt::AlignBottom | Qt::AlignLeading, caption(), type::caption);
    if (!pen_ && cells.empty()) {
        paintLifeLabel(painter, inside, Qt::AlignCenter, tr("Drag to draw cells, or press R for a random fill."),
                       type::body);
    } else if (!pen_ && cells.within(viewport_.visible()).empty()) {
        paintLifeLabel(painter, inside, Qt::AlignCenter, tr("All life is out of sight. Press F to find it."),
                       type::body);
    }
    paintShadow(painter, tools_->geometry(), 12, 5);
}

} // namespace modori::ui
