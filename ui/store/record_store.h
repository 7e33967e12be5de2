#pragma once

#include "core/formats/progress_book.h"
#include "core/formats/record_book.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <future>

namespace modori::ui {

/// The record book's file. Results are added on a worker, under a lock, so that two windows can share it.
class RecordStore : public QObject {
    Q_OBJECT

public:
    explicit RecordStore(QString path);
    ~RecordStore() override;

    /// Begins to read the bests. Those of `former`, which were kept elsewhere, are entered if they beat the book's.
    void loadBests(std::vector<BestScore> former);
    /// The first call waits for `loadBests`, if that is not over.
    [[nodiscard]] std::optional<std::int64_t> bestIn(const Setup& setup) { return bests().in(setup); }
    /// True if it beats the best. That is written a little later, because a rising score does so with every move.
    bool offerBest(const BestScore& best);
    /// Without that delay.
    void writeBests();

    /// Only a game with one human is recorded. A result that cannot be written is tried again with the next, and at
    /// exit. Unless Demo has played, the game is then reviewed for its accuracy.
    void add(const Session& finished);
    /// With all that has been added. Throws Error.
    [[nodiscard]] RecordBook read();
    /// The same from the worker, unless the receiver has gone by then. Of a file that cannot be read there are none.
    void readResults(const std::string& game, QObject* receiver,
                     std::function<void(const std::vector<Records::Entry>&)> use);

signals:
    /// A result could not be written, or a damaged file has been set aside.
    void troubled(const QString& what);
    /// The review of a game that was added has found faults that are worth asking again. They have no day yet.
    void puzzlesFound(const std::vector<modori::OwnPuzzle>& puzzles);

private:
    BestScores& bests();
    void write(const Result& result);
    /// Returns why it could not, or nothing.
    QString writeWaiting();
    /// The lock must be held.
    QByteArray soundBytes();

    QString path_;
    std::future<BestScores> loading_;
    BestScores bests_;
    std::vector<BestScore> delayedBests_;
    QTimer delay_;

    // Only the writer touches these.
    std::vector<Result> waiting_;
    std::vector<BestScore> waitingBests_;
    bool failing_ = false;

    QThreadPool writer_;
};

} // namespace modori::ui
