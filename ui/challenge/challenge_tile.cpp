#include "ui/challenge/challenge_tile.h"

#include "ui/look/widgets.h"
#include "ui/look/zoom.h"
#include "ui/shell/game_picture.h"

#include <QGridLayout>
#include <QKeyEvent>

#include <cmath>

namespace modori::ui {

ChallengeTile::ChallengeTile()
    : title_(makeLabel({})), signs_(makeLabel({})), text_(makeLabel({})), footnote_(makeMutedLabel({})) {
    setObjectName("challenge");
    setAutoDefault(true); // Enter presses the one with the focus.
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // Its type follows its size, and not the reverse.
    signs_->setProperty("role", "tokens");
    title_->setMinimumWidth(1);
    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(signs_);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setSpacing(1);
    column->addStretch(); // It stands for the picture until there is one.
    column->addSpacing(spacing::tight);
    column->addLayout(heading);
    for (QLabel* label : {text_, footnote_}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        label->setMinimumWidth(1);
        column->addWidget(label);
    }
}

void ChallengeTile::showPicture(const GameModule& module, const QString& key, GameStore::Reader source) {
    if (std::exchange(key_, key) != key) {
        delete std::exchange(picture_, new GamePicture(module));
        picture_->setMinimumSize(1, 1);
        static_cast<QBoxLayout*>(layout())->insertWidget(0, picture_, 1);
        picture_->load(std::move(source));
    }
}

void ChallengeTile::showWords(const Words& words) {
    title_->setText(words.title);
    signs_->setText(words.signs);
    text_->setText(words.text);
    footnote_->setText(words.footnote);
    setAccessibleName(words.title);
    setAccessibleDescription(words.text + '\n' + words.footnote);
}

// Each text has the same room in every tile, so that the pictures line up.
void ChallengeTile::resizeEvent(QResizeEvent* /*event*/) {
    const double scale =
        zoom().factor() * std::clamp(std::sqrt(unzoomed(std::min(width(), height())) / 190.0), 1.0, 2.0);
    const bool narrow = width() < zoomed(215);
    for (QLabel* label : {title_, signs_}) {
        label->setFont(textFont(type::body * scale, QFont::Bold));
    }
    for (const auto& [label, lines] : {std::pair(text_, narrow ? 3 : 2), {footnote_, narrow ? 2 : 1}}) {
        label->setFont(textFont((type::caption - (narrow ? 1 : 0)) * scale));
        label->setFixedHeight((lines * label->fontMetrics().lineSpacing()) + 2);
    }
    layout()->setContentsMargins(QMargins() + qRound(7 * scale));
}

void ChallengeTile::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QPushButton::keyPressEvent(event);
        return;
    }
    const QPoint beyond = geometry().center() + QPoint(0, event->key() == Qt::Key_Up ? -height() : height());
    for (ChallengeTile* tile : parentWidget()->findChildren<ChallengeTile*>()) {
        if (tile->geometry().contains(beyond)) {
            tile->setFocus(Qt::TabFocusReason);
        }
    }
}

QLayout* createTileGrid(const QList<ChallengeTile*>& tiles) {
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(spacing::small);
    for (int cell = 0; cell < tiles.size(); ++cell) {
        grid->addWidget(tiles[cell], cell / columns, cell % columns);
        grid->setColumnStretch(cell % columns, 1);
        grid->setRowStretch(cell / columns, 1);
    }
    return grid;
}

QString starSigns(int stars) {
    return QString(stars, u'★') + QString(PuzzleEffort::mostStars - stars, u'☆');
}

} // namespace modori::ui
