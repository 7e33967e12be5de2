#include "ui/timeline/timeline_slider.h"

#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/timeline/forks.h"
#include "ui/timeline/timeline_graph.h"

#include <QMouseEvent>
#include <QPainterPath>
#include <QScopedValueRollback>

#include <bit>

namespace modori::ui {
namespace {

constexpr double handleRadius = 9;

} // namespace

TimelineSlider::TimelineSlider(Controller& controller, QString gaugeName)
    : QSlider(Qt::Horizontal), controller_(&controller), gaugeName_(std::move(gaugeName)) {
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    connect(&controller, &Controller::timelineChanged, this, &TimelineSlider::follow);
    connect(&controller.simulator(), &Simulator::readingsChanged, this, qOverload<>(&QWidget::update));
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
    return {inset, (hasGraph() ? height() - 14 : height() / 2.0) - 2.5, width() - (2 * inset), 5};
}

void TimelineSlider::setLogarithmic(bool logarithmic) {
    logarithmic_ = logarithmic;
    update();
}

QPointF TimelineSlider::positionOf(Step step) const {
    return {track().left() + (scale().shareOf(step) * track().width()), track().center().y()};
}

void TimelineSlider::paintGraph(QPainter& painter) const {
    const QRect area = QRectF(QPointF(track().left(), 2), QPointF(track().right(), track().center().y())).toRect();
    const TimelineGraph graph{.name = gaugeName_,
                              .readings = controller_->simulator().readings(),
                              .scale = scale(),
                              .cursor = controller_->session().step()};
    graph.paint(painter, area, locale());
}

void TimelineSlider::paintTrack(QPainter& painter) const {
    const Session& session = controller_->session();
    const auto paintUpTo = [&](double right, const QColor& colour) {
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(track().topLeft(), QPointF(right, track().bottom())), 2.5, 2.5);
    };
    painter.setPen(Qt::NoPen);
    paintUpTo(track().right(), mixed(theme().line, theme().accent, session.inPast() || computedTo_ ? 0.22 : 0));
    paintUpTo(positionOf(std::min(session.step(), computedTo_.value_or(session.step()))).x(), theme().accent);
}

void TimelineSlider::paintEvent(QPaintEvent* /*event*/) {
    const Session& session = controller_->session();
    const QPointF handle = positionOf(session.step());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    if (hasGraph()) {
        paintGraph(painter);
    }

    double lastFork = -width();
    for (const Step fork : forksOnLine(session.history())) {
        if (const QPointF at = positionOf(fork); at.x() - lastFork >= 3) {
            QPainterPath twig(at);
            twig.cubicTo(at + QPointF(7, 0), at + QPointF(4, -13), at + QPointF(12, -13));
            painter.strokePath(twig, QPen(theme().selection, 2, Qt::SolidLine, Qt::RoundCap));
            lastFork = at.x();
        }
    }

    paintTrack(painter);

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
    if (computedTo_) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().surface);
        painter.drawEllipse(handle, radius / 2, radius / 2);
    }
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
