#include "ui/shell/pages/family_page.h"

#include "ui/look/paint.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"
#include "ui/shell/pages/game_tile.h"

#include <QAction>
#include <QGridLayout>
#include <QKeyEvent>

#include <cmath>

namespace modori::ui {

FamilyPage::FamilyPage(const GameStore& store, const QList<const GameModule*>& games, const QList<QAction*>& shortcuts)
    : heading_(new QWidget), back_(makeButton(tr("Home"))), grid_(new QGridLayout) {
    const GameFamily family = games.first()->family.value_or(GameFamily{});
    setAccessibleName(family.title);
    setAccessibleDescription(family.tagline);
    setFocusPolicy(Qt::ClickFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    title_ = makeLabel(family.title);
    gloss_ = makeJapaneseGloss(family.japaneseTitle, type::title);
    tagline_ = makeMutedLabel(family.tagline);
    back_->setIcon(themedIcon("home"));
    back_->setAutoDefault(true);
    back_->setToolTip(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));
    connect(back_, &QPushButton::clicked, this, &FamilyPage::homeChosen);
    auto* names = new QHBoxLayout(heading_);
    names->setContentsMargins({});
    names->setSpacing(spacing::medium);
    names->addWidget(back_);
    names->addWidget(title_);
    names->addWidget(gloss_);
    tagline_->setMinimumWidth(1);
    names->addWidget(tagline_, 1);
    for (QAction* action : shortcuts) {
        QPushButton* button =
            makeButton(labelOf(*action), action == shortcuts.first() ? Emphasis::Primary : Emphasis::Plain);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        names->addWidget(button);
    }

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(heading_);
    column->addLayout(grid_, 1);

    // As few rows as hold them at three a row, and those evenly filled: four games make a square.
    const qsizetype rows = (games.size() + 2) / 3;
    const auto columns = static_cast<int>((games.size() + rows - 1) / rows);
    for (int cell = 0; const GameModule* game : games) {
        auto* tile = new GameTile(store, {game});
        grid_->addWidget(tile, cell / columns, cell % columns);
        connect(tile, &GameTile::continueChosen, this, &FamilyPage::continueChosen);
        connect(tile, &GameTile::newGameChosen, this, &FamilyPage::newGameChosen);
        ++cell;
    }
}

void FamilyPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit homeChosen();
    } else {
        QWidget::keyPressEvent(event);
    }
}

// The tiles are as large as they can be while their pictures keep a board's shape, and the margins take the rest.
void FamilyPage::resizeEvent(QResizeEvent* /*event*/) {
    const double scale = std::clamp(std::min(width() / 1000.0, height() / 660.0), 1.0, 4.0);
    title_->setFont(textFont(type::title * scale, QFont::Bold));
    gloss_->setFont(brushFont((type::title - 2) * scale));
    tagline_->setFont(textFont(type::body * std::sqrt(scale * zoom().factor())));
    back_->setFont(tagline_->font());
    heading_->setFixedHeight(qRound(40 * scale));

    const int belowPicture = zoomed(100);
    const int gap = std::clamp(width() / 56, spacing::medium, zoomed(30));
    const int edge = gap + (std::max(0, height() - 600) / 10);
    const int columns = grid_->columnCount();
    const int rows = grid_->rowCount();
    const QSize fixed(gap * (columns - 1), heading_->height() + (gap * rows));
    QSize tile((width() - (2 * edge) - fixed.width()) / columns, (height() - (2 * edge) - fixed.height()) / rows);
    tile =
        tile.boundedTo({std::max(290, (tile.height() - belowPicture) * 7 / 4), (tile.width() * 3 / 4) + belowPicture});
    const int across = (width() - fixed.width() - (columns * tile.width())) / 2;
    const int down = (height() - fixed.height() - (rows * tile.height())) / 2;
    tagline_->setText(accessibleDescription());
    if (heading_->sizeHint().width() > width() - (2 * across)) {
        tagline_->clear();
    }
    layout()->setSpacing(gap);
    grid_->setSpacing(gap);
    layout()->setContentsMargins(across, down, across, down);
}

void FamilyPage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPaper(painter, rect());
}

} // namespace modori::ui
