#include "ui/timeline/lines_model.h"

#include "ui/coach/coach_words.h"
#include "ui/look/widgets.h"

namespace modori::ui {

LinesModel::LinesModel(Controller& controller, QObject* parent)
    : QAbstractListModel(parent), controller_(&controller), results_(controller.session()) {}

int LinesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(lines_.size());
}

QString LinesModel::nameOf(const TreeLine& line) {
    return line.name.empty() ? tr("Line %1").arg(line.number) : QString::fromStdString(line.name);
}

QString LinesModel::resultOf(const TreeLine& line) const {
    const Session& game = controller_->session();
    if (game.isPuzzle()) {
        // A puzzle is small enough to be run here, though it be a simulation.
        const PuzzleStatus status = game.puzzleStatusAt({line.tip(), game.momentAt(line.tip())});
        return QStringList{tr("Undecided"), tr("Solved"), tr("Failed")}[static_cast<qsizetype>(status)];
    }
    const auto standing = results_.standingAt(line.tip());
    return standing ? CoachWords::resultOf(*standing, *results_.category())
                    : tr("Generations: %L1").arg(qulonglong{timeRunTo(game.history(), line.tip())});
}

QVariant LinesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const TreeLine& line = lines_[index.row()];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return nameOf(line);
    case Qt::AccessibleDescriptionRole: {
        const Place fork = placeOnWayTo(controller_->session().history(), line.tip(), line.fork);
        const QString from = controller_->simulates() ? tr("From generation %L1. %2") : tr("From step %L1. %2");
        return index.row() == 0 ? tr("The main line. %1").arg(resultOf(line))
                                : from.arg(qulonglong{controller_->numberOf(fork)}).arg(resultOf(line));
    }
    default: return {};
    }
}

Qt::ItemFlags LinesModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

bool LinesModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole || value == index.data()) {
        return false;
    }
    const NodeId leaf = lines_[index.row()].leaf;
    const History& history = controller_->session().history();
    controller_->lines().annotate([&](Annotations& annotations) {
        std::erase_if(annotations.lineNames, [&](const auto& named) { return leafOf(history, named.first) == leaf; });
        if (std::string name = storable(value.toString(), Annotations::longestName); !name.empty()) {
            annotations.lineNames[leaf] = std::move(name);
        }
    });
    return true;
}

int LinesModel::rowOf(NodeId node) const {
    const NodeId leaf = leafOf(controller_->session().history(), node);
    return static_cast<int>(std::ranges::find(lines_, leaf, &TreeLine::leaf) - lines_.begin());
}

// Most changes are one more move on the active line, and need no walk through the tree.
bool LinesModel::followOneMove() {
    const History& history = controller_->session().history();
    const NodeId newest = history.line().back();
    if (std::exchange(nodesSeen_, history.size()) + 1 != history.size() || newest + 1 != history.size() ||
        lines_.empty()) {
        return false;
    }
    const History::Node& node = history.node(newest);
    TreeLine& active = lines_[activeRow_];
    if (active.tip() != Place{node.parent, node.start} ||
        (activeRow_ > 0 && results_.choosesMainLine() && results_.beats({newest, node.end}, lines_.front().tip()))) {
        return false;
    }
    active.leaf = newest;
    active.end = node.end;
    emit dataChanged(index(activeRow_), index(activeRow_));
    return true;
}

// A computer's answer belongs to the move.
bool LinesModel::isOneMove(const TreeLine& line) const {
    const Session& game = controller_->session();
    Step moves = 0;
    for (NodeId id = line.leaf; moves <= 1 && game.history().node(id).end > line.fork;
         id = game.history().node(id).parent) {
        const History::Node& node = game.history().node(id);
        moves += game.isHuman(node.seat) ? node.end - std::max(node.start, line.fork) : 0;
    }
    return moves <= 1;
}

void LinesModel::foldStubs(std::vector<TreeLine>& lines) {
    const Session& game = controller_->session();
    std::set<NodeId> kept{lines.front().leaf, leafOf(game.history(), game.history().line().back())};
    if (game.rewindsLeft()) {
        kept.insert(liveEndOf(game.history(), game.protagonist()).node);
    }
    for (const auto& [place, note] : game.record().annotations.bookmarks) {
        kept.insert(game.history().contains(place) ? leafOf(game.history(), place.node) : rootNode);
    }
    for (const TreeLine& line : lines) {
        kept.insert(lines[line.parent].leaf);
    }
    const auto isStub = [&](const TreeLine& line) {
        return line.name.empty() && !kept.contains(line.leaf) && isOneMove(line);
    };
    const auto stubs = static_cast<int>(std::ranges::count_if(lines, isStub));
    stubCount_ = stubs > 1 ? stubs : 0;
    if (showsStubs_ || stubCount_ == 0) {
        return;
    }
    std::vector<std::size_t> rows;
    std::vector<TreeLine> shown;
    for (const TreeLine& line : lines) {
        rows.push_back(shown.size());
        if (!isStub(line)) {
            shown.push_back(line);
            shown.back().parent = rows[line.parent];
        }
    }
    lines = std::move(shown);
}

void LinesModel::setShowsStubs(bool shows) {
    showsStubs_ = shows;
    loseTrack();
}

void LinesModel::refresh() {
    if (followOneMove()) {
        return;
    }
    const SavedGame& game = controller_->session().record();
    std::vector<TreeLine> lines = results_.lines();
    foldStubs(lines);
    const bool sameRows = std::ranges::equal(lines, lines_, {}, &TreeLine::number, &TreeLine::number);
    if (!sameRows) {
        beginResetModel();
    }
    lines_ = std::move(lines);
    activeRow_ = rowOf(game.history.line().back());
    bookmarks_.clear();
    for (const auto& [place, note] : game.annotations.bookmarks) {
        if (game.history.contains(place)) {
            std::size_t row = rowOf(place.node);
            while (row > 0 && place.step <= lines_[row].fork) {
                row = lines_[row].parent;
            }
            bookmarks_.emplace(row, place.step);
        }
    }
    if (sameRows) {
        emit dataChanged(index(0), index(rowCount() - 1));
    } else {
        endResetModel();
    }
}

} // namespace modori::ui
