#include "ui/library/games_model.h"

#include "ui/look/paint.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"
#include "ui/registry.h"

#include <QDateTime>
#include <QDirIterator>
#include <QGuiApplication>

namespace modori::ui {

GamesModel::GamesModel(const GameStore& store, QObject* parent) : QAbstractTableModel(parent) {
    for (const GameModule& module : allModules()) {
        for (QDirIterator files(store.folderOf(module.id), QDir::Files); files.hasNext();) {
            if (const QString path = files.next(); path.endsWith(".modori")) {
                entries_.push_back({path, &module, files.fileInfo().lastModified().toMSecsSinceEpoch()});
            }
        }
    }
    std::ranges::sort(entries_, std::greater(), &Entry::played);
    wake_.setSingleShot(true);
    connect(&wake_, &QTimer::timeout, this, &GamesModel::paintNext);
    constexpr qsizetype aScreenful = 24;
    skimMore(aScreenful);
}

int GamesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

int GamesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString GamesModel::titleOf(const Entry& entry) const {
    return entry.facts && !entry.facts->title.isEmpty() ? entry.facts->title : entry.module->title;
}

QVariant GamesModel::textOf(const Entry& entry, int column) const {
    switch (column) {
    case GameColumn: return titleOf(entry);
    case ResultColumn: return entry.facts ? entry.facts->result() : QString();
    case StepsColumn:
        return entry.facts && entry.facts->summary && !entry.facts->generations
                   ? QLocale().toString(qulonglong{entry.facts->summary->steps})
                   : QString();
    default: {
        const QDateTime played = QDateTime::fromMSecsSinceEpoch(entry.played);
        return played.date().toString(Qt::ISODate) + '\n' + played.time().toString(Qt::ISODate);
    }
    }
}

QVariant GamesModel::sortKeyOf(const Entry& entry, int column) const {
    const Summary summary = entry.facts ? entry.facts->summary.value_or(Summary{}) : Summary{};
    switch (column) {
    case GameColumn: return titleOf(entry);
    case ResultColumn: return qlonglong{summary.standing.value_or(Standing{}).score};
    case StepsColumn: return qulonglong{summary.steps};
    default: return entry.played;
    }
}

QVariant GamesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Entry& entry = entries_[index.row()];
    const auto subtitle = [&] {
        if (!entry.facts || !entry.facts->trouble.isEmpty()) {
            return entry.facts ? QFileInfo(entry.path).fileName() : QString();
        }
        QStringList parts{entry.facts->title.isEmpty() ? QString() : entry.module->title,
                          entry.facts->category ? translated(entry.facts->category->name) : QString(),
                          tr("No. %1").arg(entry.facts->seed)};
        parts.removeAll(QString());
        return parts.join(QStringLiteral("  ·  "));
    };
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return textOf(entry, index.column());
    case SortRole: return sortKeyOf(entry, index.column());
    case SubtitleRole: return subtitle();
    case SearchRole:
        return QStringList{titleOf(entry), subtitle(), textOf(entry, ResultColumn).toString(),
                           textOf(entry, PlayedColumn).toString(),
                           entry.facts ? entry.facts->notes.join(' ') : QString()}
            .join(' ');
    case Qt::DecorationRole: return index.column() == GameColumn ? thumbnailOf(entry) : QVariant();
    case Qt::ToolTipRole:
        return entry.facts && !entry.facts->trouble.isEmpty() ? plainToolTip(entry.facts->trouble) : QVariant();
    default: return {};
    }
}

QVariant GamesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Game"), tr("Result"), tr("Steps"), tr("Last played")}.value(section);
}

Qt::ItemFlags GamesModel::flags(const QModelIndex& index) const {
    const bool readable = index.isValid() && entry(index.row()).facts && entry(index.row()).facts->trouble.isEmpty();
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, readable && index.column() == GameColumn);
}

bool GamesModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const bool changes = flags(index).testFlag(Qt::ItemIsEditable) && role == Qt::EditRole && value != index.data();
    if (changes) {
        emit titleEntered(entry(index.row()).path, value.toString());
    }
    return changes;
}

int GamesModel::rowOf(const QString& path) const {
    const auto found = std::ranges::find(entries_, path, &Entry::path);
    return found == entries_.end() ? -1 : static_cast<int>(found - entries_.begin());
}

void GamesModel::showTitle(const QString& path, const QString& title) {
    if (const int row = rowOf(path); row >= 0 && entries_[row].facts) {
        entries_[row].facts->title = title;
        emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    }
}

void GamesModel::forget(const QString& path) {
    if (const int row = rowOf(path); row >= 0) {
        beginRemoveRows({}, row, row);
        entries_.erase(entries_.begin() + row);
        endRemoveRows();
    }
}

void GamesModel::skimMore(qsizetype count) {
    QStringList paths;
    for (auto entry = entries_.begin(); entry != entries_.end() && paths.size() < count; ++entry) {
        if (!entry->facts) {
            paths << entry->path;
        }
    }
    if (paths.isEmpty()) {
        return;
    }
    const auto work = [paths](const std::stop_token& stop) {
        LibraryReader reader;
        QHash<QString, LibraryFacts> found;
        for (auto path = paths.begin(); path != paths.end() && !stop.stop_requested(); ++path) {
            found[*path] = reader.skim(*path);
        }
        return found;
    };
    skimming_.start(work, [this](const QHash<QString, LibraryFacts>& found) {
        int first = rowCount();
        int last = -1;
        for (int row = 0; row < rowCount(); ++row) {
            if (Entry& entry = entries_[row]; !entry.facts && found.contains(entry.path)) {
                entry.facts = found[entry.path];
                first = std::min(first, row);
                last = row;
            }
        }
        constexpr qsizetype batch = 500;
        skimMore(batch);
        if (last >= 0) {
            emit dataChanged(index(first, 0), index(last, ColumnCount - 1));
        }
    });
}

QPixmap GamesModel::thumbnailOf(const Entry& entry) const {
    constexpr qsizetype mostWanted = 32;
    if (const QPixmap* made = thumbnails_.object(entry.path)) {
        return *made;
    }
    wanted_.removeOne(entry.path);
    wanted_.append(entry.path);
    wanted_ = wanted_.last(std::min(mostWanted, wanted_.size()));
    wake_.start(0);
    return {};
}

void GamesModel::paintNext() {
    wanted_.removeIf([this](const QString& path) { return thumbnails_.contains(path); });
    if (painting_.busy() || wanted_.isEmpty()) {
        return;
    }
    const QString path = wanted_.takeFirst();
    painting_.start([path](const std::stop_token& stop) { return LibraryReader().readWhole(path, stop); },
                    [this, path](const LibraryReader::Whole& whole) {
                        keep(path, whole);
                        paintNext();
                    });
    painting_.hurryAfter(Milliseconds(400)); // A long simulation is pictured as far as it has got by then.
}

void GamesModel::keep(const QString& path, const LibraryReader::Whole& whole) {
    auto thumbnail = std::make_unique<QPixmap>();
    if (whole.view.has_value()) {
        const GameModule* module = &moduleOf(whole.game);
        std::unique_ptr<Board>& board = boards_[module];
        if (!board) {
            board.reset(module->createBoard());
            board->becomePicture();
        }
        board->presentStill(whole.view, whole.step);
        // At twice the size and then shrunk, which keeps thin lines even.
        const double sharpness = zoom().factor() * qApp->devicePixelRatio();
        QPixmap large(thumbnailSize * 2 * sharpness);
        QPainter painter(&large);
        board->paintPicture(painter, large.rect());
        painter.end();
        *thumbnail = large.scaled(large.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        thumbnail->setDevicePixelRatio(sharpness);
    }
    thumbnails_.insert(path, thumbnail.release());
    if (const int row = rowOf(path); row >= 0) {
        // A title may have been entered while this was being read.
        if (!entries_[row].facts || !whole.facts.trouble.isEmpty()) {
            entries_[row].facts = whole.facts;
        }
        emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    }
}

} // namespace modori::ui
