#include "ui/life/life_board.h"

#include "core/life/formats/pattern_file.h"
#include "ui/board/board_picture.h"
#include "ui/input/keys.h"
#include "ui/life/about/about_panel.h"
#include "ui/life/about/identifier.h"
#include "ui/life/controls/rule_panel.h"
#include "ui/life/controls/speed.h"
#include "ui/life/library/library_panel.h"
#include "ui/life/scene/captions.h"
#include "ui/life/scene/figures.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QMouseEvent>

namespace modori::ui {

LifeBoard::LifeBoard() {
    setContextMenuPolicy(Qt::PreventContextMenu);
    const auto make = [this](const life::Move& move) { makeMove(move); };
    connect(&editor_, &LifeEditor::moveMade, this, make);
    connect(&input_, &LifeInput::moveMade, this, make);
    connect(&commands_, &LifeCommands::moveMade, this, make);

    connect(&queue_, &LifeWorkQueue::failed, this, &Board::remarked);
    connect(&editor_, &LifeEditor::remarked, this, &Board::remarked);
    connect(&files_, &LifePatternFiles::remarked, this, &Board::remarked);
    connect(&input_, &LifeInput::remarked, this, &Board::remarked);
    connect(&commands_, &LifeCommands::remarked, this, &Board::remarked);

    connect(&camera_, &LifeCamera::moved, this, qOverload<>(&QWidget::update));
    connect(&editor_, &LifeEditor::changed, this, qOverload<>(&QWidget::update));
    connect(&fate_, &LifeFateWatcher::changed, this, qOverload<>(&QWidget::update));
    connect(&fate_, &LifeFateWatcher::remarked, this, &Board::remarked);
    connect(&files_, &LifePatternFiles::newGameRequested, this, &Board::newGameRequested);
    connect(&commands_, &LifeCommands::dialogOpened, this, &LifeBoard::layOut);
    connect(&input_, &LifeInput::strokeBegan, this, [this] { painter_.finishGrowing(); });
    connect(&input_, &LifeInput::aimedByKeys, this, [this] {
        const BoardPart cell = parts().constLast();
        emit pointedOut(cell.name + ": " + cell.description);
    });
    connectBuilding();
    connectStates();
}

void LifeBoard::connectStates() {
    connect(palette_, &LifeStatePalette::chosen, this, [this](life::CellState state, const QString& name) {
        bars_.actions().draw->trigger();
        drawing_.forgetFinished(); // Or strokes whose frame has yet to come would take the new state.
        drawing_.setInk(state);
        emit remarked(tr("Drawing: %1").arg(name));
    });
    connect(bars_.actions().trail, &QAction::toggled, this, &LifeBoard::showTrail);
    connect(&trail_, &LifeTrail::changed, this, qOverload<>(&QWidget::update));
    connect(&trail_, &LifeTrail::failed, this, [this](const QString& reason) {
        bars_.actions().trail->setChecked(false);
        emit remarked(reason);
    });
}

// A History pattern keeps its own trail, and the other families have no History.
void LifeBoard::showTrail() {
    QAction* action = bars_.actions().trail;
    action->setEnabled(!hasFrame() || !view().family);
    if (hasFrame() && action->isEnabled() && action->isChecked()) {
        trail_.follow(view());
    } else {
        trail_.hide();
    }
    update();
}

void LifeBoard::connectBuilding() {
    connect(&mover_, &LifeMover::moveMade, this, [this](const life::Move& move) { makeMove(move); });
    connect(&mover_, &LifeMover::changed, this, qOverload<>(&QWidget::update));
    connect(&building_, &LifeBuildingCommands::remarked, this, &Board::remarked);
    connect(&building_, &LifeBuildingCommands::dialogOpened, this, &LifeBoard::layOut);
    connect(&commands_, &LifeCommands::cellFound, &input_, &LifeInput::aimByKeys);
}

QList<Stat> LifeBoard::stats() const {
    QList<Stat> stats{{tr("Generation"), shortFigure(view().generation, locale())},
                      {tr("Population"), shortFigure(view().cells.population(), locale())}};
    if (frame().otherView.has_value()) {
        stats.append({tr("Only here"), shortFigure(painter_.onlyHere().population(), locale())});
    }
    return stats;
}

QList<BoardPart> LifeBoard::parts() const {
    const life::Cell aim = input_.aim();
    const QString living = sketch().contains(aim) ? tr("alive") : tr("empty");
    return {{"pattern", tr("Pattern"), outcomeInWords(), viewport().canvas()},
            {"cell", tr("Cell %1, %2").arg(aim.x).arg(aim.y),
             view().family ? translated(view().family->nameOf(sketch().at(aim))) : living, viewport().rectOf(aim)}};
}

QString LifeBoard::outcomeInWords() const {
    return inOneLine(stats()) + (fate_.caption().isEmpty() ? QString() : '\n' + fate_.caption());
}

QList<QWidget*> LifeBoard::createPanels() {
    rulePanel_ = new LifeRulePanel;
    connect(rulePanel_, &LifeRulePanel::chosen, this, [this](const life::AnyRule& rule) {
        if (hasFrame()) {
            files_.goOnUnder(rule, view());
        }
    });
    return {createLibrary(), createAbout(), rulePanel_};
}

QWidget* LifeBoard::createAbout() {
    aboutPanel_ = new LifeAboutPanel(words_);
    LifeIdentifier* identifier = &aboutPanel_->identifier();
    const LifeActions& actions = bars_.actions();
    connect(actions.about, &QAction::triggered, aboutPanel_, [this] { emit panelRequested(aboutPanel_); });
    connect(actions.identify, &QAction::triggered, identifier, [this, identifier] {
        if (hasFrame()) {
            emit panelRequested(aboutPanel_);
            identifier->identify(view(), editor_.selection());
        }
    });
    connect(identifier, &LifeIdentifier::requested, actions.identify, &QAction::trigger);
    connect(identifier, &LifeIdentifier::said, this, &Board::pointedOut);
    connect(&editor_, &LifeEditor::changed, identifier,
            [this, identifier] { identifier->offerSelection(editor_.selection().has_value()); });
    connect(aboutPanel_, &LifeAboutPanel::renamed, this, qOverload<>(&QWidget::update));
    connect(aboutPanel_, &LifeAboutPanel::left, this, qOverload<>(&QWidget::setFocus));
    return aboutPanel_;
}

QWidget* LifeBoard::createLibrary() {
    LifeLibraryPanel* library = library_ = new LifeLibraryPanel;
    connect(library, &LifeLibraryPanel::picked, this, [this](const life::PatternFile& file) {
        editor_.take(file);
        setFocus();
    });
    connect(library, &LifeLibraryPanel::dragged, this,
            [this](const life::PatternFile& file, QPoint global) { input_.carry(file, global); });
    connect(library, &LifeLibraryPanel::dropped, this, [this](QPoint global) {
        if (!hasFrame()) {
            editor_.dismiss();
        }
        input_.drop(global);
    });
    connect(library, &LifeLibraryPanel::opened, this, [this](const life::PatternFile& file) {
        queue_.add([file] { return life::optionsFor(file); },
                   [this](const Options& options) { emit newGameRequested(options); });
    });
    connect(library, &LifeLibraryPanel::remarked, this, &Board::remarked);
    connect(library, &LifeLibraryPanel::left, this, qOverload<>(&QWidget::setFocus));
    connect(library, &LifeLibraryPanel::stampRequested, bars_.actions().keepStamp, &QAction::trigger);
    connect(bars_.actions().keepStamp, &QAction::triggered, library, [this] {
        if (hasFrame()) {
            files_.keepStamp(view(), editor_.selection());
        }
    });
    connect(&files_, &LifePatternFiles::stampKept, library, [this, library](const QString& path) {
        emit panelRequested(library);
        library->showStamp(path);
    });
    return library;
}

void LifeBoard::frameArrived(const Frame& previous) {
    editor_.show(view());
    drawing_.show(view());
    palette_->offer(isPicture() ? life::AnyRule() : life::ruleOf(view()));
    showTrail();
    mover_.show(view(), frame().step, frame().cause == Frame::Cause::Seek && !frame().onTheWay);
    const life::View* before = viewIn(previous);
    if (before == nullptr || before->rule != view().rule || before->family != view().family) {
        camera_.setBoard(editor_.board(), life::ruleOf(view()).isHexagonal());
    }
    if (const auto* other = std::any_cast<life::View>(&frame().otherView)) {
        painter_.compare(view(), *other);
        layOut();
    } else if (before == nullptr || (frame().cause == Frame::Cause::Opened && viewport().isFramed())) {
        layOut();
        camera_.frameOpening(life::statesOf(view()).occupied(), frame().step > 0);
        if (before == nullptr && frame().inPuzzle) {
            bars_.speed().shift(-2); // Its few generations are to be watched.
        }
        if (rulePanel_ != nullptr) {
            rulePanel_->showRule(life::ruleOf(view()));
            library_->turnTo(life::ruleOf(view()));
        }
    } else {
        advanceFrom(before->cells);
    }
    if (isPicture()) {
        return;
    }
    if (frame().inPuzzle) { // It has no panels, and its outcome is for the player to find.
        for (QAction* action : {bars_.actions().about, bars_.actions().identify, bars_.actions().keepStamp}) {
            action->setEnabled(false);
        }
        return;
    }
    if (before == nullptr) {
        resume();
    }
    fate_.show(view(), frame().step, frame().cause);
    if (aboutPanel_ != nullptr) {
        aboutPanel_->identifier().notice(view());
    }
}

void LifeBoard::resume() {
    resumption_.restore();
    words_.open(view(), frame().step == 0);
    if (aboutPanel_ != nullptr) {
        aboutPanel_->showWords(words_);
    }
}

void LifeBoard::advanceFrom(const life::Pattern& before) {
    const bool arrived = !frame().onTheWay;
    const bool jumped = frame().cause == Frame::Cause::Seek;
    const bool ran = frame().cause == Frame::Cause::Playback;
    if (arrived && jumped && drawing_.stroke() != nullptr) {
        input_.cancelDrag();
    }
    // A stroke was seen as it was drawn, and a fast run leaves no time to see cells grow.
    constexpr double fastestAnimatedPace = 15;
    const double pace = run_.playing() ? bars_.speed().pace() : 1;
    if (arrived && !jumped && drawing_.empty() && pace <= fastestAnimatedPace && !isPicture()) {
        painter_.growFrom(before, Milliseconds(std::min(160, qRound(1000 / pace))));
    } else {
        painter_.finishGrowing();
    }
    if (bars_.actions().follow->isChecked() && !input_.isDragging()) {
        camera_.follow(view().cells, jumped);
    }
    if (arrived && !ran) {
        drawing_.forgetFinished();
    }
    // A generation or an edit that was already on its way when the player chose where to go does not call that off.
    if (frame().atCursor) {
        commands_.noteArrival();
    }
}

void LifeBoard::moveRefused() {
    drawing_.forgetFinished();
    update();
}

void LifeBoard::layOut() {
    const QMargins bars = bars_.layOut();
    const bool isMarked = editor_.selection() || editor_.held() != nullptr;
    const int belowBars = (isMarked ? bars_.markedBar().bottom() : bars.top()) + spacing::small;
    commands_.placeDialogs(belowBars);
    building_.placeDialogs(belowBars);
    const QMarginsF covered =
        isPicture() ? QMargins()
                    : bars + QMargins(0, 0, palette_->place(bars.top(), bars_.markedBar()), zoomed(spacing::large));
    const life::Coordinate roomToGrow = isPicture() ? 1 : 6;
    camera_.setCanvas(rect(), QRectF(rect()) - (covered + spacing::medium), roomToGrow);
}

// Above the small print, which says how to place a pattern.
std::optional<int> LifeBoard::remarkTop() const {
    return height() - zoomed(68);
}

void LifeBoard::resizeEvent(QResizeEvent* event) {
    layOut();
    Board::resizeEvent(event);
}

bool LifeBoard::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture && hasFrame()) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        camera_.gesture(*gesture, mapFromGlobal(gesture->globalPosition()));
        event->accept();
        return true;
    }
    return Board::event(event);
}

void LifeBoard::mouseMoveEvent(QMouseEvent* event) {
    input_.move(event->position());
}

void LifeBoard::keyPressEvent(QKeyEvent* event) {
    if (!input_.pressKey(*event)) {
        Board::keyPressEvent(event);
    }
}

void LifeBoard::keyReleaseEvent(QKeyEvent* event) {
    input_.releaseKey(*event);
    Board::keyReleaseEvent(event);
}

void LifeBoard::paintBackdrop(QPainter& painter) {
    if (hasFrame()) {
        painter_.paintBackdrop(painter, view().rule.grid());
    } else {
        Board::paintBackdrop(painter);
    }
}

void LifeBoard::paintScene(QPainter& painter) {
    if (isPicture()) {
        painter_.paintPicture(painter, view());
        return;
    }
    painter_.paint(painter, view(), sketch(), overlay());
    if (const auto hinted = hintedMove(); hinted && std::holds_alternative<life::Stroke>(*hinted)) {
        for (const life::Cell cell : std::get<life::Stroke>(*hinted).cells) {
            painter.setPen(QPen(theme().gold, 4));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(viewport().rectOf(cell) + (QMarginsF() + 2), 6, 6);
        }
    }
    for (const LifeCard* card : findChildren<LifeCard*>(Qt::FindDirectChildrenOnly)) {
        if (card->isVisible() && painter.device() == this) { // A picture to share has no cards.
            paintShadow(painter, card->geometry(), 12, 5);
        }
    }
}

LifeOverlay LifeBoard::overlay() const {
    const LifeActions& actions = bars_.actions();
    const std::optional<QPointF>& pointer = input_.pointer();
    LifeOverlay overlay{
        .stroke = drawing_.stroke(),
        .selection = editor_.selection(),
        .ghost = mover_.ghost(),
        .lifted = mover_.offset().has_value(),
        .pointer = pointer,
        .marksPointedCell = pointer && childAt(pointer->toPoint()) == nullptr && !actions.pan->isChecked() &&
                            editor_.board().contains(input_.aim()),
        .explained = actions.neighbours->isChecked(),
        .trail = trail_.cells(),
        .caption = lifeCaption(words_.appliedTo(view()), locale()),
        .whenNoneInSight = view().cells.empty()
                               ? tr("Drag to draw cells, or press %1 for a random fill.").arg(keyTextOf(actions.fill))
                               : tr("All life is out of sight. Press %1 to find it.").arg(keyTextOf(actions.fit)),
    };
    if (trail_.isBehind() && !run_.playing()) {
        overlay.caption = tr("Tracing the trail. Press %1 to stop.").arg(keyTextOf(actions.trail));
    }
    if (!fate_.caption().isEmpty()) {
        overlay.caption.prepend(fate_.caption() + QStringLiteral(" · "));
    }
    if (frame().inPuzzle && view().cells.empty()) {
        overlay.whenNoneInSight.clear();
    }
    if (const LifeClip* held = editor_.held()) {
        overlay.held = {held->states(), held->areaAround(input_.aim())};
        overlay.caption =
            input_.isCarrying() ? tr("Let go to place it") : tr("Click to place, Shift+click for more, Esc to let go");
    }
    if (const auto& ghost = mover_.ghost(); ghost && editor_.selection()) {
        overlay.held = mover_.lifted();
        const life::Area place = overlay.held ? overlay.held->place : *editor_.selection();
        // A selection that has only grown has one of its corners where it was.
        const auto shift = [](life::Coordinate near, life::Coordinate far) {
            return std::clamp<life::Coordinate>(0, std::min(near, far), std::max(near, far));
        };
        const life::Cell moved{shift(place.left - ghost->place.left, place.right - ghost->place.right),
                               shift(place.top - ghost->place.top, place.bottom - ghost->place.bottom)};
        if (moved != life::Cell{}) {
            overlay.caption = tr("Moved by %L1, %L2").arg(moved.x).arg(moved.y);
        }
    }
    overlay.caption = (building_.unusualSettings() << overlay.caption).join(QStringLiteral(" · "));
    return overlay;
}

} // namespace modori::ui
