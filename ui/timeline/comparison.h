#pragma once

#include "core/timeline/lines.h"
#include "ui/board/board_picture.h"
#include "ui/play/controller.h"
#include "ui/timeline/timeline_graph.h"
#include "ui/timeline/twin_runs.h"

class QBoxLayout;
class QLabel;

namespace modori::ui {

/// Two lines side by side, both at the cursor's step. The shorter one stays at its end. In a simulation both have run
/// for the same time, and the shorter one runs on.
class Comparison : public QWidget {
    Q_OBJECT

public:
    /// It makes the longer line the active one, so that the slider spans both. If `board` can be panned and zoomed,
    /// the pictures share its view.
    Comparison(const GameModule& module, Controller& controller, const Board& board, const TreeLine& one,
               const TreeLine& other);

    /// Goes back to where the player was, unless they have chosen a line to play.
    void leave();

signals:
    void closed();
    void graphed(const modori::ui::ComparedGraphs& graphs);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Half {
        Place tip;
        BoardPicture* picture = nullptr;
        QLabel* figures = nullptr;
        Step step = 0;
        Job graphing;
    };

    [[nodiscard]] QBoxLayout* createFoot(const Board& board);
    void runTwins();
    void follow(Frame::Cause cause);
    void display(const std::array<TwinRuns::Sight, 2>& sights);
    void readGraphs();
    void say(const QString& text);
    [[nodiscard]] QString figuresOf(const Half& half) const;
    [[nodiscard]] QString verdict() const;

    Controller* controller_;
    std::array<Half, 2> halves_;
    QLabel* verdict_;
    Place enteredTip_;
    Step enteredStep_;
    std::unique_ptr<TwinRuns> twins_; ///< Only in a simulation.
    ComparedGraphs graphs_;
    Place graphedTip_;
    QTimer rest_; ///< Runs out when the cursor has come to rest.
};

} // namespace modori::ui
