#include "ui/shell/pages/home_page.h"

#include "ui/look/paint.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QGridLayout>
#include <QMenu>
#include <QSvgRenderer>

#include <cmath>

namespace modori::ui {
namespace {

constexpr int tileColumns = 3;
constexpr int buttonColumns = 2;

class Emblem : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QSvgRenderer(QStringLiteral(":/modori.svg")).render(&painter);
    }
};

/// The emblem, name and motto. They grow with their cell, as the tiles' pictures do.
class Masthead : public QWidget {
public:
    explicit Masthead(const QList<QAction*>& shortcuts)
        : emblem_(new Emblem), name_(makeLabel(QStringLiteral("Modori"))),
          japanese_(makeMutedLabel(QStringLiteral("戻り"))),
          motto_(makeMutedLabel(
              HomePage::tr("Every game has a timeline. Go back to any moment and try something else."))) {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        motto_->setWordWrap(true);
        auto* names = new QHBoxLayout;
        heading_->addWidget(emblem_);
        heading_->addLayout(names);
        names->addWidget(name_);
        names->addWidget(japanese_, 1);
        auto* column = new QVBoxLayout(this);
        column->setSizeConstraint(QLayout::SetNoConstraint);
        column->addStretch();
        column->addLayout(heading_);
        column->addWidget(motto_);
        auto* buttons = new QGridLayout;
        buttons->setSpacing(spacing::tight);
        buttons->setContentsMargins(0, spacing::small, 0, 0);
        for (int place = 0; QAction * action : shortcuts) {
            QPushButton* button =
                makeButton(labelOf(*action), place < buttonColumns ? Emphasis::Primary : Emphasis::Plain);
            button->setObjectName("shortcut");
            button->setAutoDefault(true);
            connect(button, &QPushButton::clicked, action, [button, action] {
                action->menu() != nullptr ? action->menu()->popup(button->mapToGlobal(button->rect().bottomLeft()))
                                          : action->trigger();
            });
            buttons->addWidget(button, place / buttonColumns, place % buttonColumns);
            ++place;
        }
        column->addLayout(buttons);
        column->addStretch();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        // The window is asked, because this cell's own height depends on the answer.
        const bool low = window()->height() < 660;
        const double scale = low ? 0.76 : std::max(std::min(width(), height() - zoomed(100)) / 250.0, zoom().factor());
        motto_->setVisible(window()->height() >= 560);
        heading_->setDirection(low ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        emblem_->setFixedSize(QSize(64, 64) * (low ? 0.66 : scale));
        name_->setFont(textFont(type::display * scale, QFont::Bold));
        japanese_->setFont(brushFont(type::title * scale));
        const double textScale = std::sqrt(std::max(1.0, scale) * zoom().factor());
        motto_->setFont(textFont(type::body * textScale));
        for (QPushButton* button : findChildren<QPushButton*>()) {
            button->setFont(textFont((type::body - 1) * textScale));
            button->setMinimumHeight(qRound(26 * textScale));
        }
    }

private:
    QBoxLayout* heading_ = new QVBoxLayout;
    Emblem* emblem_;
    QLabel* name_;
    QLabel* japanese_;
    QLabel* motto_;
};

/// The edges of more tiles, which show below this one in the gap.
void paintPileBeneath(QPainter& painter, const QRectF& tile, int gap) {
    const double radius = zoomed(12);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(mixed(theme().line, theme().faint, 0.5));
    for (const int depth : {2, 1}) {
        const double step = depth * gap * 0.3;
        painter.setBrush(mixed(theme().surface, theme().paper, 0.25 * depth));
        painter.drawRoundedRect(tile.adjusted(2 * step, tile.height() / 2, -2 * step, std::round(step) - 0.5), radius,
                                radius);
    }
}

/// A family's tile stands where its first game would.
QList<QList<const GameModule*>> gamesByTile(std::span<const GameModule> games) {
    QList<QList<const GameModule*>> tiles;
    for (const GameModule& game : games) {
        const auto kin = std::ranges::find_if(tiles, [&game](const auto& tile) {
            const auto& family = tile.first()->family;
            return family && game.family && family->id == game.family->id;
        });
        (kin != tiles.end() ? *kin : tiles.emplaceBack()) << &game;
    }
    return tiles;
}

} // namespace

HomePage::HomePage(const GameStore& store, std::span<const GameModule> games, const QList<QAction*>& shortcuts) {
    setFocusPolicy(Qt::ClickFocus);
    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetNoConstraint);
    grid->addWidget(new Masthead(shortcuts), 0, 0);
    for (const QList<const GameModule*>& group : gamesByTile(games)) {
        auto* tile = new GameTile(store, group);
        tiles_.append(tile);
        const int cell = static_cast<int>(tiles_.size());
        grid->addWidget(tile, cell / tileColumns, cell % tileColumns);
        grid->setRowStretch(cell / tileColumns, 1);
        connect(tile, &GameTile::continueChosen, this, &HomePage::continueChosen);
        connect(tile, &GameTile::newGameChosen, this, &HomePage::newGameChosen);
        connect(tile, &GameTile::familyChosen, this, &HomePage::familyChosen);
    }
    for (int column = 0; column < tileColumns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    // Its margins grow with the window, and must not then keep the window from shrinking.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void HomePage::resizeEvent(QResizeEvent* /*event*/) {
    const int gap = std::clamp(width() / 56, spacing::medium, zoomed(30));
    const int across = std::max(gap, (width() - std::max(880, height() * 8 / 5)) / 2);
    const int down = std::max(gap + (std::max(0, height() - 600) / 10), (height() - (width() * 3 / 4)) / 2);
    layout()->setSpacing(gap);
    layout()->setContentsMargins(across, down, across, down);
}

void HomePage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPaper(painter, rect());
    for (const GameTile* tile : std::as_const(tiles_)) {
        if (tile->isFamily()) {
            paintPileBeneath(painter, tile->geometry(), layout()->spacing());
        }
    }
}

} // namespace modori::ui
