#pragma once

#include "core/timeline/session.h"
#include "ui/board/game_module.h"
#include "ui/board/goal_bar.h"

namespace modori::ui {

/// Says which stage of a journey a game is and what its rule is, and leads on from its end.
class JourneyBar : public GoalBar {
    Q_OBJECT

public:
    JourneyBar(const Journey& journey, qsizetype stage, const Session& game);

    bool editEnding(Banner::Content& ending) override;

signals:
    void stageChosen(qsizetype stage);
    void pageChosen();

private:
    const Journey* journey_;
    qsizetype stage_;
    const Session* game_;
};

/// Which stage has these options, or -1.
qsizetype stageWith(const Options& options, const Journey& journey);
/// Going back is what Modori is for, so only a win in which Demo has played does not count.
bool passesStage(const Standing& standing, const std::set<Aid>& aids);

} // namespace modori::ui
