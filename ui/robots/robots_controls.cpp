#include "ui/robots/robots_controls.h"

#include "core/robots/outlook.h"
#include "ui/input/keys.h"
#include "ui/look/paint.h"
#include "ui/look/widgets.h"

#include <QAction>
#include <QGridLayout>
#include <QGuiApplication>

namespace modori::ui {
namespace {

/// A key cap with the letter of a step, and a notch on the side to which it leads.
class StepKey : public QAbstractButton {
public:
    StepKey(const QAction* key, QPoint heading) : key_(key), heading_(heading) {
        setFixedSize(28, 28);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setAccessibleName(key->text());
        setToolTip(key->text());
        connect(key, &QAction::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setWindow(-14, -14, 28, 28);
        const QRectF cap(-13, -13, 26, 26);
        painter.setPen(hasFocus() ? QPen(theme().selection, 2) : QPen(theme().faint));
        painter.setBrush(isDown() || underMouse() ? theme().wash : theme().surface);
        painter.drawRoundedRect(cap, 5, 5);
        painter.setPen(theme().ink);
        painter.setFont(textFont(type::caption, QFont::DemiBold));
        painter.drawText(cap.translated(-heading_), Qt::AlignCenter, keyTextOf(key_).section('+', -1).left(2));
        if (!heading_.isNull()) {
            painter.translate(heading_ * (heading_.manhattanLength() == 1 ? 11 : 10));
            painter.rotate(-QLineF({}, heading_).angle());
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().accent);
            painter.drawPolygon(QPolygonF({{0, 0}, {-4, 3.5}, {-4, -3.5}}));
        }
    }

private:
    const QAction* key_;
    QPoint heading_;
};

QString forecastOf(const robots::Field& field) {
    const auto [end, turns] = waitOut(field);
    if (turns <= 1) {
        return end.cleared() ? RobotsControls::tr("One wait clears the level.")
                             : RobotsControls::tr("If you wait, you are caught at once.");
    }
    return (end.cleared() ? RobotsControls::tr("Waiting clears the level in %1 turns.")
                          : RobotsControls::tr("If you wait, you are caught in %1 turns."))
        .arg(turns);
}

} // namespace

RobotsControls::RobotsControls(const Actions& actions, const RobotsKeys& keys, QWidget* board)
    : QWidget(board), forecast_(makeMutedLabel({}, type::body - 1)) {
    setAttribute(Qt::WA_NoMousePropagation);
    setAccessibleName(tr("Controls"));
    forecast_->setMinimumWidth(270);                                    // For the longest.
    forecast_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // Or the field would move with its words.
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(spacing::medium);
    row->addLayout(createKeypad(keys));
    auto* column = new QVBoxLayout;
    column->setSpacing(spacing::tight);
    column->addWidget(forecast_);
    column->addLayout(createButtons(actions));
    row->addLayout(column);
}

QLayout* RobotsControls::createKeypad(const RobotsKeys& keys) {
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (int index = 0; const robots::Move step : robots::allSteps) {
        auto* key = new StepKey(keys.of(step), {(index % 3) - 1, (index / 3) - 1});
        connect(key, &StepKey::clicked, this, [this, step] {
            emit stepChosen(step, QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier));
        });
        grid->addWidget(key, index / 3, index % 3);
        ++index;
    }
    return grid;
}

QLayout* RobotsControls::createButtons(const Actions& actions) {
    auto* grid = new QGridLayout;
    grid->setSpacing(spacing::tight);
    for (int index = 0; QAction * action : {actions.teleport, actions.safeTeleport, actions.wait, actions.waitToEnd}) {
        QPushButton* button = makeButton(action->text().section('\t', 0, 0));
        QLabel* key = makeMutedLabel(action->text().section('\t', 1), type::caption);
        button->setObjectName("small");
        button->setEnabled(action->isEnabled());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        connect(action, &QAction::changed, key, [action, key] { key->setText(action->text().section('\t', 1)); });
        grid->addWidget(button, index % 2, 2 * (index / 2));
        grid->addWidget(key, index % 2, (2 * (index / 2)) + 1);
        ++index;
        if (action == actions.safeTeleport) {
            modernOnly_ = {button, key};
        } else if (action == actions.waitToEnd) {
            button->installEventFilter(this);
        }
    }
    return grid;
}

void RobotsControls::describe(const robots::View& view) {
    for (QWidget* widget : std::as_const(modernOnly_)) {
        widget->setVisible(view.field.ruleSet() == robots::RuleSet::Modern);
    }
    forecast_->setText(forecastOf(view.field));
}

bool RobotsControls::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::FocusIn) {
        emit vigilPreviewed(true);
    } else if (type == QEvent::Leave || type == QEvent::FocusOut || type == QEvent::Hide) {
        emit vigilPreviewed(false);
    }
    return false;
}

} // namespace modori::ui
