#include "ui/timeline/move_list_model.h"

#include "core/timeline/lines.h"
#include "ui/coach/coach_words.h"
#include "ui/look/widgets.h"

namespace modori::ui {

MoveListModel::MoveListModel(Controller& controller, const Reviewer& reviewer, QObject* parent)
    : QAbstractListModel(parent), controller_(&controller), session_(&controller.session()), reviewer_(&reviewer),
      rows_(static_cast<int>(session_->history().line().size())), lastNode_(session_->history().line().back()) {
    connect(&controller, &Controller::timelineChanged, this, &MoveListModel::follow);
    connect(&reviewer, &Reviewer::changed, this, [this] { emit dataChanged(index(0), index(rows_ - 1)); });
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    const History& history = session_->history();
    const auto row = static_cast<std::size_t>(index.row());
    if (!index.isValid() || row >= history.line().size()) {
        return {};
    }
    const Place place{history.line()[row], history.lineEndOf(row)};
    const MoveReview* review = reviewer_->moveTo(place.step);
    switch (role) {
    case Qt::DisplayRole: return translated(session_->describe(place));
    case Qt::DecorationRole: return review != nullptr ? CoachWords::badgeOf(review->quality) : QVariant();
    case Qt::AccessibleDescriptionRole: return review != nullptr ? CoachWords::gradeOf(*review) : QVariant();
    case StepRole: return qulonglong{place.step};
    case NumberRole: return qulonglong{controller_->numberOf(place)};
    case BookmarkRole: return session_->record().annotations.bookmarks.contains(place);
    case Qt::ToolTipRole: {
        const auto& bookmarks = session_->record().annotations.bookmarks;
        const auto found = bookmarks.find(place);
        return found == bookmarks.end() ? data(index, Qt::AccessibleDescriptionRole)
                                        : plainToolTip(QString::fromStdString(found->second));
    }
    case ForkRole: return beginsAtFork(history, row);
    case SeatRole:
        return row > 0 && session_->players().size() > 1 ? static_cast<int>(indexOf(history.node(place.node).seat)) + 1
                                                         : 0;
    default: return {};
    }
}

QModelIndex MoveListModel::cursorIndex() const {
    return index(static_cast<int>(session_->history().lineIndexAt(session_->step())));
}

void MoveListModel::follow() {
    const auto line = session_->history().line();
    const int rows = static_cast<int>(line.size());
    // There is one way to any node, so if the old last one is still in its row, all before it are too.
    if (rows < rows_ || line[rows_ - 1] != std::exchange(lastNode_, line.back())) {
        beginResetModel();
        rows_ = rows;
        lastNode_ = line.back();
        endResetModel();
        return;
    }
    const QModelIndex oldLast = index(rows_ - 1);
    if (rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    }
    emit dataChanged(oldLast, oldLast); // A run may have grown.
}

} // namespace modori::ui
