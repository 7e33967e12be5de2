#pragma once

#include "ui/coach/reviewer.h"
#include "ui/play/simulator.h"
#include "ui/play/spectator.h"
#include "ui/timeline/timeline_scale.h"

namespace modori::ui {

/// A step of the active line that is worth going to.
struct TimelineMark {
    /// The first three are a Highlight's. Where marks crowd, the later kind is the one drawn.
    enum class Kind : std::uint8_t { Gain, Stage, Loss, Edit, Fork, Mistake, Secret, Bookmark };

    Step step = 0;
    Kind kind = Kind::Gain;
    QString text;
};

/// A named part of the active line, which lasts until the next.
struct Chapter {
    Step first = 0;
    QString name;
};

struct GameModule;

/// What the slider tells of the active line: its graph, marks and chapters. They hang on nodes, so a line that is
/// returned to costs nothing, and a long one is worked out on a worker.
class Story : public QObject {
    Q_OBJECT

public:
    Story(Spectator game, const Simulator& simulator, const Reviewer& reviewer, const GameModule& module);

    /// The tree or its annotations have changed.
    void catchUp();

    /// In order, and about so many of them, from just before the scale's first step to just after its last.
    [[nodiscard]] std::vector<Simulator::Reading> readings(const TimelineScale& scale, int wanted) const;
    /// In order of step.
    [[nodiscard]] const std::vector<TimelineMark>& marks() const;
    [[nodiscard]] std::vector<Chapter> chapters() const;
    /// The grade of a step's move and the texts of its marks, a line each.
    [[nodiscard]] QString textAt(Step step) const;
    [[nodiscard]] bool busy() const { return job_.busy(); }

    [[nodiscard]] const Reviewer& review() const { return *reviewer_; }
    /// The first human's chance in percent, or in a game without luck the moves wasted, as far as the review goes.
    [[nodiscard]] std::vector<Simulator::Reading> reviewReadings() const;

signals:
    void changed();

private:
    /// What a stretch of the line adds.
    struct Additions;

    /// Reads what is not yet known, on any thread.
    [[nodiscard]] std::function<Additions(const std::stop_token&)> reader(Spectator game) const;
    void keep(const Additions& additions);
    /// How many steps of the active line, counting the start, have their gauge.
    [[nodiscard]] Step known() const;

    Spectator game_;
    const Simulator* simulator_;
    const Reviewer* reviewer_;
    const GameModule* module_;
    bool gaugesEachMove_;       ///< Otherwise the graph is the simulator's.
    std::vector<float> gauges_; ///< By node. Not a number until it is known.
    std::map<NodeId, Highlight> highlights_;
    std::map<NodeId, QString> chapterStarts_;
    mutable std::optional<std::vector<TimelineMark>> marks_;
    Job job_;
};

} // namespace modori::ui
