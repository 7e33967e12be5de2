#include "ui/library/record_store.h"

#include "ui/files/game_file.h"
#include "ui/look/widgets.h"
#include "ui/play/handover.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

namespace modori::ui {
namespace {

QByteArray bookBytesAt(const QString& path) {
    return QFileInfo::exists(path) ? files::read(path, RecordBook::largestFile) : QByteArray();
}

} // namespace

RecordStore::RecordStore(QString path) : path_(std::move(path)) {
    writer_.setMaxThreadCount(1);
}

RecordStore::~RecordStore() {
    waitFor(writer_);
    blockSignals(true);
    writeWaiting();
}

void RecordStore::add(const Session& finished) {
    const auto standing = finished.standing();
    if (standing && std::ranges::count(finished.players(), humanPlayer) == 1) {
        startOn(writer_, [this, result = Result{finished.record().setup, *standing, finished.record().aids,
                                                QDateTime::currentSecsSinceEpoch()}] {
            waiting_.push_back(result);
            writeWaiting();
        });
    }
}

void RecordStore::writeWaiting() {
    if (waiting_.empty()) {
        return;
    }
    try {
        QLockFile lock(path_ + ".lock");
        if (!QDir().mkpath(QFileInfo(path_).path()) || !lock.tryLock(std::chrono::seconds(3))) {
            throw files::cannotSave(path_, Message("It is locked, or its folder cannot be written."));
        }
        const QByteArray bytes = bookBytesAt(path_);
        RecordBook book(files::viewOf(bytes), findGame);
        std::string added;
        for (const Result& result : waiting_) {
            added += book.add(result);
        }
        if (!added.empty()) {
            files::write(path_, bytes.toStdString() + added);
        }
        waiting_.clear();
    } catch (const Error& error) {
        emit failed(tr("This result is not in the records. %1").arg(translated(error.message())));
    }
}

RecordBook RecordStore::read() {
    waitFor(writer_);
    return {files::viewOf(bookBytesAt(path_)), findGame};
}

} // namespace modori::ui
