#include "ui/life/library/library_panel.h"

#include "ui/life/library/library_list.h"
#include "ui/life/library/library_model.h"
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
    : matches_(new QSortFilterProxyModel(this)), searchField_(new QLineEdit), list_(new LifeLibraryList),
      description_(makeLabel({}, type::caption)), credit_(makeMutedLabel({}, type::caption)),
      open_(makeButton(tr("New Game with This"))) {
    setWindowTitle(tr("Patterns"));
    matches_->setSourceModel(new LifeLibraryModel(this));
    matches_->setFilterRole(LifeLibraryModel::SearchRole);
    list_->setModel(matches_);
    list_->setMinimumHeight(1);
    list_->setAccessibleName(tr("Patterns"));
    searchField_->setPlaceholderText(tr("Search patterns"));
    searchField_->setAccessibleName(tr("Search patterns"));
    searchField_->setMaxLength(200);
    searchField_->installEventFilter(this);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(QMargins() + spacing::small);
    header->addWidget(searchField_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(list_, 1);
    column->addWidget(createDetails());

    connect(searchField_, &QLineEdit::textChanged, this, &LifeLibraryPanel::search);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &LifeLibraryPanel::showCurrent);
    connect(list_, &LifeLibraryList::picked, this, [this] { emit picked(current_); });
    connect(list_, &LifeLibraryList::dragged, this, [this](QPoint global) { emit dragged(current_, global); });
    connect(list_, &LifeLibraryList::dropped, this, &LifeLibraryPanel::dropped);
    connect(open_, &QPushButton::clicked, this, [this] { emit opened(current_); });
    search({});
}

QSize LifeLibraryPanel::sizeHint() const {
    return {libraryWidth, QWidget::sizeHint().height()};
}

void LifeLibraryPanel::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int lowestWithWords = 270;
    for (QLabel* words : {description_, credit_}) {
        words->setVisible(height() >= zoomed(lowestWithWords));
    }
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
    column->addWidget(description_);
    column->addWidget(credit_);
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
    open_->setEnabled(index.isValid());
    credit_->setText(index.data(LifeLibraryModel::CreditRole).toString());
    if (index.isValid()) {
        description_->setText(index.data(LifeLibraryModel::DescriptionRole).toString());
        current_ = LifeLibraryModel::patternAt(index);
    } else {
        description_->setText(tr("No pattern matches. Try a name, a discoverer, or a kind such as “gun”."));
    }
}

} // namespace modori::ui
