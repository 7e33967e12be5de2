#include "ui/journey/album_page.h"

#include "ui/look/gallery.h"
#include "ui/look/widgets.h"
#include "ui/registry.h"
#include "ui/store/game_store.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace modori::ui {

namespace {

QString dateText(Day day) {
    return QDate(1970, 1, 1).addDays(day.time_since_epoch().count()).toString(Qt::ISODate);
}

} // namespace

AlbumPage::AlbumPage(ProgressStore& progress, const GameStore& store, const GameModule* playing)
    : CardPage(tr("Album"), {940, 700}), progress_(&progress), store_(&store), tabs_(new QTabWidget),
      about_(makeLabel({}, type::body - 1)) {
    tabs_->tabBar()->setDrawBase(false);
    QBoxLayout* foot = createButtons(tr("Go to the Moment"));
    open_ = qobject_cast<QPushButton*>(foot->itemAt(foot->count() - 1)->widget());
    qobject_cast<QPushButton*>(foot->itemAt(foot->count() - 2)->widget())->setText(tr("Close"));
    about_->setWordWrap(true);
    about_->setFixedHeight((3 * about_->fontMetrics().lineSpacing()) + 2);
    foot->insertWidget(0, about_, 1);
    content().setSpacing(spacing::small);
    content().addWidget(tabs_, 1);
    content().addLayout(foot);

    // It opens at the game being played, or else at the first that has something to show.
    bool found = false;
    for (const GameModule& module : allModules()) {
        if (module.album) {
            auto* gallery = new Gallery(module.title, 5, 0.48, 1);
            auto* column = new QVBoxLayout(new QWidget);
            column->setContentsMargins(0, spacing::tight, 0, 0);
            column->addWidget(gallery);
            column->addStretch();
            shelves_.append({&module, module.album(), gallery});
            const int tab = tabs_->addTab(makeScrolling(column->parentWidget()), {});
            const auto isMade = [&](const Collectable& page) {
                return !progress.book().keepsakes(module.id, page.id.toStdString()).empty();
            };
            if (playing != nullptr && playing->album ? &module == playing
                                                     : !found && std::ranges::any_of(shelves_.last().pages, isMade)) {
                tabs_->setCurrentIndex(tab);
                found = true;
            }
        }
    }
    refresh();
    for (const Shelf& shelf : std::as_const(shelves_)) {
        connect(shelf.gallery, &Gallery::chosen, this, &AlbumPage::describe);
        connect(shelf.gallery, &Gallery::doubleClicked, this, &AlbumPage::accept);
    }
    connect(tabs_, &QTabWidget::currentChanged, this, &AlbumPage::describe);
    connect(&progress, &ProgressStore::changed, this, &AlbumPage::refresh);
    setFocusProxy(shelves_[tabs_->currentIndex()].gallery);
}

std::vector<Keepsake> AlbumPage::keepsakesAt(const Shelf& shelf, qsizetype page) const {
    return progress_->book().keepsakes(shelf.game->id, shelf.pages[page].id.toStdString());
}

void AlbumPage::refresh() {
    for (int tab = 0; const Shelf& shelf : std::as_const(shelves_)) {
        QList<Gallery::Item> items;
        for (const Collectable& page : shelf.pages) {
            const std::vector<Keepsake> made = keepsakesAt(shelf, items.size());
            const QString record = made.empty()
                                       ? tr("Not made yet")
                                       : tr("Made %1, since %2").arg(made.size()).arg(dateText(made.front().day));
            items.append({page.picture, page.name, {record}, {}, made.empty()});
        }
        shelf.gallery->showItems(items);
        if (shelf.gallery->current() < 0) {
            shelf.gallery->setCurrent(static_cast<int>(
                (std::ranges::find(items, false, &Gallery::Item::faded) - items.begin()) % items.size()));
        }
        tabs_->setTabText(tab++, tr("%1: %2 of %3")
                                     .arg(shelf.game->title)
                                     .arg(std::ranges::count(items, false, &Gallery::Item::faded))
                                     .arg(items.size()));
    }
    describe();
}

std::optional<Keepsake> AlbumPage::firstKept() const {
    const Shelf& shelf = shelves_[tabs_->currentIndex()];
    for (const Keepsake& keepsake : keepsakesAt(shelf, shelf.gallery->current())) {
        if (const QString name = QString::fromStdString(keepsake.file);
            !name.contains('/') && !name.isEmpty() && store_->has(keepsake.game, name)) {
            return keepsake;
        }
    }
    return std::nullopt;
}

void AlbumPage::describe() {
    const Shelf& shelf = shelves_[tabs_->currentIndex()];
    const int page = shelf.gallery->current();
    const bool isLost = !firstKept() && !keepsakesAt(shelf, page).empty();
    about_->setText(shelf.pages[page].about +
                    (isLost ? ' ' + tr("The games in which you made it are no longer in the library.") : QString()));
    open_->setEnabled(firstKept().has_value());
}

void AlbumPage::accept() {
    if (const auto keepsake = firstKept()) {
        emit momentChosen(*keepsake);
    }
}

} // namespace modori::ui
