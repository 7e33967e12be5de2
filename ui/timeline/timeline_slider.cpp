#include "ui/timeline/timeline_slider.h"

#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/timeline/forks.h"

#include <QMouseEvent>
#include <QPainterPath>
#include <QScopedValueRollback>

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
    return {inset, (height() / 2.0) - 2.5, width() - (2 * inset), 5};
}

QPointF TimelineSlider::positionOf(Step step) const {
    const Step steps = controller_->session().steps();
    const double share = steps == 0 ? 0 : static_cast<double>(step) / static_cast<double>(steps);
    return {track().left() + (share * track().width()), track().center().y()};
}

Step TimelineSlider::stepAt(double x) const {
    const Step steps = controller_->session().steps();
    const double share = std::max(0.0, (x - track().left()) / track().width());
    return share >= 1 ? steps : std::min(steps, static_cast<Step>(std::round(share * static_cast<double>(steps))));
}

void TimelineSlider::paintEvent(QPaintEvent* /*event*/) {
    const Session& session = controller_->session();
    const QPointF handle = positionOf(session.step());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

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
        controller_->seek(stepAt(event->position().x()));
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
