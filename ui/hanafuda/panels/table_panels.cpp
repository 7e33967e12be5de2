#include "ui/hanafuda/panels/table_panels.h"

#include "ui/hanafuda/cards/card_art.h"
#include "ui/hanafuda/panels/yaku_delegate.h"
#include "ui/hanafuda/table/table_words.h"
#include "ui/look/paint.h"
#include "ui/look/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QListView>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTableView>

namespace modori::ui {
namespace {

void makeReadOnly(QAbstractItemView& view) {
    view.setSelectionMode(QAbstractItemView::NoSelection);
    view.setFocusPolicy(Qt::TabFocus);
    view.setTabKeyNavigation(false);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
}

} // namespace

QWidget* createYakuPanel(YakuProgressModel& model, QAction* showGuide, QWidget* unseen, QAction* showUnseen) {
    auto* list = new QListView;
    list->setModel(&model);
    list->setItemDelegate(new YakuDelegate(model, list));
    list->setResizeMode(QListView::Adjust);
    list->setAccessibleName(TableWords::tr("Progress to each yaku"));
    makeReadOnly(*list);
    QObject::connect(&model, &QAbstractItemModel::dataChanged, list, &QListView::doItemsLayout);

    QPushButton* guide = makeButton(TableWords::tr("Yaku Guide"));
    QObject::connect(guide, &QPushButton::clicked, showGuide, &QAction::trigger);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(QMargins() + spacing::small);
    footer->setSpacing(spacing::tight);
    footer->addWidget(guide);

    auto* pages = new QStackedWidget;
    pages->addWidget(list);
    pages->addWidget(makeScrolling(unseen));
    QPushButton* turn = makeButton(TableWords::tr("Unseen"));
    turn->setCheckable(true);
    footer->addWidget(turn);
    QObject::connect(turn, &QPushButton::clicked, showUnseen, &QAction::trigger);
    QObject::connect(showUnseen, &QAction::toggled, pages, [pages, turn](bool shown) {
        pages->setCurrentIndex(shown ? 1 : 0);
        turn->setChecked(shown);
    });

    auto* panel = new QWidget;
    panel->setWindowTitle(TableWords::tr("Yaku"));
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(pages, 1);
    column->addLayout(footer);
    return panel;
}

QWidget* createScorePanel(ScoreSheetModel& model) {
    auto* table = new QTableView;
    table->setWindowTitle(TableWords::tr("Score"));
    table->setAccessibleName(TableWords::tr("Score sheet"));
    table->setModel(&model);
    table->setShowGrid(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(27);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setSectionsClickable(false);
    table->horizontalHeader()->setMinimumSectionSize(30);
    table->setTextElideMode(Qt::ElideNone);
    makeReadOnly(*table);
    return table;
}

} // namespace modori::ui
