#include "ui/shell/game_picture.h"

#include "core/registry.h"
#include "ui/board/board_picture.h"
#include "ui/coach/coach_words.h"

#include <QHideEvent>

namespace modori::ui {
namespace {

Session playShowcase(const Setup& setup, const QStringList& moves, Step steps, const std::stop_token& stop) {
    Session session = startGame(setup);
    if (const auto* simulation = session.rules().simulation()) {
        std::ignore = session.play(simulation->run(steps));
        return session;
    }
    for (const QString& move : moves) {
        std::ignore = session.play(move.toStdString());
    }
    while (session.step() < steps && session.prompt() && !stop.stop_requested()) {
        if (session.play(session.computerToMove() ? session.computerTurn()(stop) : session.hint()(stop).best)) {
            break;
        }
    }
    return session;
}

} // namespace

GamePicture::GamePicture(const GameModule& module)
    : module_(&module), simulated_(findGame(module.id)->simulation() != nullptr) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(120, 40);
    repaint_.setInterval(Milliseconds(16));
    connect(&repaint_, &QTimer::timeout, this, [this] {
        if (!playback_->playing() && board_->settleTime() == Milliseconds(0)) {
            repaint_.stop();
        }
        update();
    });
}

GamePicture::~GamePicture() = default;

void GamePicture::load(std::function<Session()> source) {
    const auto work = [source = std::move(source), moves = module_->showcaseMoves, steps = module_->showcaseSteps,
                       showcase = Setup{std::string(module_->id), 1, module_->showcaseOptions}](
                          const std::stop_token& stop) -> std::pair<Session, bool> {
        try {
            if (source) {
                Session session = source();
                const Step cursor = session.step();
                // It is pictured as far as it gets.
                const std::vector<Checkpoint> passed = session.replayToCursor().run(stop);
                session.absorb(passed);
                std::ignore = session.seek(passed.back().place.step);
                std::ignore = session.view(); // A first view may fill tables, which the UI thread is then spared.
                const bool arrived = session.step() == cursor;
                return {std::move(session), arrived};
            }
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): opening the game will say what is wrong.
        }
        return {playShowcase(showcase, moves, steps, stop), false};
    };
    loading_.start(work, [this](std::pair<Session, bool> result) { display(std::move(result.first), result.second); });
    if (simulated_) {
        loading_.hurryAfter(pictureBudget);
    }
}

void GamePicture::display(Session session, bool showsTheGame) {
    repaint_.stop();
    playback_.reset();
    restingStep_ = session.step();
    controller_ = std::make_unique<Controller>(std::move(session));
    playback_ = std::make_unique<Playback>(*controller_);
    board_.reset(module_->createBoard());
    board_->becomePicture();
    controller_->emptySeats();
    controller_->setSettleTime([this] { return board_->settleTime(); });
    connect(controller_.get(), &Controller::frameChanged, this, [this, showsTheGame](const Frame& frame) {
        board_->present(frame);
        update();
        if (frame.step >= restingStep_) {
            playback_->setPlaying(false);
        }
        if (frame.cause == Frame::Cause::Opened) {
            emit loaded(showsTheGame);
        }
    });
    controller_->open();
}

void GamePicture::setReplaying(bool replaying) {
    // A simulation's first frame comes from a worker, and must be of the resting step: its figures are the caption.
    if (!controller_ || !board_->hasFrame() || restingStep_ == 0 || motionStyle() == MotionStyle::None) {
        return;
    }
    const Step stepsBack = simulated_ ? 120 : 12;
    controller_->seek(replaying ? restingStep_ - std::min(restingStep_, stepsBack) : restingStep_);
    playback_->setPlaying(replaying);
    repaint_.start();
}

QList<Stat> GamePicture::stats() const {
    return board_ && board_->hasFrame() ? board_->stats() : QList<Stat>();
}

QString GamePicture::result() const {
    const Session* const game = controller_ ? &controller_->session() : nullptr;
    return game != nullptr && game->isSettled() && game->category()
               ? CoachWords::resultOf(game->standing().value(), *game->category())
               : QString();
}

// A long simulation would go on being computed behind whatever is played next. It is loaded anew when next shown.
void GamePicture::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        loading_.cancel();
        repaint_.stop();
        playback_.reset();
        controller_.reset();
    }
}

void GamePicture::paintEvent(QPaintEvent* /*event*/) {
    paintFramedPicture(*this, board_.get());
}

} // namespace modori::ui
