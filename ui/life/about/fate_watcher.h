#pragma once

#include "core/life/analysis/chronicle.h"
#include "core/life/game.h"
#include "ui/board/frame.h"
#include "ui/play/job.h"

namespace modori::ui {

/// Notices, unasked and at little cost, that the board has died, repeats or has settled.
class LifeFateWatcher : public QObject {
    Q_OBJECT

public:
    LifeFateWatcher();

    void show(const life::View& view, Step step, Frame::Cause cause);
    /// Empty unless it has.
    [[nodiscard]] const QString& caption() const { return caption_; }

signals:
    void changed();
    /// It has come to that while running.
    void remarked(const QString& text);

private:
    void look();
    void conclude(const QString& caption);

    life::Specimen shown_;
    life::BigInt edits_; ///< Steps that were not generations. While this stays the same, so does the pattern's fate.
    bool wasAlive_ = false;
    bool wasUnsettled_ = false;
    bool running_ = false;
    QString caption_;
    QTimer pause_;
    Job job_;
};

} // namespace modori::ui
