#include "ui/animation/recorder.h"

#include "ui/animation/gif_writer.h"
#include "ui/board/capabilities.h"
#include "ui/board/steering.h"
#include "ui/files/game_file.h"

#include <QPainter>

namespace modori::ui {

struct AnimationRecorder::Reel {
    Reel(Session session, QSize size) : game(std::move(session)), gif(size) {}

    /// Empty if it was stopped.
    [[nodiscard]] std::any viewAt(Step step, const std::stop_token& stop) const {
        const std::vector<Checkpoint> passed = game.replayTo(step).run(stop);
        game.absorb(passed);
        return passed.back().place.step == step ? passed.back().moment.position->view(game.protagonist()) : std::any();
    }

    Session game;
    GifWriter gif;
};

AnimationRecorder::AnimationRecorder(const GameModule& module, const Session& game, const Board& shown, Script script)
    : script_(std::move(script)), shown_(&shown), canvas_(shown.size()),
      size_(canvas_.scaled(canvas_.boundedTo({script_.widest, script_.widest}), Qt::KeepAspectRatio)),
      board_(module.createBoard()), reel_(std::make_shared<Reel>(game, size_)) {
    board_->becomePicture();
    goOn({});
}

void AnimationRecorder::goOn(const QImage& picture) {
    const bool isLast = painted_ == script_.steps.size();
    // A game rests on its end before it begins again. A simulation may be a loop, which a rest would spoil.
    const bool rests = isLast && board_->findChild<RunControl*>() == nullptr;
    const auto time = script_.frameTime + std::chrono::seconds(rests ? 2 : 0);
    const auto next = isLast ? std::nullopt : std::optional(script_.steps[painted_]);
    recording_.start(
        [reel = reel_, picture, size = size_, time, next](const std::stop_token& stop) {
            if (!picture.isNull()) {
                reel->gif.add(picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), time);
            }
            return next ? reel->viewAt(*next, stop) : std::any();
        },
        [this, isLast](const std::any& view) {
            emit progressed(static_cast<int>(painted_));
            isLast ? save() : goOn(paint(view));
        },
        [this](const QString& reason) { emit failed(reason); });
}

QImage AnimationRecorder::paint(const std::any& view) {
    board_->presentStill(view, script_.steps[painted_++]);
    if (auto* steering = board_->findChild<Steering*>()) {
        steering->lookAs(*shown_->findChild<Steering*>());
    }
    QImage picture(canvas_, QImage::Format_RGB32);
    QPainter painter(&picture);
    board_->paintPicture(painter, picture.rect());
    painter.end();
    return picture;
}

void AnimationRecorder::save() {
    saving_.start(
        [reel = reel_, path = script_.path](const std::stop_token& /*stop*/) {
            const QByteArray bytes = reel->gif.finish();
            files::write(path, files::viewOf(bytes));
            return bytes.size();
        },
        [this](qsizetype bytes) { emit saved(bytes); }, [this](const QString& reason) { emit failed(reason); });
}

} // namespace modori::ui
