#include "ui/timeline/timeline_slider.h"

#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/timeline/forks.h"

#include <QMouseEvent>
#include <QPainterPath>
#include <QScopedValueRollback>
#include <QtMath>

#include <bit>

namespace modori::ui {
namespace {

constexpr double handleRadius = 9;

} // namespace

TimelineSlider::TimelineSlider(Controller& controller) : QSlider(Qt::Horizontal), controller_(&controller) {
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    connect(&controller, &Controller::timelineChanged, this, &TimelineSlider::follow);
    connect(&controller.simulator(), &Simulator::readingsChanged, this, qOverload<>(&QWidget::update));
    connect(this, &QSlider::valueChanged, this, [this](int value) {
        if (!following_) {
            controller_->seek(value == maximum() ? controller_->session().steps()
                                                 : static_cast<Step>(value) << shift());
        }
    });
    follow();
}

int TimelineSlider::shift() const {
    return std::max(0, static_cast<int>(std::bit_width(controller_->session().steps())) - 30);
}

void TimelineSlider::follow() {
    const QScopedValueRollback guard(following_, true);
    setMaximum(static_cast<int>(controller_->session().steps() >> shift()));
    setValue(static_cast<int>(controller_->session().step() >> shift()));
    setPageStep(std::max(1, maximum() / 10));
    update();
}

QRectF TimelineSlider::track() const {
    constexpr double inset = handleRadius + 4;
    return {inset, (hasGraph() ? height() - 16 : height() / 2.0) - 2.5, width() - (2 * inset), 5};
}

void TimelineSlider::setLogarithmic(bool logarithmic) {
    logarithmic_ = logarithmic;
    update();
}

QPointF TimelineSlider::positionOf(Step step) const {
    return {track().left() + (scale().shareOf(step) * track().width()), track().center().y()};
}

// A bar for each column of pixels, between the readings on either side. On the logarithmic scale so is its height.
void TimelineSlider::paintGraph(QPainter& painter) const {
    const std::vector<Simulator::Reading> readings = controller_->simulator().readings();
    const auto heightOf = [this](const Simulator::Reading& reading) {
        return logarithmic_ ? std::log1p(reading.gauge) : reading.gauge;
    };
    const double highest = readings.size() < 2 ? 0 : heightOf(std::ranges::max(readings, {}, heightOf));
    const double floor = track().top();
    const double cursor = positionOf(controller_->session().step()).x();
    for (std::size_t i = 1; highest > 0 && i < readings.size(); ++i) {
        const double left = positionOf(readings[i - 1].step).x();
        const double right = positionOf(readings[i].step).x();
        for (int x = qCeil(left); x < right; ++x) {
            const double share =
                between(heightOf(readings[i - 1]), heightOf(readings[i]), during(x, left, right)) / highest;
            const QRectF bar(QPointF(x, floor - (share * (floor - 3))), QPointF(x + 1, floor));
            painter.fillRect(bar, mixed(theme().surface, theme().selection, x <= cursor ? 0.3 : 0.14));
            painter.fillRect(QRectF(bar.topLeft(), QSizeF(1, 1.2)), theme().selection);
        }
    }
}

void TimelineSlider::paintEvent(QPaintEvent* /*event*/) {
    const Session& session = controller_->session();
    const QPointF handle = positionOf(session.step());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    paintGraph(painter);

    double lastFork = -width();
    for (const Step fork : forksOnLine(session.history())) {
        if (const QPointF at = positionOf(fork); at.x() - lastFork >= 3) {
            QPainterPath twig(at);
            twig.cubicTo(at + QPointF(7, 0), at + QPointF(4, -13), at + QPointF(12, -13));
            painter.strokePath(twig, QPen(theme().selection, 2, Qt::SolidLine, Qt::RoundCap));
            lastFork = at.x();
        }
    }

    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(theme().line, theme().accent, session.inPast() ? 0.22 : 0));
    painter.drawRoundedRect(track(), 2.5, 2.5);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(QRectF(track().topLeft(), QPointF(handle.x(), track().bottom())), 2.5, 2.5);

    constexpr double closestTicks = 8;
    if (static_cast<double>(session.steps()) * closestTicks <= track().width()) {
        painter.setBrush(theme().faint);
        for (Step step = 0; step <= session.steps(); ++step) {
            painter.drawEllipse(positionOf(step) + QPointF(0, 9), 1.1, 1.1);
        }
    }

    const double radius = handleRadius + (isSliderDown() ? 1.5 : 0);
    paintShadow(painter, centred(handle, QSizeF(2, 2) * radius), radius, 2);
    painter.setPen(QPen(hasFocus() ? theme().ink : theme().surface, 2));
    painter.setBrush(session.steps() > 0 ? theme().accent : theme().faint);
    painter.drawEllipse(handle, radius, radius);
}

void TimelineSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        setSliderDown(true);
        mouseMoveEvent(event);
    }
}

void TimelineSlider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        controller_->seek(scale().stepAt((event->position().x() - track().left()) / track().width()));
        update();
    }
}

void TimelineSlider::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        setSliderDown(false);
        update();
    }
}

} // namespace modori::ui
