#pragma once

#include "core/timeline/session.h"
#include "ui/board/board.h"
#include "ui/board/game_module.h"
#include "ui/play/job.h"

namespace modori::ui {

/// Records steps of a game's active line as a GIF. Workers compute and encode; only the painting is done here, a frame
/// at a time, by a picture board that is given the first human's views.
class AnimationRecorder : public QObject {
    Q_OBJECT

public:
    struct Script {
        QString path;
        std::vector<Step> steps; ///< In order, and at least one.
        std::chrono::milliseconds frameTime{};
        int widest = 0; ///< In pixels. The board is never enlarged.
    };

    /// It looks at what `shown` does, and is of its shape. That must outlive it.
    AnimationRecorder(const GameModule& module, const Session& game, const Board& shown, Script script);

    /// It leaves no file, unless the finished one is being written already.
    void cancel() { recording_.cancel(); }

signals:
    void progressed(int frames);
    void saved(qsizetype bytes);
    void failed(const QString& reason);

private:
    struct Reel;

    /// Encodes the last picture, if there is one, and goes on to the next step or to the file.
    void goOn(const QImage& picture);
    void save();
    [[nodiscard]] QImage paint(const std::any& view);

    Script script_;
    const Board* shown_;
    QSize canvas_;
    QSize size_;
    std::unique_ptr<Board> board_;
    std::shared_ptr<Reel> reel_; ///< Only one worker at a time touches it.
    std::size_t painted_ = 0;
    Job recording_;
    Job saving_{Job::Purpose::File};
};

} // namespace modori::ui
