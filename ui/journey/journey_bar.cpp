#include "ui/journey/journey_bar.h"

#include <algorithm>

namespace modori::ui {

qsizetype stageWith(const Options& options, const Journey& journey) {
    const auto found = std::ranges::find(journey.stages, options, &Journey::Stage::options);
    return found == journey.stages.end() ? -1 : found - journey.stages.begin();
}

bool passesStage(const Standing& standing, const std::set<Aid>& aids) {
    return standing.verdict == Standing::Verdict::Won && !aids.contains(Aid::Demo);
}

JourneyBar::JourneyBar(const Journey& journey, qsizetype stage, const Session& game)
    : GoalBar(tr("Journey %1 of %2").arg(stage + 1).arg(journey.stages.size()), Shape::Slim), journey_(&journey),
      stage_(stage), game_(&game) {
    addButton(tr("Journey"), [this] { emit pageChosen(); });
    say(journey.stages[stage].about);
}

bool JourneyBar::editEnding(Banner::Content& ending) {
    const Journey::Stage& stage = journey_->stages[stage_];
    const Standing standing = game_->standing().value();
    Banner::Choice next{tr("Try Again"), [this] { emit stageChosen(stage_); }};
    QString line = standing.verdict == Standing::Verdict::Won ? tr("Demo has played, so the journey does not go on.")
                                                              : tr("Win this match to go on with the journey.");
    if (passesStage(standing, game_->record().aids)) {
        const bool isLast = stage_ + 1 == journey_->stages.size();
        line = isLast ? tr("The journey is complete!") : tr("Stage %1 of the journey is won.").arg(stage_ + 1);
        line += stage.prize ? ' ' + tr("Your prize: %1.").arg(stage.prize->name) : QString();
        next = {isLast ? tr("Journey") : tr("On with the Journey"), [this] { emit pageChosen(); }};
    }
    recast(ending, line, {next});
    ending.choices.move(ending.choices.size() - 1, 0);
    return true;
}

} // namespace modori::ui
