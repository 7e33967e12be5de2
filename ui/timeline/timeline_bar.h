#pragma once

#include "ui/board/game_module.h"
#include "ui/timeline/lines_panel.h"
#include "ui/timeline/timeline_actions.h"

class QBoxLayout;
class QLabel;

namespace modori::ui {

class Glimpse;

/// The strip along the bottom of every game: step buttons, the slider, and the lines that it unfolds into.
class TimelineBar : public QFrame {
    Q_OBJECT

public:
    TimelineBar(const GameModule& module, Controller& controller, const Story& story, const TimelineActions& actions);

    [[nodiscard]] LinesPanel& linesPanel() const { return *linesPanel_; }
    [[nodiscard]] TimelineSlider& slider() const { return *slider_; }

signals:
    void remarked(const QString& text);
    /// Something here that had the keyboard is done with it.
    void focusReleased();

private:
    QBoxLayout* createRow(const TimelineActions& actions);
    QBoxLayout* createTools(const TimelineActions& actions);
    void connectActions(const TimelineActions& actions);
    void goToMark(bool forwards);
    void glimpse(std::optional<Place> place, QPoint foot);
    void refresh();
    void refreshPast();
    void refreshProgress();
    [[nodiscard]] QString shortNumber(Step step) const;

    const GameModule* module_;
    Controller* controller_;
    const Story* story_;
    TimelineSlider* slider_;
    LinesPanel* linesPanel_;
    QPointer<Glimpse> glimpse_;
    QLabel* position_;
    QPushButton* lines_;
    QPushButton* stop_;
    QPushButton* backToNow_;
    QTimer progressTimer_;
    bool linesGrowLong_; ///< As a simulation's do, by millions of steps.
};

} // namespace modori::ui
