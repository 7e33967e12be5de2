#include "ui/challenge/daily_bar.h"

namespace modori::ui {

DailyBar::DailyBar(const GameModule& module, QDate day, const Controller& controller, Dailies& dailies,
                   ProgressStore& progress)
    : GoalBar(tr("Daily, %1").arg(day.toString(Qt::ISODate)), Shape::Slim), module_(&module), day_(day),
      game_(&controller.session()), dailies_(&dailies), progress_(&progress) {
    addButton(tr("Daily Page"), [this] { emit pageChosen(); });
    connect(&controller, &Controller::timelineChanged, this, &DailyBar::judge);
    connect(&dailies, &Dailies::parFound, this, &DailyBar::refresh);
}

// A tick is replaced only by a better one, and a clean one never by one with help.
void DailyBar::judge() {
    const DailyChallenge& daily = *module_->daily;
    const Place end = game_->history().placeAt(std::min(game_->steps(), daily.horizon));
    if (std::exchange(judged_, end) == end) {
        return;
    }
    mark_ = daily.markOf(*game_);
    const std::set<Aid>& aids = game_->record().aids;
    if (mark_ && mark_->meetsGoal && !aids.contains(Aid::Demo)) {
        const DailyTick tick{dayOf(day_), std::string(module_->id), mark_->figure, !aids.empty(), today()};
        const auto old = progress_->book().tickOf(tick.of, tick.game);
        if (!old || ((old->helped || !tick.helped) &&
                     (daily.lowerIsBetter ? tick.figure < old->figure : tick.figure > old->figure))) {
            progress_->add(tick);
            emit goalMet();
        }
    }
    refresh();
}

QString DailyBar::result() const {
    const DailyChallenge& daily = *module_->daily;
    if (!mark_) {
        return game_->hasEnded() ? tr("Goal missed.") : QString();
    }
    if (mark_->meetsGoal && !progress_->book().tickOf(dayOf(day_), std::string(module_->id))) {
        return tr("Demo made some of the moves, so this does not count.");
    }
    return (mark_->meetsGoal ? tr("Goal met: %1.") : tr("Goal missed: %1.")).arg(daily.inWords(mark_->figure));
}

void DailyBar::refresh() {
    const bool ticked = progress_->book().tickOf(dayOf(day_), std::string(module_->id)).has_value();
    showTokens(ticked ? QStringLiteral("✓") : QString(), tr("Done"));
    say(QStringList{module_->daily->goal, result(), dailies_->parInWords(*module_, day_)}.join(' ').simplified());
}

bool DailyBar::editEnding(Banner::Content& ending) {
    recast(ending, tr("The daily challenge. %1").arg(result()), {{tr("Daily Page"), [this] { emit pageChosen(); }}});
    return true;
}

} // namespace modori::ui
