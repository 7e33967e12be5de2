#include "ui/life/library/library_panel.h"

#include "core/life/library/every_entry.h"
#include "ui/life/library/folder_model.h"
#include "ui/life/library/library_list.h"
#include "ui/life/library/library_model.h"
#include "ui/life/library/shelf_chooser.h"
#include "ui/life/library/stamp_bar.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSortFilterProxyModel>

namespace modori::ui {
namespace {

constexpr int libraryWidth = 232;
constexpr QSize previewSize{208, 120};

/// Matches a text that holds each of the words, in any order and either case.
QRegularExpression holdingEveryWord(const QString& words) {
    QString pattern = QStringLiteral("^");
    for (const QString& word : words.simplified().split(' ', Qt::SkipEmptyParts)) {
        pattern += QStringLiteral("(?=.*%1)").arg(QRegularExpression::escape(word));
    }
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::DotMatchesEverythingOption);
}

} // namespace

LifeLibraryPanel::LifeLibraryPanel()
    : classics_(new LifeLibraryModel(this)), files_(new LifeFolderModel(this)), shelves_(new LifeShelfChooser),
      matches_(new QSortFilterProxyModel(this)), searchField_(new QLineEdit), list_(new LifeLibraryList),
      description_(makeLabel({}, type::caption)), credit_(makeMutedLabel({}, type::caption)),
      preview_(makeLabel({}, type::caption)), open_(makeButton(tr("New Game with This"))), stampBar_(new LifeStampBar) {
    setWindowTitle(tr("Patterns"));
    matches_->setSourceModel(classics_);
    matches_->setFilterRole(LifeLibraryModel::SearchRole);
    list_->setModel(matches_);
    list_->setMinimumHeight(1);
    list_->setAccessibleName(tr("Patterns"));
    searchField_->setPlaceholderText(tr("Search patterns"));
    searchField_->setAccessibleName(tr("Search patterns"));
    searchField_->setMaxLength(200);
    searchField_->installEventFilter(this);

    auto* header = new QVBoxLayout;
    header->setContentsMargins(QMargins() + spacing::small);
    header->setSpacing(spacing::tight);
    header->addWidget(shelves_);
    header->addWidget(searchField_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(list_, 1);
    column->addWidget(createDetails());

    connect(searchField_, &QLineEdit::textChanged, this, &LifeLibraryPanel::search);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &LifeLibraryPanel::showCurrent);
    connect(list_, &LifeLibraryList::picked, this,
            [this] { fitsInHand_ ? emit picked(current_) : emit remarked(description_->text()); });
    connect(list_, &LifeLibraryList::dragged, this, [this](QPoint global) {
        if (fitsInHand_) {
            emit dragged(current_, global);
        }
    });
    connect(list_, &LifeLibraryList::dropped, this, &LifeLibraryPanel::dropped);
    connect(open_, &QPushButton::clicked, this, [this] { emit opened(current_); });
    connect(shelves_, &LifeShelfChooser::chosen, this, [this] { showShelf(); });
    connect(files_, &LifeFolderModel::listed, this, &LifeLibraryPanel::showListing);
    connect(files_, &LifeFolderModel::dataChanged, this, &LifeLibraryPanel::showCurrent);
    connect(stampBar_, &LifeStampBar::changed, this, &LifeLibraryPanel::showShelf);
    connect(stampBar_, &LifeStampBar::stampRequested, this, &LifeLibraryPanel::stampRequested);
    connect(stampBar_, &LifeStampBar::failed, this, &LifeLibraryPanel::remarked);
    connect(stampBar_, &LifeStampBar::left, this, &LifeLibraryPanel::left);
    showShelf();
}

void LifeLibraryPanel::turnTo(const life::AnyRule& rule) {
    const auto entries = life::library::everyEntry();
    const auto found = std::ranges::find(entries, rule.spellingWithoutBoard(), &life::library::Entry::rule);
    if (found != entries.end() && matches_->sourceModel() == classics_) {
        list_->setCurrentIndex(matches_->mapFromSource(classics_->index(static_cast<int>(found - entries.begin()))));
        list_->scrollTo(list_->currentIndex(), QAbstractItemView::PositionAtTop);
    }
}

void LifeLibraryPanel::showStamp(const QString& path) {
    shelves_->turnToStamps();
    showShelf(path);
    awaitsName_ = true;
}

void LifeLibraryPanel::showShelf(const QString& chosen) {
    awaitedFile_ = chosen;
    awaitsName_ = false;
    if (const QString folder = shelves_->folder(); folder.isEmpty()) {
        matches_->setSourceModel(classics_);
    } else {
        files_->browse(folder);
        matches_->setSourceModel(files_);
    }
    searchField_->clear();
    search({});
    fitDetails();
}

void LifeLibraryPanel::showListing(bool whole) {
    if (matches_->sourceModel() != files_) {
        return;
    }
    search(searchField_->text());
    if (const QModelIndex awaited = matches_->mapFromSource(files_->indexOf(awaitedFile_)); awaited.isValid()) {
        list_->setCurrentIndex(awaited);
        if (awaitsName_) {
            stampBar_->offerName();
        }
    }
    if (!whole) {
        emit remarked(
            tr("Only %1 of the files in this folder are listed.").arg(locale().toString(LifeFolderModel::mostFiles)));
    }
}

QSize LifeLibraryPanel::sizeHint() const {
    return {libraryWidth, QWidget::sizeHint().height()};
}

void LifeLibraryPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitDetails();
    showCurrent();
}

void LifeLibraryPanel::fitDetails() {
    constexpr int lowestWithWords = 310;
    constexpr int lowestWithPreview = 520;
    const bool hasWords = height() >= zoomed(lowestWithWords);
    description_->setVisible(hasWords);
    credit_->setVisible(hasWords && !shelves_->showsStamps());
    preview_->setVisible(matches_->sourceModel() == files_ && height() >= zoomed(lowestWithPreview));
    stampBar_->setVisible(shelves_->showsStamps());
}

QWidget* LifeLibraryPanel::createDetails() {
    description_->setWordWrap(true);
    description_->setAlignment(Qt::AlignTop);
    // Room for the longest, so that the list keeps its size under the pointer.
    int tallest = 0;
    for (int row = 0; row < matches_->rowCount(); ++row) {
        description_->setText(matches_->index(row, 0).data(LifeLibraryModel::DescriptionRole).toString());
        tallest = std::max(tallest, description_->heightForWidth(libraryWidth - (2 * spacing::small) - 2));
    }
    description_->setFixedHeight(tallest);

    auto* details = new QFrame;
    details->setObjectName("panelFooter");
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins(QMargins() + spacing::small);
    column->setSpacing(spacing::tight);
    credit_->setMinimumWidth(1);
    preview_->setFixedSize(previewSize);
    preview_->setWordWrap(true);
    column->addWidget(preview_, 0, Qt::AlignHCenter);
    column->addWidget(description_);
    column->addWidget(credit_);
    column->addWidget(stampBar_);
    column->addWidget(open_);
    return details;
}

bool LifeLibraryPanel::eventFilter(QObject* watched, QEvent* event) {
    // The list can be worked without leaving the search field, and these keys then come before any shortcut.
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    const QList<int> forTheList{Qt::Key_Up,       Qt::Key_Down,   Qt::Key_PageUp,
                                Qt::Key_PageDown, Qt::Key_Return, Qt::Key_Enter};
    if (key != nullptr && forTheList.contains(key->key())) {
        QCoreApplication::sendEvent(list_, event);
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

void LifeLibraryPanel::search(const QString& words) {
    matches_->setFilterRegularExpression(holdingEveryWord(words));
    // "glider" is in many descriptions, but whoever types it wants the pattern of that name.
    const QModelIndex first = matches_->index(0, 0);
    const QModelIndexList named = matches_->match(first, Qt::DisplayRole, words.simplified(), 1, Qt::MatchStartsWith);
    list_->setCurrentIndex(named.value(0, first));
    list_->scrollTo(list_->currentIndex());
    showCurrent();
}

void LifeLibraryPanel::showCurrent() {
    const QModelIndex index = matches_->mapToSource(list_->currentIndex());
    credit_->setText(index.data(LifeLibraryModel::CreditRole).toString());
    description_->setText(index.isValid() ? index.data(LifeLibraryModel::DescriptionRole).toString() : whyEmpty());
    if (matches_->sourceModel() == files_) {
        showFile(index);
        return;
    }
    open_->setEnabled(fitsInHand_ = index.isValid());
    if (index.isValid()) {
        current_ = LifeLibraryModel::patternAt(index);
    }
}

void LifeLibraryPanel::showFile(const QModelIndex& index) {
    const LifeFolderModel::Glance* glance = files_->glanceAt(index);
    const bool isRead = glance != nullptr && glance->pattern;
    if (isRead) {
        current_ = *glance->pattern;
    } else if (glance == nullptr && index.isValid()) {
        description_->setText(tr("Reading the file…"));
    }
    fitsInHand_ = isRead && glance->trouble.isEmpty();
    open_->setEnabled(isRead);
    // Why a file cannot be read takes more words than the description has room for.
    if (glance != nullptr && !isRead) {
        preview_->setText(glance->trouble);
        description_->setText(preview_->isVisible() ? QString() : glance->trouble);
    } else {
        preview_->setPixmap(files_->pictureAt(index, previewSize));
    }
    stampBar_->showStamp(files_->pathAt(index));
}

QString LifeLibraryPanel::whyEmpty() const {
    if (matches_->sourceModel() == classics_) {
        return tr("No pattern matches. Try a name, a discoverer, or a kind such as “gun”.");
    }
    if (files_->isListing()) {
        return tr("Looking through the folder…");
    }
    if (files_->rowCount() > 0) {
        return tr("No file's name matches.");
    }
    return shelves_->showsStamps() ? tr("Select some cells, and press + below to keep them here.")
                                   : tr("This folder has no pattern files.");
}

} // namespace modori::ui
