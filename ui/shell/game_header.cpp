#include "ui/shell/game_header.h"

#include "ui/look/widgets.h"

#include <QAction>
#include <QBoxLayout>

namespace modori::ui {
namespace {

QPushButton* buttonFor(QAction* action) {
    QPushButton* button = makeButton(action->iconText());
    const auto follow = [button, action] {
        button->setText(action->iconText());
        button->setIcon(action->icon());
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    };
    follow();
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::changed, button, follow);
    return button;
}

} // namespace

GameHeader::GameHeader(const QString& title, const HeaderActions& actions, bool hasHints) : statRow_(new QHBoxLayout) {
    setObjectName("header");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::small, spacing::tight, spacing::small, spacing::tight);
    row->setSpacing(spacing::small);
    row->addWidget(makeToolButton(actions.home));
    row->addWidget(makeLabel(title, type::heading, QFont::Bold));
    row->addStretch();
    statRow_->setSpacing(spacing::medium);
    row->addLayout(statRow_);
    row->addStretch();
    if (hasHints) {
        row->addWidget(buttonFor(actions.hint));
        row->addWidget(buttonFor(actions.demo));
    }
    row->addWidget(buttonFor(actions.newGame));
    row->addWidget(makeToolButton(actions.sidePanel));
}

void GameHeader::showStats(const QList<Stat>& stats) {
    while (stats_.size() < stats.size()) {
        stats_.append(StatLabels{makeMutedLabel({}, type::caption), makeLabel({}, type::heading, QFont::DemiBold)});
        auto* column = new QVBoxLayout;
        column->setSpacing(0);
        for (QLabel* label : {stats_.last().label, stats_.last().value}) {
            label->setAlignment(Qt::AlignCenter);
            label->setFixedSize(60, label->fontMetrics().height());
            column->addWidget(label);
        }
        statRow_->addLayout(column);
    }
    for (qsizetype i = 0; i < stats_.size(); ++i) {
        // A label of fixed size changes its text without the whole window being laid out again.
        for (const auto& [label, text] :
             {std::pair(stats_[i].label, stats.value(i).label), {stats_[i].value, stats.value(i).value}}) {
            if (label->text() != text) {
                label->setText(text);
                label->setFixedWidth(std::max(label->width(), label->fontMetrics().horizontalAdvance(text) + 2));
            }
        }
    }
}

} // namespace modori::ui
