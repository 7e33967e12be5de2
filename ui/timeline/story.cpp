#include "ui/timeline/story.h"

#include "core/timeline/lines.h"
#include "ui/board/game_module.h"
#include "ui/coach/coach_words.h"
#include "ui/look/widgets.h"

namespace modori::ui {

struct Story::Additions {
    std::vector<std::pair<NodeId, float>> gauges;
    std::map<NodeId, Highlight> highlights;
    std::map<NodeId, QString> chapterStarts;
};

Story::Story(Spectator game, const Simulator& simulator, const Reviewer& reviewer, const GameModule& module)
    : game_(std::move(game)), simulator_(&simulator), reviewer_(&reviewer), module_(&module),
      gaugesEachMove_(game_.rules().scoring() != nullptr && game_.rules().simulation() == nullptr) {
    connect(&simulator, &Simulator::readingsChanged, this, &Story::changed);
    connect(&reviewer, &Reviewer::changed, this, [this] {
        marks_.reset();
        emit changed();
    });
    catchUp();
}

std::function<Story::Additions(const std::stop_token&)> Story::reader(Spectator game) const {
    const std::vector<Chapter> before = chapters();
    return [game = std::move(game), first = known(), chapterOf = module_->chapterOf,
            latest = before.empty() ? QString() : before.back().name](const std::stop_token& stop) {
        const capability::Scoring& scoring = *game.rules().scoring();
        Additions additions;
        QString chapter = latest;
        game.walk(first, [&](Place place, const std::any& view, const std::any& events) {
            additions.gauges.emplace_back(place.node, scoring.gauge(view));
            if (auto highlight = events.has_value() ? scoring.highlight(view, events) : std::nullopt) {
                additions.highlights[place.node] = std::move(*highlight);
            }
            if (const QString name = chapterOf ? chapterOf(view) : QString(); name != chapter) {
                additions.chapterStarts[place.node] = chapter = name;
            }
            return !stop.stop_requested();
        });
        return additions;
    };
}

// A node has a higher number than its parent, so they come in order.
std::vector<Chapter> Story::chapters() const {
    std::vector<Chapter> chapters;
    for (const auto& [node, name] : chapterStarts_) {
        if (const Place place{node, game_.history().node(node).end}; game_.history().isOnLine(place)) {
            chapters.push_back({place.step, name});
        }
    }
    return chapters;
}

Step Story::known() const {
    const auto line = game_.history().line();
    const auto isKnown = [this](NodeId node) { return node < gauges_.size() && !std::isnan(gauges_[node]); };
    return std::ranges::partition_point(line, isKnown) - line.begin();
}

void Story::catchUp() {
    constexpr Step mostAtOnce = 2;
    const Step length = game_.history().length();
    marks_.reset();
    if (gaugesEachMove_ && !job_.busy() && known() <= length) {
        if (length < std::max<Step>(known(), 1) + mostAtOnce) {
            keep(reader(game_)({}));
        } else {
            job_.start(reader(game_.detached()), [this](const Additions& additions) {
                keep(additions);
                catchUp();
            });
        }
    }
    emit changed();
}

void Story::keep(const Additions& additions) {
    gauges_.resize(game_.history().size(), std::numeric_limits<float>::quiet_NaN());
    for (const auto& [node, gauge] : additions.gauges) {
        gauges_[node] = gauge;
    }
    highlights_.insert(additions.highlights.begin(), additions.highlights.end());
    chapterStarts_.insert(additions.chapterStarts.begin(), additions.chapterStarts.end());
}

std::vector<Simulator::Reading> Story::readings(const TimelineScale& scale, int wanted) const {
    if (!gaugesEachMove_) {
        std::vector<Simulator::Reading> all = simulator_->readings();
        const auto after = std::ranges::lower_bound(all, scale.last, {}, &Simulator::Reading::step);
        all.erase(after == all.end() ? after : after + 1, all.end());
        const auto within = std::ranges::upper_bound(all, scale.first, {}, &Simulator::Reading::step);
        all.erase(all.begin(), within == all.begin() ? within : within - 1);
        return all;
    }
    std::vector<Simulator::Reading> readings;
    const Step end = std::min(known(), scale.last + 1);
    const Step stride = std::max<Step>(1, scale.span() / std::max(1, wanted));
    const auto line = game_.history().line();
    const auto gaugeOf = [this](NodeId node) { return gauges_[node]; };
    for (Step first = scale.first; first < end; first += stride) {
        // The extremes of each stride, so that the graph's are the game's.
        const auto nodes = line.subspan(first, std::min(stride, end - first));
        const auto [lowest, highest] = std::ranges::minmax_element(nodes, {}, gaugeOf);
        for (const auto node : {std::min(lowest, highest), std::max(lowest, highest)}) {
            if (const Step step = first + (node - nodes.begin()); readings.empty() || readings.back().step < step) {
                readings.push_back({step, gaugeOf(*node)});
            }
        }
    }
    return readings;
}

const std::vector<TimelineMark>& Story::marks() const {
    if (marks_) {
        return *marks_;
    }
    using Kind = TimelineMark::Kind;
    const History& history = game_.history();
    std::vector<TimelineMark>& marks = marks_.emplace();
    const auto add = [&](Place place, Kind kind, const auto& text) {
        if (history.isOnLine(place)) {
            marks.push_back({place.step, kind, text()});
        }
    };
    for (const auto& entry : highlights_) {
        add({entry.first, history.node(entry.first).end}, static_cast<Kind>(entry.second.kind),
            [&] { return translated(entry.second.text); });
    }
    for (const MoveReview& point : reviewer_->summary().turningPoints) {
        marks.push_back(
            {point.place.step - 1, Kind::Mistake, tr("A turning point. %1").arg(CoachWords::gradeOf(point))});
    }
    for (const auto& entry : game_.annotations().bookmarks) {
        add(entry.first, Kind::Bookmark,
            [&] { return entry.second.empty() ? tr("Bookmark") : QString::fromStdString(entry.second); });
    }
    if (game_.rules().simulation() != nullptr) {
        for (const NodeId id : history.line().subspan(1)) {
            if (!history.node(id).isRun) {
                marks.push_back({history.node(id).end, Kind::Edit, {}}); // A paste is long to read: see `textAt`.
            }
        }
    }
    const QString fork = tr("Another line begins here");
    for (const Step step : forksOnLine(history)) {
        marks.push_back({step, Kind::Fork, fork});
    }
    for (const Step step : game_.revealedDisguises()) {
        marks.push_back({step - 1, Kind::Secret, module_->secretName});
    }
    std::ranges::stable_sort(marks, {}, &TimelineMark::step);
    return marks;
}

QString Story::textAt(Step step) const {
    const MoveReview* move = reviewer_->moveTo(step);
    QStringList texts = move != nullptr ? QStringList(CoachWords::gradeOf(*move)) : QStringList();
    for (auto mark = std::ranges::lower_bound(marks(), step, {}, &TimelineMark::step);
         mark != marks().end() && mark->step == step; ++mark) {
        texts << (mark->kind == TimelineMark::Kind::Edit ? translated(game_.describe(game_.history().placeAt(step)))
                                                         : mark->text);
    }
    return texts.join('\n');
}

std::vector<Simulator::Reading> Story::reviewReadings() const {
    std::vector<Simulator::Reading> readings;
    double wasted = 0;
    for (const MoveReview& move : reviewer_->moves()) {
        if (move.seat != game_.protagonist()) {
            continue;
        }
        if (!readings.empty() && readings.back().step + 1 == move.place.step) {
            readings.pop_back();
        }
        readings.push_back({move.place.step - 1, move.chances ? 100 * move.chances->best : wasted});
        wasted += move.loss;
        readings.push_back({move.place.step, move.chances ? 100 * move.chances->played : wasted});
    }
    if (const auto& split = reviewer_->summary().luckAndSkill) {
        std::erase_if(readings, [this](const auto& reading) { return reading.step == reviewer_->reached(); });
        readings.push_back({reviewer_->reached(), split->reached ? 100.0 : 0.0});
    }
    return readings;
}

} // namespace modori::ui
