#include "ui/robots/robots_board.h"

#include "ui/input/keys.h"
#include "ui/look/theme.h"
#include "ui/robots/robots_art.h"
#include "ui/robots/robots_forecast.h"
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

QList<Stat> RobotsBoard::stats() const {
    const bool won = winningTurn().has_value();
    QList<Stat> stats{{tr("Level"), locale().toString(view().level - (won ? 1 : 0))},
                      {tr("Score"), locale().toString(qulonglong{view().score})},
                      {tr("Robots left"), locale().toString(qulonglong{won ? 0 : view().field.robots().size()})}};
    if (isModern()) {
        stats.append({tr("Safe teleports"), locale().toString(view().safeTeleports.held)});
    }
    return stats;
}

QList<BoardPart> RobotsBoard::parts() const {
    return partsOfField(view().field, geometryNow().field());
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

RobotsLayout RobotsBoard::geometryNow() const {
    return {size(), view().field.size(), legend_ == nullptr ? QSize() : legend_->sizeHint()};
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
    walker_.arriveAt(view(), frame().step);
    turnClock_.finish();
    moves_.safeTeleport->setVisible(isModern());
    for (QAction* action : {moves_.teleport, moves_.safeTeleport, moves_.wait, moves_.waitToEnd}) {
        action->setEnabled(!view().field.caught() && (action != moves_.safeTeleport || view().safeTeleports.held > 0));
    }
    placeLegend();
    if (events() != nullptr) {
        turnClock_.run(RobotsScene::lengthOf(winningTurn().value_or(*events())));
        if (const auto level = events()->clearedLevel; level && !frame().inPuzzle) {
            emit remarked(tr("Level %1 cleared: %L2 bonus points.").arg(*level).arg(robots::bonusForClearing(*level)));
        } else if (events()->safeTeleportsEarned > 0) {
            emit remarked(tr("Waiting has earned you a safe teleport."));
        }
    }
    if (undoneEvents() != nullptr) {
        turnClock_.run(frame().undoing->time);
    }
    if (view().field.caught()) {
        announceCatch();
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

// Where there is no room below the legend it covers the forecast, and not the buttons that it may speak of.
std::optional<int> RobotsBoard::remarkTop() const {
    constexpr int roomForARemark = 42;
    if (legend_ == nullptr) {
        return std::nullopt;
    }
    const QRect legend = legend_->geometry();
    return height() - legend.bottom() < roomForARemark ? std::optional(legend.top() - spacing::small) : std::nullopt;
}

void RobotsBoard::placeLegend() {
    using Form = RobotsLegend::Form;
    const Form low = width() < 640 ? Form::Bare : Form::Low;
    const Form form = height() < 400 ? low : Form::Full;
    const bool wanted = hasFrame() && !isPicture() && height() >= 240;
    if (legend_ != nullptr && (!wanted || legend_->form() != form)) {
        if (legend_->isAncestorOf(focusWidget())) {
            setFocus();
        }
        legend_->hide();
        std::exchange(legend_, nullptr)->deleteLater();
    }
    if (!wanted) {
        return;
    }
    if (legend_ == nullptr) {
        legend_ = new RobotsLegend(form, moves_, keys_, this);
        legend_->lower();
        legend_->installEventFilter(this);
        connect(legend_, &RobotsLegend::vigilPreviewed, this, [this](bool previewed) {
            previewsVigil_ = previewed;
            update();
        });
    }
    legend_->describe(view());
    legend_->setGeometry(geometryNow().legend());
    legend_->setVisible(!view().field.caught() && !winningTurn());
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
    walker_.stop();
}

void RobotsBoard::paintScene(QPainter& painter) {
    const RobotsLayout layout = geometryNow();
    const RobotsScene now = scene();
    paintThrough(painter, layout.field(), now);
    if (const auto closeUp = layout.closeUp(now.player)) {
        paintThrough(painter, *closeUp, now);
    }
}

void RobotsBoard::paintForecast(QPainter& painter, const RobotsCamera& camera) const {
    const robots::Field& field = view().field;
    if (!question() || turnClock_.running()) {
        return;
    }
    for (const auto& [move, turn] : foreseen()) {
        if (turn.teleported) {
            paintLanding(painter, camera, turn.playerTo, turn.caught);
        }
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

void RobotsBoard::paintThrough(QPainter& painter, const RobotsCamera& camera, const RobotsScene& scene) const {
    paintRobotsScene(painter, camera, scene);
    const robots::Cell player = view().field.player();
    if (scene.player != pointOf(player) || keepingUp()) {
        return;
    }
    paintForecast(painter, camera);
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

} // namespace modori::ui
