#include "ui/timeline/timeline_slider.h"

#include "ui/coach/coach_words.h"
#include "ui/input/lost_release.h"
#include "ui/look/motion.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QLocale>
#include <QMouseEvent>
#include <QScopedValueRollback>

#include <bit>

namespace modori::ui {
namespace {

constexpr double handleRadius = 9;
constexpr double closestTicks = 8;
constexpr int captionHeight = 16;
constexpr int chapterHeight = 13;

} // namespace

TimelineSlider::TimelineSlider(Controller& controller, const Story& story, QString gaugeName, bool hasChapters)
    : QSlider(Qt::Horizontal), controller_(&controller), story_(&story), gaugeName_(std::move(gaugeName)),
      hasChapters_(hasChapters) {
    makeUpForLostReleases(this);
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setMouseTracking(true);
    connect(&controller, &Controller::timelineChanged, this, &TimelineSlider::follow);
    connect(&story, &Story::changed, this, qOverload<>(&QWidget::update));
    connect(&story.review(), &Reviewer::changed, this, &QWidget::updateGeometry);
    connect(this, &TimelineSlider::scaleChanged, this, qOverload<>(&QWidget::update));
    connect(&controller, &Controller::frameChanged, this, [this](const Frame& frame) {
        computedTo_ = frame.onTheWay ? std::optional(frame.step) : std::nullopt;
        update();
    });
    connect(this, &QSlider::valueChanged, this, [this](int value) {
        if (!following_) {
            controller_->seek(value == maximum() ? controller_->session().steps()
                                                 : static_cast<Step>(value) << shift());
        }
    });
    follow();
}

// The graph gets more room where the window has some, and that of a review or a comparison is there to be read.
QSize TimelineSlider::sizeHint() const {
    const int room = unzoomed(window()->height());
    const int tall = story_->review().hasBegun() || compared_ ? 48 : 32;
    const int low = hasChapters_ && room >= 560 ? chapterHeight : 0;
    return minimumSizeHint() + QSize(0, zoomed(room >= 660 ? tall : low));
}

QSize TimelineSlider::minimumSizeHint() const {
    return {zoomed(80), zoomed(56)};
}

void TimelineSlider::setNote(const QString& note) {
    note_ = note;
    update();
}

int TimelineSlider::shift() const {
    return std::max(0, static_cast<int>(std::bit_width(controller_->session().steps())) - 30);
}

void TimelineSlider::follow() {
    const QScopedValueRollback guard(following_, true);
    const Step step = controller_->session().step();
    setRange(static_cast<int>(controller_->firstStep() >> shift()),
             static_cast<int>(controller_->session().steps() >> shift()));
    setValue(static_cast<int>(step >> shift()));
    setAccessibleDescription(
        controller_->simulates()
            ? tr("Generation %L1").arg(qulonglong{controller_->numberOf(controller_->session().place())})
            : QString());
    setPageStep(std::max(1, (maximum() - minimum()) / 10));
    if (zoomed_) {
        zoomed_->first = std::clamp(zoomed_->first, step - std::min(step, zoomed_->span), step);
    }
    emit scaleChanged();
}

TimelineScale TimelineSlider::scale() const {
    const Step earliest = controller_->firstStep();
    if (!zoomed_ || zoomed_->span >= extent() - earliest) {
        return {earliest, extent(), logarithmic_};
    }
    const Step first = std::clamp(zoomed_->first, earliest, extent() - zoomed_->span);
    return {first, first + zoomed_->span, false};
}

void TimelineSlider::zoom(double factor, Step pivot) {
    constexpr double fewestSteps = 12;
    const TimelineScale before = scale();
    const double span = std::max(fewestSteps, static_cast<double>(before.span()) / factor);
    if (span >= static_cast<double>(extent())) {
        zoomed_.reset();
    } else {
        const auto lead = static_cast<Step>(std::round(std::clamp(before.shareOf(pivot), 0.0, 1.0) * span));
        zoomed_ = {pivot - std::min(pivot, lead), static_cast<Step>(std::round(span))};
    }
    emit scaleChanged();
}

void TimelineSlider::setLogarithmic(bool logarithmic) {
    logarithmic_ = logarithmic;
    zoomed_.reset();
    emit scaleChanged();
}

void TimelineSlider::showComparison(std::optional<ComparedGraphs> graphs) {
    compared_ = std::move(graphs);
    updateGeometry();
    update();
}

void TimelineSlider::setLongestLine(Step steps) {
    longestLine_ = steps;
    emit scaleChanged();
}

QRectF TimelineSlider::track() const {
    const double inset = zoomed(handleRadius + 4);
    const double below = zoomed(16 + (hasChapters_ ? chapterHeight - 2 : 0)) + 0.5;
    return {inset, height() - below, width() - (2 * inset), static_cast<double>(zoomed(5))};
}

QPointF TimelineSlider::positionOf(Step step) const {
    return {track().left() + (std::clamp(scale().shareOf(step), -1.0, 2.0) * track().width()), track().center().y()};
}

Step TimelineSlider::stepAt(double x) const {
    const double reach = zoomed(3);
    const Step step = scale().stepAt((x - track().left()) / track().width());
    const auto& marks = story_->marks();
    const auto mark = std::ranges::lower_bound(marks, scale().stepAt((x - reach - track().left()) / track().width()),
                                               {}, &TimelineMark::step);
    const bool fine = static_cast<double>(scale().span()) * reach * 2 <= track().width();
    const bool atAnEnd = step == scale().first || step == scale().last;
    return !fine && !atAnEnd && mark != marks.end() && positionOf(mark->step).x() <= x + reach ? mark->step : step;
}

void TimelineSlider::paintMarks(QPainter& painter) const {
    const double room = zoomed(7);
    const double radius = zoomed(handleRadius);
    const double handleX = positionOf(controller_->session().step()).x();
    const TimelineScale shown = scale();
    const auto& marks = story_->marks();
    auto mark = std::ranges::lower_bound(marks, shown.first, {}, &TimelineMark::step);
    while (mark != marks.end() && mark->step <= shown.last) {
        const Step crowdEnd = shown.stepAt(shown.shareOf(mark->step) + (room / track().width()));
        const auto next = std::ranges::upper_bound(mark, marks.end(), std::max(mark->step + 1, crowdEnd) - 1, {},
                                                   &TimelineMark::step);
        const TimelineMark& chief = *std::ranges::max_element(mark, next, {}, &TimelineMark::kind);
        const QPointF foot = positionOf(chief.step);
        // A mark rides over the handle, which would hide it. A fork stays joined to the track.
        const double nearness = 1 - during(std::abs(foot.x() - handleX), radius, 2 * radius);
        const double lift = chief.kind == TimelineMark::Kind::Fork ? 0 : nearness * (radius - 1);
        paintTimelineMark(painter, chief.kind, foot - QPointF(0, lift));
        mark = next;
    }
}

void TimelineSlider::paintTrack(QPainter& painter) const {
    const Session& session = controller_->session();
    const auto paintUpTo = [&](double right, const QColor& colour) {
        painter.setBrush(colour);
        const double end = std::clamp(right, track().left(), track().right());
        painter.drawRoundedRect(QRectF(track().topLeft(), QPointF(end, track().bottom())), track().height() / 2,
                                track().height() / 2);
    };
    painter.setPen(Qt::NoPen);
    paintUpTo(track().right(), theme().line);
    paintUpTo(positionOf(session.steps()).x(), mixed(theme().line, theme().accent, 0.22));
    paintUpTo(positionOf(std::min(session.step(), computedTo_.value_or(session.step()))).x(), theme().accent);
}

// Single steps are ticked where they have room. When zoomed, a thin bar says which part of the whole this is.
void TimelineSlider::paintRuler(QPainter& painter) const {
    const TimelineScale shown = scale();
    if (static_cast<double>(shown.span()) * zoomed(closestTicks) <= track().width()) {
        const double dot = zoomed(11) / 10.0;
        painter.setBrush(theme().faint);
        for (Step step = shown.first; step <= shown.last; ++step) {
            painter.drawEllipse(positionOf(step) + QPointF(0, zoomed(7)), dot, dot);
        }
    }
    if (const TimelineScale whole{controller_->firstStep(), extent()}; shown.span() < whole.span()) {
        const QRectF bar(track().left(), height() - 3, track().width(), 2);
        const double width = std::max(8.0, whole.shareOf(whole.first + shown.span()) * bar.width());
        painter.fillRect(bar, theme().line);
        painter.fillRect(QRectF(std::min(bar.left() + (whole.shareOf(shown.first) * bar.width()), bar.right() - width),
                                bar.top(), width, 2),
                         theme().selection);
    }
}

void TimelineSlider::paintCaptions(QPainter& painter, const TimelineGraph& graph) const {
    QRect row(qRound(track().left()), 0, qRound(track().width()), zoomed(captionHeight));
    const auto writeAtRight = [&](const QString& text) {
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, text);
        row.setRight(row.right() - painter.fontMetrics().horizontalAdvance(text) - zoomed(spacing::medium));
    };
    if (!note_.isEmpty()) {
        painter.setFont(textFont(zoomed(type::caption), QFont::DemiBold));
        painter.setPen(theme().ink);
        writeAtRight(painter.fontMetrics().elidedText(note_, Qt::ElideRight, row.width()));
    }
    painter.setFont(textFont(zoomed(type::caption - 1)));
    painter.setPen(theme().muted);
    if (const TimelineScale shown = scale(); shown.span() < extent() - controller_->firstStep()) {
        const auto number = [this](Step step) -> qulonglong {
            const History& history = controller_->session().history();
            const Step onLine = std::min(step, history.length());
            return controller_->numberOf(history.placeAt(onLine)) + (step - onLine);
        };
        const QString range = (controller_->simulates() ? tr("Generations %L1 to %L2") : tr("Steps %L1 to %L2"))
                                  .arg(number(shown.first))
                                  .arg(number(shown.last));
        if (painter.fontMetrics().horizontalAdvance(range) < row.width() / 2) {
            writeAtRight(range);
        }
    }
    painter.drawText(row, Qt::AlignVCenter, graph.caption(painter.fontMetrics(), row.width(), locale()));
}

// A bar hangs below the track for each move, and the worse its grade, the longer it is.
void TimelineSlider::paintGrades(QPainter& painter) const {
    const TimelineScale shown = scale();
    std::map<int, Quality> worstByColumn;
    for (const MoveReview& move : story_->review().moves()) {
        if (shown.shows(move.place.step - 1) && shown.shows(move.place.step)) {
            const double share = (shown.shareOf(move.place.step - 1) + shown.shareOf(move.place.step)) / 2;
            Quality& worst = worstByColumn[qFloor(share * track().width() / 2)];
            worst = std::max(worst, move.quality);
        }
    }
    const double width =
        std::clamp(track().width() / static_cast<double>(shown.span() + 1) * 0.6, 2.0, 1.0 * zoomed(8));
    for (const auto& [column, quality] : worstByColumn) {
        const double length = zoomed(std::array{1.5, 2.5, 4.5, 6.5, 9.0}[static_cast<std::size_t>(quality)]);
        painter.fillRect(QRectF(track().left() + (2 * column) + 1 - (width / 2), track().bottom() + 1.5, width, length),
                         CoachWords::colourOf(quality));
    }
}

TimelineGraph TimelineSlider::graph() const {
    const Step cursor = controller_->session().step();
    if (compared_) {
        const auto& [names, lines] = *compared_;
        return {tr("%1: %2 filled, %3 dotted").arg(gaugeName_, names[0], names[1]),
                lines[0],
                scale(),
                cursor,
                false,
                lines[1]};
    }
    if (gaugeName_.isEmpty()) {
        return {};
    }
    const Reviewer& review = story_->review();
    const auto readings = cursor <= review.reached() ? story_->reviewReadings() : std::vector<Simulator::Reading>();
    if (readings.empty()) {
        const Session& game = controller_->session();
        TimelineGraph gauge{gaugeName_, story_->readings(scale(), qRound(track().width() / 2)), scale(), cursor};
        gauge.mayMissPeaks = game.rules().simulation() != nullptr && gauge.readings.size() <= game.steps();
        return gauge;
    }
    if (!review.moves().front().chances) {
        return {tr("Moves wasted"), readings, scale(), cursor};
    }
    const auto next =
        std::ranges::upper_bound(review.moves(), cursor, {}, [](const MoveReview& move) { return move.place.step; });
    const Aim& aim = (next != review.moves().end() ? *next : review.moves().back()).aim;
    const auto after = std::ranges::upper_bound(readings, cursor, {}, &Simulator::Reading::step);
    const double chance = (after == readings.begin() ? after : after - 1)->gauge / 100;
    return {tr("Chance of %1: %2").arg(translated(aim.name), CoachWords::percent(chance)), readings, scale(), cursor,
            true};
}

void TimelineSlider::paintEvent(QPaintEvent* /*event*/) {
    const Session& session = controller_->session();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect area =
        QRectF(QPointF(track().left(), zoomed(captionHeight)), QPointF(track().right(), track().center().y())).toRect();
    const TimelineGraph shown = graph();
    paintCaptions(painter, shown);
    shown.paint(painter, area);
    const QRectF band(area.left(), height() - zoomed(chapterHeight + 3), area.width(), zoomed(chapterHeight + 1));
    paintChapters(painter, story_->chapters(), scale(), session.step(), band, area.top());
    paintMarks(painter);
    paintTrack(painter);
    paintRuler(painter);
    paintGrades(painter);
    if (!scale().shows(session.step())) {
        return;
    }

    const QPointF handle = positionOf(session.step());
    const double radius = zoomed(handleRadius + (isSliderDown() ? 1.5 : 0));
    paintShadow(painter, centred(handle, QSizeF(2, 2) * radius), radius, 2);
    painter.setPen(QPen(hasFocus() ? theme().ink : theme().surface, zoomed(hasFocus() ? 3 : 2)));
    painter.setBrush(session.steps() > 0 ? theme().accent : theme().faint);
    painter.drawEllipse(handle, radius, radius);
    if (computedTo_) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().surface);
        painter.drawEllipse(handle, radius / 2, radius / 2);
    }
}

void TimelineSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        setSliderDown(true);
        emit pointed(std::nullopt);
        mouseMoveEvent(event);
    }
}

void TimelineSlider::mouseMoveEvent(QMouseEvent* event) {
    const Session& session = controller_->session();
    const double x = event->position().x();
    Step step = stepAt(x);
    if (!isSliderDown()) {
        emit pointed(session.steps() > 0 && step <= session.steps() ? std::optional(step) : std::nullopt);
        return;
    }
    // Dragging past an end of a zoomed slider pulls more of the line in.
    const Step pull = 1 + (scale().span() / 40);
    if (x < 0) {
        step -= std::min(step, pull);
    } else if (x > width()) {
        step += pull;
    }
    controller_->seek(std::min(step, session.steps()));
    update();
}

void TimelineSlider::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        setSliderDown(false);
        update();
    }
}

void TimelineSlider::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    zoom(std::exp2(notches), stepAt(event->position().x()));
    emit pointed(std::nullopt);
}

void TimelineSlider::leaveEvent(QEvent* /*event*/) {
    emit pointed(std::nullopt);
}

} // namespace modori::ui
