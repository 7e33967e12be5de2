#include "ui/life/states/state_palette.h"

#include "ui/life/states/state_art.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QBoxLayout>
#include <QPainter>

namespace modori::ui {
namespace {

class StateButton : public QToolButton {
public:
    explicit StateButton(life::CellState state) : state_(state) {
        setCheckable(true);
        setAutoExclusive(true);
        setAutoRaise(true);
        setFocusPolicy(Qt::TabFocus);
        setFixedSize(46, 30);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QToolButton::paintEvent(event);
        QPainter painter(this);
        const QRect area = zoomInto(painter, rect());
        paintLifeSwatch(painter, QRectF(6, (area.height() - 20) / 2.0, 20, 20), state_);
        painter.setPen(theme().ink);
        painter.setFont(textFont(type::caption, isChecked() ? QFont::Bold : QFont::Normal));
        painter.drawText(area - QMargins(26, 0, 0, 0), Qt::AlignCenter, locale().toString(state_));
        if (isChecked()) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(theme().selection, 1.5));
            painter.drawRoundedRect(QRectF(area) - (QMarginsF() + 1), 6, 6);
        }
    }

private:
    life::CellState state_;
};

} // namespace

LifeStatePalette::LifeStatePalette(QWidget* board) : LifeCard(board) {
    setAccessibleName(tr("State to draw"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins() + (spacing::tight + 1));
    column->setSpacing(2);
    column->setSizeConstraint(QLayout::SetFixedSize);
    hide();
}

void LifeStatePalette::offer(const std::shared_ptr<const life::Family>& family) {
    if (std::exchange(family_, family) == family) {
        return;
    }
    qDeleteAll(findChildren<QToolButton*>());
    for (unsigned number = 1; family && number < family->stateCount(); ++number) {
        const auto state = static_cast<life::CellState>(number);
        const QString name = translated(family->nameOf(state));
        auto* button = new StateButton(state);
        button->setAccessibleName(name);
        button->setShortcut(number <= 9 ? QKeySequence(QString::number(number)) : QKeySequence());
        button->setToolTip(plainToolTip(tr("%1 (%2)").arg(name, QString::number(number))));
        button->setChecked(number == 1);
        connect(button, &QToolButton::clicked, this, [this, state, name] { emit chosen(state, name); });
        layout()->addWidget(button);
    }
    setVisible(family != nullptr);
}

int LifeStatePalette::place(int top) {
    adjustSize();
    const int gap = zoomed(spacing::small);
    move(parentWidget()->width() - width() - gap, top + gap);
    return family_ ? width() + gap : 0;
}

} // namespace modori::ui
