#include "ui/robots/robots_board.h"

#include "ui/input/keys.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"
#include "ui/preferences/preference_actions.h"
#include "ui/robots/robots_art.h"
#include "ui/robots/robots_forecast.h"
#include "ui/robots/robots_overview.h"
#include "ui/robots/robots_parts.h"
#include "ui/robots/robots_sprites.h"

#include <QAction>
#include <QLocale>
#include <QMouseEvent>

namespace modori::ui {

using robots::Move;

RobotsBoard::RobotsBoard() {
    // The board itself looks for these keys, so the menu only names them.
    const auto addMove = [this](const QString& text, Move move, bool keptUp) {
        QAction* action =
            addAction(text, this, [this, move, keptUp] { keptUp ? walker_.keepUp(move) : walker_.play(move); });
        const auto name = [action, text, keptUp, key = keys_.of(move)] {
            action->setText(text + '\t' + (keptUp ? "Shift+" : "") + keyTextOf(key));
        };
        name();
        connect(keys_.of(move), &QAction::changed, action, name);
        return action;
    };
    moves_ = {.teleport = addMove(tr("Teleport"), Move::Teleport, false),
              .safeTeleport = addMove(tr("Safe Teleport"), Move::SafeTeleport, false),
              .wait = addMove(tr("Wait"), Move::Wait, false),
              .waitToEnd = addMove(tr("Wait to End"), Move::Wait, true)};
    addAction(QString())->setSeparator(true);
    const QAction* guard = addSwitch(tr("&Guard Against Fatal Steps"), "robots/guard", true);
    overlay_ = addSwitch(tr("Sh&ow What Comes Next"), "robots/overlay", false, Qt::Key_O);
    addSwitch(tr("&Retro Look"), retroLookKey, false);
    // Only in the menu: a low side panel has no room for a fourth switch.
    follows_ = makePreferenceToggle(tr("&Zoom In and Follow Me"), "robots/follow", true, this);
    addAction(follows_);
    connect(follows_, &QAction::toggled, this, [this] {
        placeControls();
        update();
    });
    walker_.setGuarded(guard->isChecked());
    connect(guard, &QAction::toggled, &walker_, &RobotsWalker::setGuarded);
    connect(&walker_, &RobotsWalker::moveMade, this, [this](Move move) { makeMove(move); });
    connect(&walker_, &RobotsWalker::heldBack, this, [this](const QString& reason) {
        emit remarked(reason);
        update(); // A run hides the forecast, and this one has ended without a frame.
    });
}

bool RobotsBoard::isModern() const {
    return view().field.ruleSet() == robots::RuleSet::Modern;
}

std::optional<robots::Events> RobotsBoard::winningTurn() const {
    const auto* last = std::any_cast<robots::Events>(&frame().lastEvents);
    if (!frame().inPuzzle || last == nullptr || !last->clearedLevel) {
        return std::nullopt;
    }
    robots::Events turn = *last;
    turn.clearedLevel.reset();
    return turn;
}

// To the rules, those that have caught the player have crashed.
qsizetype RobotsBoard::robotsLeft() const {
    const auto* last = std::any_cast<robots::Events>(&frame().lastEvents);
    const auto isCaptor = [last](const robots::RobotPath& path) { return path.crashes && path.to == last->playerTo; };
    return std::ssize(view().field.robots()) + (last != nullptr ? std::ranges::count_if(last->robots, isCaptor) : 0);
}

QList<Stat> RobotsBoard::stats() const {
    const bool won = winningTurn().has_value();
    QList<Stat> stats{{tr("Level"), locale().toString(view().level - (won ? 1 : 0))},
                      {tr("Score"), locale().toString(qulonglong{view().score})},
                      {tr("Robots left"), locale().toString(won ? 0 : robotsLeft())}};
    if (isModern()) {
        stats.append({tr("Safe teleports"), locale().toString(view().safeTeleports.held)});
    }
    return stats;
}

QList<BoardPart> RobotsBoard::parts() const {
    return partsOfField(view().field, geometryNow());
}

QString RobotsBoard::outcomeInWords() const {
    return nearestRobotsInWords(view().field);
}

QString RobotsBoard::foresightInWords() const {
    QStringList sentences;
    for (const auto& [move, turn] : foreseen()) {
        if (turn.teleported) {
            sentences << (turn.caught ? tr("%1 lands in column %2, row %3, where you are caught.")
                                      : tr("%1 lands safely in column %2, row %3."))
                             .arg(move == Move::Teleport ? tr("Teleport") : tr("Safe Teleport"))
                             .arg(turn.playerTo.x + 1)
                             .arg(turn.playerTo.y + 1);
        }
    }
    return sentences.join(' ');
}

bool RobotsBoard::hasControls() const {
    return controls_ != nullptr && height() >= zoomed(240);
}

RobotsLayout RobotsBoard::layoutAround(QPointF focus) const {
    return {size(), view().field.size(), hasControls() ? controls_->sizeHint() : QSize(),
            follows_->isChecked() ? std::optional(lookedAt_.value_or(focus)) : std::nullopt};
}

RobotsScene RobotsBoard::scene() const {
    if (const auto turn = winningTurn()) {
        return RobotsScene::midTurn(*turn, view().field, turnClock_.progress());
    }
    if (turnClock_.running() && undoneEvents() != nullptr) {
        const robots::Field& after = std::any_cast<const robots::View&>(frame().undoing->view).field;
        return RobotsScene::midTurn(*undoneEvents(), after, 1 - turnClock_.progress());
    }
    return turnClock_.running() ? RobotsScene::midTurn(*events(), view().field, turnClock_.progress())
                                : RobotsScene::atRest(view().field);
}

std::optional<Move> RobotsBoard::aimedMove() const {
    if (!pointer_ || lookedAt_ || !question()) {
        return std::nullopt;
    }
    const RobotsLayout layout = geometryNow();
    const robots::Cell player = view().field.player();
    // Below the field nothing is aimed at, so that a click that just misses a button costs no turn.
    const RobotsCamera& field = layout.field();
    return pointer_->y() <= field.frame.bottom() ? std::optional(field.stepTowards(*pointer_, player)) : std::nullopt;
}

void RobotsBoard::frameArrived(const Frame& /*previous*/) {
    walker_.arriveAt(view(), frame().step);
    turnClock_.finish();
    moves_.safeTeleport->setVisible(isModern());
    for (QAction* action : {moves_.teleport, moves_.safeTeleport, moves_.wait, moves_.waitToEnd}) {
        action->setEnabled(!view().field.caught() && (action != moves_.safeTeleport || view().safeTeleports.held > 0));
    }
    lookedAt_.reset();
    placeControls();
    if (events() != nullptr) {
        playTurn(*events());
    }
    if (undoneEvents() != nullptr) {
        turnClock_.run(frame().undoing->time);
    }
    if (view().field.caught()) {
        announceCatch();
    }
}

void RobotsBoard::playTurn(const robots::Events& turn) {
    robots::Events untilTheCrashes = turn;
    untilTheCrashes.clearedLevel.reset();
    turnClock_.run(RobotsScene::lengthOf(untilTheCrashes));
    if (const auto level = turn.clearedLevel; level && !frame().inPuzzle) {
        // It follows the crashes and covers the change of level, so that it hardly keeps the next from sight.
        holdCeremony(
            {.style = Ceremony::Style::Stamp,
             .brushed = QStringLiteral("一掃"),
             .reading = QStringLiteral("Issō"),
             .caption = tr("Level %1 cleared: %L2 bonus points").arg(*level).arg(robots::bonusForClearing(*level)),
             .length = Milliseconds(1300)});
        turnClock_.run(RobotsScene::lengthOf(turn));
    }
    if (turn.safeTeleportsEarned > 0) {
        emit remarked(tr("Waiting has earned you a safe teleport."));
    }
}

void RobotsBoard::announceCatch() {
    const auto couldBeCleared = [level = view().level](const std::any& view, std::string_view /*played*/) {
        const auto& then = std::any_cast<const robots::View&>(view);
        return then.level == level && hasSureWay(then.field);
    };
    const auto couldBeSurvived = [](const std::any& view, std::string_view played) {
        return hasOtherSafeMove(std::any_cast<const robots::View&>(view), robots::Game::parse(played).value());
    };
    const QList<SoughtTurn> lastChances{
        {couldBeCleared, tr("From here there is a sure way to clear the level.")},
        {couldBeSurvived, tr("No sure way through this level was found. Here another move is safe, at least.")}};
    showEnding({.title = tr("Caught!"),
                .text = tr("You reached level %1 and scored %L2.").arg(view().level).arg(qulonglong{view().score}),
                .choices = {{tr("Back to the Last Chance"), [this, lastChances] { emit rewindRequested(lastChances); }},
                            {tr("Play Again"), [this] { emit restartRequested(); }, true}}});
}

void RobotsBoard::createControls() {
    controls_ = new RobotsControls(moves_, keys_, this);
    controls_->installEventFilter(this);
    legend_ = new RobotsLegend(this);
    connect(controls_, &RobotsControls::stepChosen, this,
            [this](Move step, bool keptUp) { keptUp ? walker_.keepUp(step) : walker_.play(step); });
    connect(controls_, &RobotsControls::vigilPreviewed, this, [this](bool previewed) {
        previewsVigil_ = previewed;
        update();
    });
}

void RobotsBoard::placeControls() {
    if (!hasFrame() || isPicture()) {
        return;
    }
    if (controls_ == nullptr) {
        createControls();
    }
    controls_->describe(view());
    legend_->showFastRobot(isModern());
    const RobotsLayout layout = geometryNow();
    controls_->setGeometry(layout.controls());
    legend_->setGeometry(layout.legend());
    const bool playable = hasControls() && !view().field.caught() && !winningTurn();
    if (!playable && controls_->isAncestorOf(focusWidget())) {
        setFocus();
    }
    controls_->setVisible(playable);
    legend_->setVisible(hasControls());
}

// The controls ask for another size when the zoom or a key has changed.
bool RobotsBoard::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest && hasFrame() && hasControls() &&
        controls_->size() != controls_->sizeHint()) {
        placeControls();
        update();
    }
    return Board::event(event);
}

void RobotsBoard::keyPressEvent(QKeyEvent* event) {
    const auto move = keys_.moveOf(*event);
    if (move && (move != Move::SafeTeleport || isModern())) {
        aimAt(std::nullopt);
        if (!isShifted(*event) || *move >= Move::Teleport) {
            walker_.play(*move);
        } else if (!event->isAutoRepeat()) { // Held down, it would go on through the next level.
            walker_.keepUp(*move);
        }
    } else if (keys_.leaves(*event)) {
        emit homeRequested();
    } else if (event->key() == Qt::Key_Escape && keepingUp()) {
        walker_.stop();
        update();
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
    if (const auto overview = geometryNow().overview(); overview && overview->frame.contains(event->position())) {
        lookedAt_ = overview->placeAt(event->position());
        update();
    }
    aimAt(event->position());
    const auto move = aimedMove();
    if (!move || event->button() != Qt::LeftButton) {
        return;
    }
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        walker_.keepUp(*move);
    } else {
        walker_.play(*move);
    }
}

void RobotsBoard::mouseMoveEvent(QMouseEvent* event) {
    if (const auto overview = geometryNow().overview(); overview && lookedAt_) {
        lookedAt_ = overview->placeAt(event->position());
        update();
    }
    aimAt(event->position());
}

void RobotsBoard::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(lookedAt_, std::nullopt)) {
        update();
    }
}

void RobotsBoard::leaveEvent(QEvent* /*event*/) {
    aimAt(std::nullopt);
}

// The board gets no leave event when the pointer moves onto its own controls.
bool RobotsBoard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Enter) {
        aimAt(std::nullopt);
    }
    return false;
}

void RobotsBoard::resizeEvent(QResizeEvent* event) {
    placeControls();
    Board::resizeEvent(event);
}

void RobotsBoard::hideEvent(QHideEvent* /*event*/) {
    walker_.stop();
}

void RobotsBoard::paintScene(QPainter& painter) {
    const RobotsScene now = scene();
    const RobotsLayout layout = layoutAround(now.focus);
    paintRobotsScene(painter, layout.field(), now);
    if (const auto& overview = layout.overview()) {
        paintRobotsBeyond(painter, layout.field(), now);
        paintOverview(painter, *overview, layout.field(), now);
        paintLandings(painter, *overview);
    }
    if (now.player == pointOf(view().field.player()) && !keepingUp()) {
        paintForecast(painter, layout.field());
        paintLandings(painter, layout.field());
        paintAdvice(painter, layout.field());
    }
}

void RobotsBoard::paintLandings(QPainter& painter, const RobotsCamera& camera) const {
    for (const auto& [move, turn] : foreseen()) {
        if (turn.teleported && question() && !turnClock_.running()) {
            paintLanding(painter, camera, turn.playerTo, turn.caught);
        }
    }
}

void RobotsBoard::paintForecast(QPainter& painter, const RobotsCamera& camera) const {
    const robots::Field& field = view().field;
    if (!question() || turnClock_.running()) {
        return;
    }
    if (previewsVigil_) {
        paintVigil(painter, camera, field);
    } else if (overlay_->isChecked()) {
        const Move aimed = aimedMove().value_or(Move::Wait);
        paintDanger(painter, camera, field);
        paintRobotPaths(painter, camera, field,
                        destinationOf(isLegal(aimed) ? aimed : Move::Wait, field.player()).value());
    }
}

void RobotsBoard::paintAdvice(QPainter& painter, const RobotsCamera& camera) const {
    const robots::Cell player = view().field.player();
    if (!camera.sees(pointOf(player))) {
        return;
    }
    if (const auto move = aimedMove()) {
        const QColor colour = walker_.isFatal(*move) ? theme().accent : theme().selection;
        paintMoveMark(painter, camera, player, *move, isLegal(*move) ? colour : theme().faint);
    }
    if (const auto* pointed = marks<robots::Marks>()) {
        paintMarks(painter, camera, *pointed);
    }
    if (const auto move = faultedMove()) {
        paintMoveMark(painter, camera, player, *move, theme().accent);
    }
    if (const auto move = hintedMove()) {
        paintMoveMark(painter, camera, player, *move, theme().gold);
    }
}

QRect RobotsBoard::sceneArea() const {
    return hasControls() ? QRect(0, 0, width(), geometryNow().controls().top()) : rect();
}

} // namespace modori::ui
