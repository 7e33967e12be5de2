#include "ui/robots/robots_board.h"

#include "ui/look/theme.h"
#include "ui/robots/robots_art.h"
#include "ui/robots/robots_legend.h"

#include <QAction>
#include <QLocale>
#include <QMouseEvent>

namespace modori::ui {

using robots::Move;

namespace {

std::optional<Move> moveOfKey(int key) {
    struct Binding {
        Move move;
        QList<Qt::Key> keys;
    };
    // A letter, the number pad's digit, and what that key sends without Num Lock.
    static const std::array<Binding, 10> bindings{{
        {Move::UpLeft, {Qt::Key_Y, Qt::Key_7, Qt::Key_Home}},
        {Move::Up, {Qt::Key_K, Qt::Key_8, Qt::Key_Up}},
        {Move::UpRight, {Qt::Key_U, Qt::Key_9, Qt::Key_PageUp}},
        {Move::Left, {Qt::Key_H, Qt::Key_4, Qt::Key_Left}},
        {Move::Wait, {Qt::Key_W, Qt::Key_5, Qt::Key_Clear, Qt::Key_Period}},
        {Move::Right, {Qt::Key_L, Qt::Key_6, Qt::Key_Right}},
        {Move::DownLeft, {Qt::Key_B, Qt::Key_1, Qt::Key_End}},
        {Move::Down, {Qt::Key_J, Qt::Key_2, Qt::Key_Down}},
        {Move::DownRight, {Qt::Key_N, Qt::Key_3, Qt::Key_PageDown}},
        {Move::Teleport, {Qt::Key_T}},
    }};
    const auto* const found = std::ranges::find_if(
        bindings, [key](const Binding& binding) { return binding.keys.contains(static_cast<Qt::Key>(key)); });
    return found == bindings.end() ? std::nullopt : std::optional(found->move);
}

/// Digits and paging keys are steps only on the number pad, where they lie in a square.
bool needsNumberPad(int key) {
    return (key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Home || key == Qt::Key_End ||
           key == Qt::Key_PageUp || key == Qt::Key_PageDown;
}

} // namespace

RobotsBoard::RobotsBoard() {
    connect(addAction(tr("Teleport\tT")), &QAction::triggered, this, [this] { play(Move::Teleport); });
    connect(addAction(tr("Wait\tW")), &QAction::triggered, this, [this] { play(Move::Wait); });
    connect(addAction(tr("Wait to End\tShift+W")), &QAction::triggered, this, &RobotsBoard::waitToEnd);
    legend_ = new RobotsLegend(actions(), this);
    legend_->hide();
    legend_->installEventFilter(this);
    nextWait_.setSingleShot(true);
    connect(&nextWait_, &QTimer::timeout, this, &RobotsBoard::waitToEnd);
}

QList<Stat> RobotsBoard::stats() const {
    return {{tr("Level"), locale().toString(view().level)},
            {tr("Score"), locale().toString(qulonglong{view().score})},
            {tr("Robots left"), locale().toString(qulonglong{view().field.robots().size()})}};
}

RobotsLayout RobotsBoard::geometryNow() const {
    return {size(), view().field.size(), isPicture() ? QSize() : legend_->sizeHint()};
}

RobotsScene RobotsBoard::scene() const {
    return turnClock_.running() ? RobotsScene::midTurn(*events(), view().field, turnClock_.progress())
                                : RobotsScene::atRest(view().field);
}

std::optional<Move> RobotsBoard::aimedMove() const {
    if (!pointer_ || !question()) {
        return std::nullopt;
    }
    const RobotsLayout layout = geometryNow();
    const robots::Cell player = view().field.player();
    if (const auto closeUp = layout.closeUp(pointOf(player)); closeUp && closeUp->frame.contains(*pointer_)) {
        return closeUp->stepTowards(*pointer_, player);
    }
    // Below the field nothing is aimed at, so that a click that just misses a button costs no turn.
    const RobotsCamera& field = layout.field();
    return pointer_->y() <= field.frame.bottom() ? std::optional(field.stepTowards(*pointer_, player)) : std::nullopt;
}

void RobotsBoard::frameArrived(const Frame& /*previous*/) {
    nextWait_.stop();
    turnClock_.finish();
    placeLegend();
    if (events() != nullptr) {
        turnClock_.run(RobotsScene::lengthOf(*events()));
        if (const auto level = events()->clearedLevel) {
            emit remarked(tr("Level %1 cleared: %L2 bonus points.").arg(*level).arg(robots::bonusForClearing(*level)));
        }
    }
    for (QAction* action : actions()) {
        action->setEnabled(!view().field.caught());
    }
    if (view().field.caught()) {
        announceCatch();
    }
}

void RobotsBoard::announceCatch() {
    showBanner({.title = tr("Caught!"),
                .text = tr("You reached level %1 and scored %L2.").arg(view().level).arg(qulonglong{view().score}),
                .choices = {{tr("Rewind"), [this] { emit undoRequested(); }},
                            {tr("Play Again"), [this] { emit restartRequested(); }}}});
}

// In the legend's place, so that the field stays in sight.
QPointF RobotsBoard::bannerCentre() const {
    return QRectF(geometryNow().legend()).center();
}

void RobotsBoard::placeLegend() {
    if (hasFrame() && !isPicture()) {
        legend_->setGeometry(geometryNow().legend());
        legend_->setVisible(!view().field.caught());
    }
}

void RobotsBoard::play(Move move) {
    nextWait_.stop();
    makeMove(move);
}

// Each wait books the next, and any other frame or input cancels the booking.
void RobotsBoard::waitToEnd() {
    const int level = view().level;
    play(Move::Wait);
    if (question() && view().level == level) {
        nextWait_.start(std::clamp(settleTime(), atChosenSpeed(Milliseconds(110)), atChosenSpeed(Milliseconds(260))));
    }
}

void RobotsBoard::keyPressEvent(QKeyEvent* event) {
    const Qt::KeyboardModifiers modifiers = event->modifiers();
    const bool plain = !modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
                       (modifiers.testFlag(Qt::KeypadModifier) || !needsNumberPad(event->key()));
    const auto move = plain ? moveOfKey(event->key()) : std::nullopt;
    if (move && event->key() == Qt::Key_W && modifiers.testFlag(Qt::ShiftModifier)) {
        // Held down, it would go on to wait through the next level.
        if (!event->isAutoRepeat()) {
            waitToEnd();
        }
    } else if (move) {
        aimAt(std::nullopt);
        play(*move);
    } else if (plain && event->key() == Qt::Key_Q) {
        emit homeRequested();
    } else if (event->key() == Qt::Key_Escape && waitingToEnd()) {
        nextWait_.stop();
    } else {
        Board::keyPressEvent(event);
    }
}

void RobotsBoard::aimAt(std::optional<QPointF> pointer) {
    const auto before = aimedMove();
    pointer_ = pointer;
    if (aimedMove() != before) {
        update();
    }
}

void RobotsBoard::mousePressEvent(QMouseEvent* event) {
    aimAt(event->position());
    if (const auto move = aimedMove(); move && event->button() == Qt::LeftButton) {
        play(*move);
    }
}

void RobotsBoard::mouseMoveEvent(QMouseEvent* event) {
    aimAt(event->position());
}

void RobotsBoard::leaveEvent(QEvent* /*event*/) {
    aimAt(std::nullopt);
}

// The board gets no leave event when the pointer moves onto its own legend.
bool RobotsBoard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Enter) {
        aimAt(std::nullopt);
    }
    return false;
}

void RobotsBoard::resizeEvent(QResizeEvent* event) {
    placeLegend();
    Board::resizeEvent(event);
}

void RobotsBoard::hideEvent(QHideEvent* /*event*/) {
    nextWait_.stop();
}

void RobotsBoard::paintScene(QPainter& painter) {
    const RobotsLayout layout = geometryNow();
    const RobotsScene now = scene();
    paintThrough(painter, layout.field(), now);
    if (const auto closeUp = layout.closeUp(now.player)) {
        paintThrough(painter, *closeUp, now);
    }
}

void RobotsBoard::paintThrough(QPainter& painter, const RobotsCamera& camera, const RobotsScene& scene) const {
    paintRobotsScene(painter, camera, scene);
    const robots::Cell player = view().field.player();
    if (scene.player != pointOf(player) || waitingToEnd()) {
        return;
    }
    if (const auto move = aimedMove()) {
        paintMoveMark(painter, camera, player, *move, isLegal(*move) ? theme().selection : theme().faint);
    }
    if (const auto move = hintedMove()) {
        paintMoveMark(painter, camera, player, *move, theme().gold);
    }
}

} // namespace modori::ui
