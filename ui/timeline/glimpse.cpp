#include "ui/timeline/glimpse.h"

#include "ui/look/widgets.h"

#include <QBoxLayout>

namespace modori::ui {

Glimpse::Glimpse(const GameModule& module, const Spectator& game, const Story& story, QWidget* page)
    : QFrame(page), game_(game), story_(&story), picture_(new BoardPicture(module, game)),
      step_(makeMutedLabel({}, type::caption)), marks_(makeLabel({}, type::caption, QFont::DemiBold)) {
    setObjectName("glimpse");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    picture_->setFixedSize(240, 160);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins() + 6);
    column->setSpacing(2);
    column->addWidget(picture_);
    for (QLabel* label : {step_, marks_}) {
        label->setWordWrap(true);
        label->setFixedWidth(picture_->width());
        column->addWidget(label);
    }
}

void Glimpse::showAbove(QPoint foot, Place place, const QString& caption) {
    constexpr qsizetype longestNote = 300;
    if (std::exchange(place_, place) != place) {
        picture_->display(place);
        step_->setText(caption);
        const auto& bookmarks = game_.annotations().bookmarks;
        const auto bookmark = bookmarks.find(place);
        const QString note = bookmark == bookmarks.end() ? QString() : QString::fromStdString(bookmark->second);
        QStringList marks = (game_.history().isOnLine(place) ? story_->textAt(place.step) : note).split('\n');
        marks.removeOne(translated(game_.describe(place))); // The caption has named an edit already.
        marks_->setText(marks.join('\n').left(longestNote));
        marks_->setVisible(!marks_->text().isEmpty());
        adjustSize();
    }
    const int rightmost = std::max(0, parentWidget()->width() - width());
    move(std::clamp(foot.x() - (width() / 2), 0, rightmost), std::max(0, foot.y() - height()));
    show();
    raise();
}

void Glimpse::hideEvent(QHideEvent* /*event*/) {
    place_.reset();
    picture_->stopComputing();
}

} // namespace modori::ui
