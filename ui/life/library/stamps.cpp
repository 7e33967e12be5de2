#include "ui/life/library/stamps.h"

#include "ui/files/game_file.h"
#include "ui/life/editing/clip.h"
#include "ui/life/library/folder_model.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace modori::ui::life_stamps {

QString folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/modori/stamps";
}

QString add(const life::PatternFile& pattern) {
    std::ignore = LifeClip(life::statesOf(pattern)); // A stamp is for taking in hand.
    const std::string text = life::writeRle(pattern);
    if (text.size() > LifeFolderModel::largestFile) {
        throw Error(Message("A stamp holds at most %1 MiB.", LifeFolderModel::largestFile >> 20U));
    }
    QString path;
    for (int number = 1; path.isEmpty() || QFile::exists(path); ++number) {
        path = folder() + '/' + LifeFolderModel::tr("Stamp %1").arg(number) + ".rle";
    }
    QDir().mkpath(folder());
    files::write(path, text);
    return path;
}

QString rename(const QString& path, const QString& name) {
    static const QRegularExpression unfit(R"(^$|^\.|[/\\:*?"<>|])");
    if (name.contains(unfit)) {
        throw Error(
            Message("A stamp's name is that of its file. It cannot be empty, begin with a dot, or hold any of %1",
                    R"(/ \ : * ? " < > |)"));
    }
    const QFileInfo old(path);
    QString renamed = old.dir().filePath(name + '.' + old.suffix());
    if (QFile file(path); renamed != path && !file.rename(renamed)) {
        throw files::cannotSave(renamed, Message::verbatim(file.errorString().toStdString() + '.'));
    }
    return renamed;
}

void remove(const QString& path) {
    if (QFile file(path); !QFile::moveToTrash(path) && !file.remove()) {
        throw Error(Message("The stamp cannot be deleted: %1.", file.errorString().toStdString()));
    }
}

} // namespace modori::ui::life_stamps
