#pragma once

#include "core/timeline/session.h"
#include "ui/play/job.h"

#include <QTimer>

namespace modori::ui {

/// Keeps a simulation's state up with its cursor, on a worker. The cursor may run ahead: only its latest place counts.
class Simulator : public QObject {
    Q_OBJECT

public:
    struct Reading {
        Step step = 0;
        double gauge = 0;
    };

    explicit Simulator(const Session& session);

    /// The cursor has moved.
    void follow();
    /// Another line has become the active one, whose future is then worth a survey.
    void lineChanged() { surveyed_ = false; }
    /// For a game whose future nobody will see.
    void forgoSurvey() { surveyed_ = true; }
    /// For a game whose graph nobody will see.
    void forgoGraph();
    /// Ends all work wherever it has got to, which `gaveUp` then tells.
    void stop();

    [[nodiscard]] bool busy() const { return job_.busy(); }
    /// The share of the steps to the cursor that are done.
    [[nodiscard]] double progress() const;

    /// The gauge at those steps of the active line that have been passed, in order. While the cursor rests, the gaps
    /// between them are filled in.
    [[nodiscard]] std::vector<Reading> readings() const;

signals:
    /// A place where the cursor is or just was.
    void reached(const modori::Checkpoint& checkpoint);
    /// Long work tells a few times a second how far it has got.
    void passing(const modori::Checkpoint& checkpoint);
    /// It got only this far. The reason is empty when it was told to stop.
    void gaveUp(modori::Place furthest, const QString& reason);
    void readingsChanged();

private:
    struct Progress;
    struct Result;

    void start();
    void losePatience();
    void finish(const Result& result);
    void survey();
    void fillGraph();
    void report();
    void keep(const Result& result);
    /// Returns whether the worker had made any new ones.
    bool fileReadings();
    void thinReadings();
    [[nodiscard]] std::function<Result(const std::stop_token&)> workFor(Replay replay);

    const Session* session_;
    Job job_;
    Job survey_;
    Job filling_;
    QTimer rest_;
    QTimer patience_;
    QTimer reports_;
    std::shared_ptr<Progress> progress_;
    std::map<Place, double> readings_;
    Place goal_;
    Place filledTip_; ///< Of the line whose graph has had its budget.
    bool graphed_ = true;
    bool behind_ = false;
    bool stopping_ = false;
    bool surveyed_ = false;
};

} // namespace modori::ui
