#include "ui/life/controls/speed.h"

#include "ui/life/scene/figures.h"
#include "ui/look/widgets.h"

#include <QBoxLayout>
#include <QSlider>

#include <array>
#include <cmath>

namespace modori::ui {
namespace {

constexpr std::array countedPaces{1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000};
constexpr int lastCountedNotch = countedPaces.size() - 1;
/// The pace at which a Playback starts.
constexpr int openingNotch = 4;
/// Each is four times the last: 2^12, 2^14, and so on to 2^50.
constexpr int exponentialNotches = 20;

double paceAt(int notch) {
    const int beyond = notch - lastCountedNotch;
    return beyond <= 0 ? countedPaces.at(notch) : std::ldexp(1024.0, 2 * beyond);
}

} // namespace

LifeSpeed::LifeSpeed() : slider_(new QSlider(Qt::Horizontal)), label_(makeMutedLabel({}, type::caption)) {
    slider_->setAccessibleName(tr("Speed"));
    slider_->setToolTip(tr("Generations a second ([ and ])"));
    slider_->setFocusPolicy(Qt::TabFocus);
    slider_->setObjectName("plain");
    slider_->setFixedSize(110, 20);
    slider_->setRange(0, lastCountedNotch + exponentialNotches);
    slider_->setPageStep(1);
    slider_->setValue(openingNotch);
    connect(slider_, &QSlider::valueChanged, this, [this] {
        showPace();
        emit paceChanged(pace());
    });

    label_->setAlignment(Qt::AlignCenter);
    label_->setFixedWidth(
        label_->fontMetrics().horizontalAdvance(tr("%1/s").arg(locale().toString(countedPaces.back()))) +
        spacing::tight);
    showPace();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(slider_);
    row->addWidget(label_);
}

double LifeSpeed::pace() const {
    return paceAt(slider_->value());
}

void LifeSpeed::setPace(double pace) {
    int notch = 0;
    while (notch < slider_->maximum() && paceAt(notch) < pace) {
        ++notch;
    }
    slider_->setValue(notch);
}

void LifeSpeed::shift(int notches) {
    slider_->setValue(slider_->value() + notches);
}

void LifeSpeed::showPace() {
    const bool counted = slider_->value() <= lastCountedNotch;
    label_->setText(tr("%1/s").arg(counted ? locale().toString(qRound(pace())) : powerFigure(2, std::ilogb(pace()))));
}

} // namespace modori::ui
