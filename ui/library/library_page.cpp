#include "ui/library/library_page.h"

#include "ui/files/game_file.h"
#include "ui/look/paint.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"
#include "ui/registry.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QTableView>

namespace modori::ui {

/// Keeps the games of one kind, or of all, in whose row every word is found.
class GamesFilter : public QSortFilterProxyModel {
public:
    GamesFilter(GamesModel& games, QObject* parent) : QSortFilterProxyModel(parent), games_(&games) {
        QSortFilterProxyModel::setSourceModel(&games);
        setSortRole(GamesModel::SortRole);
        setSortCaseSensitivity(Qt::CaseInsensitive);
    }

    void narrow(const GameModule* module, const QString& words) {
        module_ = module;
        words_ = words.simplified().split(' ', Qt::SkipEmptyParts);
        invalidate();
    }

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
        if (module_ != nullptr && games_->entry(row).module != module_) {
            return false;
        }
        const QString text =
            words_.isEmpty() ? QString() : games_->index(row, 0).data(GamesModel::SearchRole).toString();
        return std::ranges::all_of(words_,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    }

private:
    const GamesModel* games_;
    const GameModule* module_ = nullptr;
    QStringList words_;
};

namespace {

/// Two lines to a cell, the second quieter, and the thumbnail before the title.
class GameRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PainterGuard guard(*painter);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->fillRect(option.rect, selected ? theme().selection : theme().surface);
        QRect area = zoomInto(*painter, option.rect).adjusted(spacing::small, 0, -spacing::tight, 0);
        QStringList lines = index.data().toString().split('\n');
        if (index.column() == GamesModel::GameColumn) {
            const QRect frame(QPoint(area.left(), area.center().y() + 1 - (GamesModel::thumbnailSize.height() / 2)),
                              GamesModel::thumbnailSize);
            painter->fillRect(frame, theme().wash);
            painter->drawPixmap(frame.topLeft(), index.data(Qt::DecorationRole).value<QPixmap>());
            area.setLeft(frame.right() + spacing::medium);
            lines = {lines.join(' '), index.data(GamesModel::SubtitleRole).toString()};
        }
        constexpr int lineHeight = 20;
        area.setTop(area.center().y() - (static_cast<int>(lines.size()) * lineHeight / 2));
        for (bool first = true; const QString& line : std::as_const(lines)) {
            const bool isTitle = first && index.column() == GamesModel::GameColumn;
            const QColor usual = first ? theme().ink : theme().muted;
            painter->setFont(textFont(first ? type::body : type::caption, isTitle ? QFont::DemiBold : QFont::Normal));
            painter->setPen(selected ? theme().onSelection : usual);
            painter->drawText(QRect(area.topLeft(), QSize(area.width(), lineHeight)), Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(line, Qt::ElideRight, area.width()));
            area.setTop(area.top() + lineHeight);
            first = false;
        }
    }

    // It is called again when the row's thumbnail arrives, which must not undo what has been typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!editor->hasFocus()) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(
            option.rect - (QMargins(GamesModel::thumbnailSize.width() + spacing::medium, 18, 0, 18) * zoom().factor()));
    }
};

} // namespace

LibraryPage::LibraryPage(GameStore& store)
    : CardPage(tr("Library"), {1180, 900}), store_(&store), games_(new GamesModel(store, this)),
      filter_(new GamesFilter(*games_, this)), table_(createTable()), status_(makeMutedLabel({}, type::caption)) {
    auto* search = new QLineEdit;
    search->setAccessibleName(tr("Search"));
    search->setPlaceholderText(tr("Search titles, setups, results and dates"));
    search->setClearButtonEnabled(true);
    auto* kind = new QComboBox;
    kind->setAccessibleName(tr("Game"));
    kind->addItem(tr("All games"));
    for (const GameModule& module : allModules()) {
        kind->addItem(module.title);
    }
    const auto narrow = [this, search, kind] {
        filter_->narrow(kind->currentIndex() > 0 ? &allModules()[kind->currentIndex() - 1] : nullptr, search->text());
        table_->selectRow(0);
        offer();
    };
    connect(search, &QLineEdit::textChanged, this, narrow);
    connect(kind, &QComboBox::currentIndexChanged, this, narrow);
    connect(games_, &GamesModel::dataChanged, this, &LibraryPage::offer);
    connect(games_, &GamesModel::titleEntered, this, [this](const QString& path, const QString& title) {
        emit claimed(path);
        attempt([&] { store_->retitle(path, storable(title, Annotations::longestName)); });
    });
    connect(&store, &GameStore::retitled, this,
            [this](const QString& path, const std::string& title, const QString& failure) {
                failure.isEmpty() ? games_->showTitle(path, QString::fromStdString(title)) : emit failed(failure);
            });

    auto* top = new QHBoxLayout;
    top->addWidget(search, 1);
    top->addWidget(kind);
    status_->setWordWrap(true);
    status_->setMinimumWidth(1);
    content().setSpacing(spacing::small);
    content().addLayout(top);
    content().addWidget(table_, 1);
    content().addWidget(status_);
    content().addLayout(createActions());
    setFocusProxy(search);
    table_->selectRow(0);
    offer();
}

QTableView* LibraryPage::createTable() {
    QTableView* table = makeTable(filter_, tr("Games"), GamesModel::thumbnailSize.height() + spacing::small);
    table->setItemDelegate(new GameRowDelegate(table));
    table->setEditTriggers(QTableView::EditKeyPressed);
    table->horizontalHeader()->setSectionResizeMode(GamesModel::GameColumn, QHeaderView::Stretch);
    for (const auto& [column, width] :
         {std::pair(GamesModel::ResultColumn, 160), {GamesModel::StepsColumn, 116}, {GamesModel::PlayedColumn, 116}}) {
        table->setColumnWidth(column, width);
    }
    table->horizontalHeader()->setSortIndicator(GamesModel::PlayedColumn, Qt::DescendingOrder);
    table->setSortingEnabled(true);
    connect(table, &QTableView::doubleClicked, this, &LibraryPage::accept);
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        doomed_.clear();
        offer();
    });
    return table;
}

QBoxLayout* LibraryPage::createActions() {
    QBoxLayout* row = createButtons();
    forReadable_ = {
        addButton(*row, tr("Resume"), Emphasis::Primary, [this] { accept(); }),
        addButton(*row, tr("Replay"), Emphasis::Plain, [this] { emit replayChosen(QString(selected()->path)); }),
        addButton(*row, tr("Rename"), Emphasis::Plain,
                  [this] { table_->edit(table_->currentIndex().siblingAtColumn(0)); })};
    export_ = addButton(*row, tr("Export…"), Emphasis::Plain, [this] { askWhereToExport(); });
    delete_ = addButton(*row, {}, Emphasis::Plain, [this] { deleteSelected(); });
    delete_->installEventFilter(this);
    return row;
}

// The second half of a double click on Delete is no answer to a question that has not been read.
bool LibraryPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::MouseButtonDblClick;
}

const GamesModel::Entry* LibraryPage::selected() const {
    const QModelIndex index = filter_->mapToSource(table_->currentIndex());
    return index.isValid() ? &games_->entry(index.row()) : nullptr;
}

void LibraryPage::offer() {
    const GamesModel::Entry* const entry = selected();
    const LibraryFacts facts = entry != nullptr ? entry->facts.value_or(LibraryFacts{}) : LibraryFacts{};
    for (QPushButton* button : std::as_const(forReadable_)) {
        button->setEnabled(entry != nullptr && facts.trouble.isEmpty());
    }
    export_->setEnabled(entry != nullptr);
    delete_->setEnabled(entry != nullptr && !facts.isNewer);
    delete_->setText(doomed_.isEmpty() ? tr("Delete") : tr("Delete for Good"));
    if (!doomed_.isEmpty()) {
        status_->setText(tr("This cannot be undone. The game's result stays in the records."));
    } else if (!facts.trouble.isEmpty()) {
        status_->setText(facts.trouble);
    } else {
        status_->setText(games_->rowCount() == 0
                             ? tr("Every game that you play is kept here.")
                             : tr("Games shown: %L1 of %L2").arg(filter_->rowCount()).arg(games_->rowCount()));
    }
}

void LibraryPage::accept() {
    if (forReadable_.first()->isEnabled() &&
        table_->indexWidget(table_->currentIndex().siblingAtColumn(0)) == nullptr) {
        emit resumeChosen(QString(selected()->path));
    }
}

void LibraryPage::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        emit failed(translated(error.message()));
    }
}

void LibraryPage::askWhereToExport() {
    const QString title = table_->currentIndex().siblingAtColumn(0).data().toString();
    QFileDialog* dialog = makeSaveDialog(this, tr("Export the Game"), {tr("Saved games (*.modori)")}, title, "modori");
    connect(dialog, &QFileDialog::fileSelected, this, [this, from = selected()->path](const QString& to) {
        const auto work = [from, to](const std::stop_token& /*stop*/) {
            files::exportGame(from, to);
            return QFileInfo(to).fileName();
        };
        exporting_.start(work, [this](const QString& name) { status_->setText(tr("Saved as %1").arg(name)); });
    });
    dialog->open();
}

void LibraryPage::deleteSelected() {
    const QString path = selected()->path;
    if (std::exchange(doomed_, path) == path) {
        doomed_.clear();
        emit claimed(path);
        attempt([&] {
            store_->remove(path);
            games_->forget(path);
        });
    }
    offer();
}

} // namespace modori::ui
