#pragma once

#include "ui/life/editing/editor.h"
#include "ui/life/scene/painter.h"

namespace modori::ui {

/// Takes the selected cells elsewhere in space or in time, with the selection around them, and remembers where they
/// were.
class LifeMover : public QObject {
    Q_OBJECT

public:
    /// Both must outlive it.
    LifeMover(LifeEditor& editor, LifeWorkQueue& queue);

    /// Going back past a move takes the selection back with its cells.
    void show(const life::View& view, Step step, bool sought);

    /// How far the selection has been lifted from its place. It is no move until it lands.
    [[nodiscard]] const std::optional<life::Cell>& offset() const { return offset_; }
    [[nodiscard]] std::optional<LifeOverlay::Held> lifted() const;
    /// The selection as it was before it was first moved.
    [[nodiscard]] const std::optional<LifeOverlay::Held>& ghost() const { return ghost_; }

    /// The selection stops at the edge of the board. Without one, these do nothing.
    void liftTo(life::Cell offset);
    void land();
    void cancel();
    /// By one generation. The selection grows to hold what is born.
    void advance();

signals:
    void changed();
    void aboutToMove();
    void moveMade(const modori::life::Move& move);

private:
    struct Piece {
        life::CellStates cells;
        life::Area area;
    };

    struct Former {
        Step step = 0;
        life::Area selection;
    };

    [[nodiscard]] LifeOverlay::Held selected() const;
    void commit(const life::Splice& splice, const life::Area& selection);
    void reselect(const life::Area& area);
    void forget();

    LifeEditor* editor_;
    LifeWorkQueue* queue_;
    life::View view_;
    Step step_ = 0;
    bool reselecting_ = false;
    std::optional<life::Cell> offset_;
    life::CellStates liftedCells_;
    std::optional<LifeOverlay::Held> ghost_;
    std::vector<Former> formers_;
    /// Only queued work looks inside, so an advance begins with what the one before has left, frame or no frame.
    std::shared_ptr<Piece> advancing_;
};

} // namespace modori::ui
