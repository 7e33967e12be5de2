#pragma once

#include "core/life/game.h"
#include "core/life/states/state_evolver.h"
#include "ui/play/job.h"

namespace modori::ui {

/// Every cell that has lived since the last edit, in a game of two states. A worker runs the pattern again under its
/// History rule, so the trail is whole however the cursor came, and the game pays nothing for it.
class LifeTrail : public QObject {
    Q_OBJECT

public:
    void follow(const life::View& view);
    /// Stops the work too.
    void hide();

    /// It may end before the generation that is followed, but never after it.
    [[nodiscard]] const life::Pattern& cells() const { return visited_; }
    [[nodiscard]] bool isBehind() const { return job_.busy(); }

signals:
    void changed();
    void failed(const QString& reason);

private:
    void traceOn();

    std::optional<life::Rule> rule_;
    std::shared_ptr<life::StateEvolver> evolver_;
    life::RunStart start_;
    life::BigInt wanted_;
    life::BigInt reached_;
    life::CellStates traced_; ///< At `reached_`.
    life::Pattern visited_;
    Job job_;
};

} // namespace modori::ui
