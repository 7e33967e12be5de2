#pragma once

#include <QByteArray>
#include <QString>

#include <sys/resource.h>

namespace modori::test {

/// These throw, and so fail the test, if they cannot. Writing creates the folder.
QByteArray bytesOf(const QString& path);
void writeBytes(const QString& path, const QByteArray& bytes);

/// While it lives, a write by this process fails after a few bytes, as it would on a full disk.
class FullDisk {
public:
    FullDisk();
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit usualLimit_{};
    void (*usualHandler_)(int);
};

} // namespace modori::test
