#include "ui/life/library/folder_model.h"

#include "core/life/formats/state_files.h"
#include "ui/files/game_file.h"
#include "ui/life/editing/clip.h"
#include "ui/life/library/library_model.h"
#include "ui/life/library/thumbnail.h"
#include "ui/life/scene/figures.h"
#include "ui/look/widgets.h"

#include <QCollator>
#include <QDirIterator>
#include <QUuid>

namespace modori::ui {
namespace {

/// One more than can be listed, if there are that many.
QStringList patternFilesIn(const QString& folder, const std::stop_token& stop) {
    const QStringList endings = LifeFolderModel::endings();
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext() && paths.size() <= LifeFolderModel::mostFiles && !stop.stop_requested();) {
        if (const QFileInfo file = files.nextFileInfo(); endings.contains(file.suffix(), Qt::CaseInsensitive)) {
            paths << file.filePath();
        }
    }
    QCollator order(QLocale{QLocale::English});
    order.setNumericMode(true);
    std::sort(paths.begin(), paths.end(), order);
    return paths;
}

LifeFolderModel::Glance glanceAtFile(const QString& path) {
    LifeFolderModel::Glance glance{.stamp = QUuid::createUuid().toString()};
    try {
        const QByteArray bytes = files::read(path, LifeFolderModel::largestFile);
        life::PatternFile& pattern = glance.pattern.emplace(
            life::readPatternWithStates(files::viewOf(bytes), {}, files::companionsIn({QFileInfo(path).path()})));
        if (pattern.name.empty()) {
            pattern.name = QFileInfo(path).completeBaseName().toStdString();
        }
        std::ignore = pattern.cells.population(); // Counted here, and not when it is painted.
        std::ignore = LifeClip(life::statesOf(pattern));
    } catch (const Error& error) {
        glance.trouble = translated(error.message());
    }
    return glance;
}

QString sizeInWords(const life::Pattern& cells) {
    const life::Bounds bounds = cells.bounds().value_or(life::Bounds{});
    return LifeFolderModel::tr("%1 × %2").arg(shortFigure(bounds.width, QLocale()),
                                              shortFigure(bounds.height, QLocale()));
}

QString openingWordsOf(const life::PatternFile& pattern) {
    constexpr std::size_t enough = 300;
    std::string words;
    for (auto line = pattern.comments.begin(); line != pattern.comments.end() && words.size() < enough; ++line) {
        words += *line + ' ';
    }
    return QString::fromStdString(storable(QString::fromStdString(words), enough));
}

} // namespace

void LifeFolderModel::browse(const QString& folder) {
    reading_.cancel();
    listing_.start([folder](const std::stop_token& stop) { return patternFilesIn(folder, stop); },
                   [this](const QStringList& paths) {
                       beginResetModel();
                       paths_ = paths.mid(0, mostFiles);
                       endResetModel();
                       emit listed(paths.size() <= mostFiles);
                   });
    beginResetModel();
    folder_ = folder;
    paths_.clear();
    glances_.clear();
    wanted_.clear();
    endResetModel();
}

int LifeFolderModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(paths_.size());
}

QModelIndex LifeFolderModel::indexOf(const QString& path) const {
    return index(static_cast<int>(paths_.indexOf(path)));
}

QVariant LifeFolderModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return QFileInfo(pathAt(index)).completeBaseName();
    case Qt::DecorationRole: return pictureAt(index, LifeLibraryModel::thumbnailSize);
    case LifeLibraryModel::SearchRole:
    case LifeLibraryModel::CreditRole: return QDir(folder_).relativeFilePath(pathAt(index));
    case LifeLibraryModel::KindRole:
    case LifeLibraryModel::ClaimRole:
    case LifeLibraryModel::DescriptionRole:
    case Qt::AccessibleDescriptionRole: break;
    default: return {};
    }
    const Glance* glance = glanceAt(index);
    if (glance == nullptr) {
        return QString();
    }
    const std::optional<life::PatternFile>& pattern = glance->pattern;
    if (role == LifeLibraryModel::KindRole) {
        return pattern ? QString::fromStdString(life::ruleOf(*pattern).spelling()) : tr("Cannot be read");
    }
    if (role == LifeLibraryModel::ClaimRole) {
        return pattern ? sizeInWords(pattern->cells) : QString();
    }
    return pattern && glance->trouble.isEmpty() ? openingWordsOf(*pattern) : glance->trouble;
}

const LifeFolderModel::Glance* LifeFolderModel::glanceAt(const QModelIndex& index) const {
    const Glance* glance = glances_[index.row()];
    if (glance == nullptr && index.isValid()) {
        constexpr int mostRowsInSight = 64; // Those that were scrolled past are forgotten.
        wanted_.removeOne(index.row());
        wanted_ = wanted_.last(std::min<qsizetype>(wanted_.size(), mostRowsInSight)) << index.row();
        QTimer::singleShot(0, this, &LifeFolderModel::readNext);
    }
    return glance;
}

QPixmap LifeFolderModel::pictureAt(const QModelIndex& index, QSize size) const {
    const Glance* glance = glanceAt(index);
    const bool isRead = glance != nullptr && glance->pattern;
    return lifeThumbnail(isRead ? glance->stamp : QString(), size,
                         [&] { return isRead ? glance->pattern->cells : life::Pattern(); });
}

void LifeFolderModel::readNext() {
    if (reading_.busy() || wanted_.isEmpty()) {
        return;
    }
    const int row = wanted_.constLast();
    const auto keep = [this, row](Glance glance) {
        // However large, the rows in sight must fit together, or each would be read again for the next.
        const std::size_t bytes = glance.pattern ? life::statesOf(*glance.pattern).memoryUsed() : 0;
        const auto cost = std::clamp<qsizetype>(static_cast<qsizetype>(bytes), 1 << 16, glances_.maxCost() / 32);
        glances_.insert(row, new Glance(std::move(glance)), cost);
        wanted_.removeOne(row);
        emit dataChanged(index(row), index(row));
        readNext();
    };
    reading_.start([path = paths_[row]](const std::stop_token& /*stop*/) { return glanceAtFile(path); }, keep,
                   [keep](const QString& reason) { keep({.trouble = reason}); });
}

} // namespace modori::ui
