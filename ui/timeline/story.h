#pragma once

#include "ui/play/controller.h"
#include "ui/timeline/timeline_scale.h"

namespace modori::ui {

/// A step of the active line that is worth going to.
struct TimelineMark {
    /// The first three are a Highlight's. Where marks crowd, the later kind is the one drawn.
    enum class Kind : std::uint8_t { Gain, Stage, Loss, Fork, Mistake, Trick, Bookmark };

    Step step = 0;
    Kind kind = Kind::Gain;
    QString text;
};

/// What the slider tells of the active line: its graph and its marks. Both hang on nodes, so a line that is returned to
/// costs nothing, and a long one is worked out on a worker.
class Story : public QObject {
    Q_OBJECT

public:
    explicit Story(Controller& controller);

    /// In order, and about so many of them, from just before the scale's first step to just after its last.
    [[nodiscard]] std::vector<Simulator::Reading> readings(const TimelineScale& scale, int wanted) const;
    /// In order of step.
    [[nodiscard]] const std::vector<TimelineMark>& marks() const;
    /// The texts of a step's marks, a line each.
    [[nodiscard]] QString textAt(Step step) const;
    [[nodiscard]] bool busy() const { return job_.busy(); }

    /// By the place before the move.
    void setMistakes(std::map<Place, QString> mistakes);

signals:
    void changed();

private:
    struct Telling;

    static Telling tell(const Session& session, Step from, const std::stop_token& stop);
    void catchUp();
    void keep(const Telling& telling);
    /// How many steps of the active line, counting the start, have their gauge.
    [[nodiscard]] Step known() const;
    void addTricks(std::vector<TimelineMark>& marks) const;

    const Controller* controller_;
    std::vector<float> gauges_; ///< By node. Not a number until it is known.
    std::map<NodeId, Highlight> highlights_;
    std::map<Place, QString> mistakes_;
    mutable std::optional<std::vector<TimelineMark>> marks_;
    Job job_;
};

} // namespace modori::ui
