#pragma once

#include "ui/board/game_module.h"
#include "ui/play/spectator.h"

namespace modori::ui {

class Steering;

/// A still picture of the board at any place of a game's tree. Of several people at one screen it shows what none of
/// them keeps from the others.
class BoardPicture : public QWidget {
    Q_OBJECT

public:
    BoardPicture(const GameModule& module, Spectator game);

    /// A simulation's is computed on a worker, and follows later. One that takes too long says so instead.
    void display(Place place);
    void stopComputing() { job_.cancel(); }
    /// For a view that is at hand. It marks what differs from the other, on a board that can.
    void displayBeside(std::any view, Step step, const std::any& otherView);
    /// Null for a board that cannot be panned and zoomed.
    [[nodiscard]] Steering* steering() const;

    /// Until the next `display`.
    void showMarkup(const Markup& markup);
    [[nodiscard]] const std::any& view() const { return view_; }
    [[nodiscard]] bool isUpToDate() const { return !job_.busy(); }
    /// "Score 120  ·  Largest tile 32"
    [[nodiscard]] QString figures() const;

signals:
    void displayed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Spectator game_;
    std::unique_ptr<Board> board_;
    std::any view_;
    bool outOfReach_ = false;
    Job job_;
};

/// Paints a picture board in a frame with round corners, or bare paper if it is null.
void paintFramedPicture(QWidget& canvas, Board* board);

/// "Moves 12  ·  Fewest possible 7"
QString inOneLine(const QList<Stat>& stats);

} // namespace modori::ui
