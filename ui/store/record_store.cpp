#include "ui/store/record_store.h"

#include "core/coach/puzzle.h"
#include "core/coach/rivalry.h"
#include "core/formats/share_code.h"
#include "ui/files/game_file.h"
#include "ui/play/handover.h"
#include "ui/play/job.h"
#include "ui/store/file_lock.h"

#include <QDateTime>
#include <QDir>
#include <QPointer>

namespace modori::ui {
namespace {

QByteArray bookBytesAt(const QString& path) {
    return QFileInfo::exists(path) ? files::read(path, RecordBook::largestFile) : QByteArray();
}

std::vector<OwnPuzzle> ownPuzzlesOf(const Session& game, std::span<const MoveReview> moves,
                                    const std::stop_token& stop) {
    std::vector<OwnPuzzle> own;
    for (const auto& [setup, line, terms] : canBeRaced(game) ? puzzlesFrom(game, moves, stop) : std::vector<Puzzle>()) {
        const std::uint64_t number = Random(setup.seed, terms.lastChance).next();
        own.push_back(
            {{PuzzleTicket::Kind::Own, setup.game, terms.level, number}, encodeShareCode({setup, line}), terms});
    }
    return own;
}

} // namespace

RecordStore::RecordStore(QString path) : path_(std::move(path)), bests_(findGame) {
    prepareWorkers(writer_, 1);
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(5));
    connect(&delay_, &QTimer::timeout, this, &RecordStore::writeBests);
}

RecordStore::~RecordStore() {
    waitFor(writer_);
    blockSignals(true);
    waitingBests_.insert(waitingBests_.end(), delayedBests_.begin(), delayedBests_.end());
    writeWaiting();
}

// No trouble is told here: the former bests are still where they were, and the player has asked for nothing yet.
void RecordStore::loadBests(std::vector<BestScore> former) {
    const auto loaded = std::make_shared<std::promise<BestScores>>();
    loading_ = loaded->get_future();
    startOn(writer_, [this, loaded, former = std::move(former)] {
        BestScores bests(findGame);
        failureOf([&] {
            const QByteArray bytes = bookBytesAt(path_);
            const auto salvaged = RecordBook::salvaged(files::viewOf(bytes), findGame);
            bests = RecordBook(salvaged ? *salvaged : files::viewOf(bytes), findGame).bests();
        });
        for (const BestScore& best : former) {
            if (bests.offer(best)) {
                waitingBests_.push_back(best);
            }
        }
        loaded->set_value(std::move(bests));
        writeWaiting();
    });
}

BestScores& RecordStore::bests() {
    if (loading_.valid()) {
        bests_ = loading_.get();
    }
    return bests_;
}

bool RecordStore::offerBest(const BestScore& best) {
    if (!bests().offer(best)) {
        return false;
    }
    std::erase_if(delayedBests_, [&best](const BestScore& beaten) { return beaten.setup == best.setup; });
    delayedBests_.push_back(best);
    if (!delay_.isActive()) {
        delay_.start();
    }
    return true;
}

void RecordStore::writeBests() {
    delay_.stop();
    if (delayedBests_.empty()) {
        return;
    }
    startOn(writer_, [this, bests = std::exchange(delayedBests_, {})] {
        waitingBests_.insert(waitingBests_.end(), bests.begin(), bests.end());
        // Told once, and not every few seconds for as long as the score rises.
        if (const QString failure = writeWaiting(); !std::exchange(failing_, !failure.isEmpty()) && failing_) {
            emit troubled(tr("Your best result is not in the records. %1").arg(failure));
        }
    });
}

void RecordStore::add(const Session& finished) {
    const auto standing = finished.standing();
    if (!standing || finished.isPuzzle() || std::ranges::count(finished.players(), humanPlayer) != 1) {
        return;
    }
    const Result result{finished.record().setup, *standing, finished.record().aids, QDateTime::currentSecsSinceEpoch()};
    write(result);
    if (finished.rules().advisor() == nullptr || result.aids.contains(Aid::Demo)) {
        return;
    }
    // Not the page's own review, which ends when the player goes on to the next game.
    auto* job = new Job;
    job->setParent(this);
    job->start(
        [finished](const std::stop_token& stop) {
            const std::vector<MoveReview> moves = reviewWholeLine(finished, stop);
            return std::pair(summaryOf(finished, moves).accuracy, ownPuzzlesOf(finished, moves, stop));
        },
        [this, job, result](const std::pair<std::optional<double>, std::vector<OwnPuzzle>>& reviewed) {
            const auto& [accuracy, puzzles] = reviewed;
            emit puzzlesFound(puzzles);
            if (accuracy) {
                write({result.setup, result.standing, result.aids, result.time, accuracy});
            }
            job->deleteLater();
        });
}

void RecordStore::write(const Result& result) {
    startOn(writer_, [this, result] {
        waiting_.push_back(result);
        if (const QString failure = writeWaiting(); !failure.isEmpty() && !result.accuracy) {
            failing_ = true;
            emit troubled(tr("This result is not in the records. %1").arg(failure));
        }
    });
}

QString RecordStore::writeWaiting() {
    if (waiting_.empty() && waitingBests_.empty()) {
        return {};
    }
    return failureOf([this] {
        FileLock lock(path_);
        lock.takeSoon();
        const QByteArray bytes = soundBytes();
        RecordBook book(files::viewOf(bytes), findGame);
        std::string file = bytes.toStdString();
        for (const Result& result : waiting_) {
            file += book.add(result);
        }
        file = book.withBests(std::move(file), waitingBests_);
        if (file != files::viewOf(bytes)) {
            files::write(path_, file);
        }
        waiting_.clear();
        waitingBests_.clear();
    });
}

QByteArray RecordStore::soundBytes() {
    QByteArray bytes = bookBytesAt(path_);
    if (const auto salvaged = RecordBook::salvaged(files::viewOf(bytes), findGame)) {
        const QString aside = path_ + QDateTime::currentDateTime().toString("'.damaged-'yyyy-MM-dd-HHmmss-zzz");
        files::write(aside, files::viewOf(bytes));
        files::write(path_, *salvaged);
        bytes = QByteArray::fromStdString(*salvaged);
        emit troubled(tr("The records were damaged. They go on with the results that could be read, and the old file "
                         "is kept as %1.")
                          .arg(QDir::toNativeSeparators(aside)));
    }
    return bytes;
}

RecordBook RecordStore::read() {
    writeBests();
    waitFor(writer_);
    QByteArray bytes = bookBytesAt(path_);
    if (RecordBook::salvaged(files::viewOf(bytes), findGame)) {
        FileLock lock(path_);
        lock.takeSoon();
        bytes = soundBytes();
    }
    return {files::viewOf(bytes), findGame};
}

void RecordStore::readResults(const std::string& game, QObject* receiver,
                              std::function<void(const std::vector<Records::Entry>&)> use) {
    startOn(writer_, [this, game, receiver = QPointer(receiver), use = std::move(use)] {
        std::vector<Records::Entry> entries;
        failureOf([&] {
            const QByteArray bytes = bookBytesAt(path_);
            const auto salvaged = RecordBook::salvaged(files::viewOf(bytes), findGame);
            const RecordBook book(salvaged ? *salvaged : files::viewOf(bytes), findGame);
            for (const Records& records : book.records()) {
                if (records.game == game) {
                    entries.insert(entries.end(), records.entries.begin(), records.entries.end());
                }
            }
        });
        postTo(this, [receiver, use, entries] {
            if (receiver != nullptr) {
                use(entries);
            }
        });
    });
}

} // namespace modori::ui
