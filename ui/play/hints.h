#pragma once

#include "core/timeline/session.h"
#include "ui/play/job.h"

namespace modori::ui {

/// Asks the game's advisor, on a worker, for the human's best move at the cursor.
class Hints : public QObject {
    Q_OBJECT

public:
    explicit Hints(const Session& session) : session_(&session) {}

    [[nodiscard]] bool available() const;
    void request();
    /// The same advice, for a board that shows it at every turn.
    void requestAppraisal();
    /// The cursor has moved, so no advice may follow.
    void withdraw();

    /// Why no advice of any kind may be had. Empty while it may.
    [[nodiscard]] const QString& ban() const { return ban_; }
    void setBan(const QString& reason);

signals:
    void banChanged();
    /// At once, whether or not the advice arrives.
    void consulted();
    void hinted(const modori::Assessment<std::string>& assessment);
    void appraised(const modori::Assessment<std::string>& assessment);

private:
    const Session* session_;
    QString ban_;
    Job hint_;
    Job appraisal_;
};

} // namespace modori::ui
