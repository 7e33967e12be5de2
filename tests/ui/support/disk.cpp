#include "tests/ui/support/disk.h"

#include "ui/files/game_file.h"

#include <QDir>

#include <csignal>

namespace modori::test {

QByteArray bytesOf(const QString& path) {
    return files::read(path, largestSavedGame);
}

void writeBytes(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    files::write(path, bytes.toStdString());
}

FullDisk::FullDisk() : usualHandler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &usualLimit_);
    const rlimit tiny{.rlim_cur = 16, .rlim_max = usualLimit_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tiny);
}

FullDisk::~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &usualLimit_);
    std::signal(SIGXFSZ, usualHandler_);
}

} // namespace modori::test
