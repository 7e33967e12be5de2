#include "ui/shell/home_page.h"

#include "ui/look/paint.h"
#include "ui/look/widgets.h"
#include "ui/registry.h"

#include <QGridLayout>
#include <QShowEvent>
#include <QSvgRenderer>

namespace modori::ui {
namespace {

constexpr int tileColumns = 3;

class Emblem : public QWidget {
public:
    Emblem() { setFixedSize(64, 64); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QSvgRenderer(QStringLiteral(":/modori.svg")).render(&painter);
    }
};

QWidget* createMasthead() {
    auto* masthead = new QWidget;
    auto* name = new QHBoxLayout;
    name->addWidget(makeLabel(QStringLiteral("Modori"), type::display, QFont::Bold));
    QLabel* japanese = makeMutedLabel(QStringLiteral("戻り"));
    japanese->setFont(brushFont(type::title));
    name->addWidget(japanese, 1);
    QLabel* motto =
        makeMutedLabel(HomePage::tr("Every game has a timeline. Go back to any moment and try something else."));
    motto->setWordWrap(true);

    auto* column = new QVBoxLayout(masthead);
    column->addStretch();
    column->addWidget(new Emblem);
    column->addLayout(name);
    column->addWidget(motto);
    column->addStretch();
    return masthead;
}

} // namespace

HomePage::HomePage(const GameStore& store) : store_(&store) {
    setFocusPolicy(Qt::ClickFocus);
    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetNoConstraint);
    grid->addWidget(createMasthead(), 0, 0);
    for (const GameModule& module : allModules()) {
        auto* tile = new GameTile(module);
        tiles_.append(tile);
        const int cell = static_cast<int>(tiles_.size());
        grid->addWidget(tile, cell / tileColumns, cell % tileColumns);
        grid->setRowStretch(cell / tileColumns, 1);
        connect(tile, &GameTile::continueChosen, this, [this, &module] { emit continueChosen(module); });
        connect(tile, &GameTile::newGameChosen, this, [this, &module] { emit newGameChosen(module); });
    }
    for (int column = 0; column < tileColumns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    // Its margins grow with the window, and must not then keep the window from shrinking.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void HomePage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        for (GameTile* tile : std::as_const(tiles_)) {
            tile->refresh(*store_);
        }
    }
}

void HomePage::resizeEvent(QResizeEvent* /*event*/) {
    const int gap = std::clamp(width() / 56, spacing::medium, 40);
    const int across = std::max(gap, (width() - (height() * 8 / 5)) / 2);
    const int down = std::max(gap + (std::max(0, height() - 600) / 10), (height() - (width() * 3 / 4)) / 2);
    layout()->setSpacing(gap);
    layout()->setContentsMargins(across, down, across, down);
}

void HomePage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPaper(painter, rect());
}

} // namespace modori::ui
