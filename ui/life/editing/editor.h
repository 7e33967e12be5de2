#pragma once

#include "core/life/splice.h"
#include "core/life/states/family.h"
#include "ui/life/editing/clip.h"
#include "ui/life/editing/work_queue.h"

namespace modori::ui {

/// The selection, the pattern in hand and the clipboard, and the moves that come of them.
class LifeEditor : public QObject {
    Q_OBJECT

public:
    static constexpr int usualDensity = 35;

    /// `queue` must outlive this.
    explicit LifeEditor(LifeWorkQueue& queue) : queue_(&queue) {}

    /// The generation that is being edited.
    void show(const life::View& view);

    [[nodiscard]] const life::Area& board() const { return board_; }
    [[nodiscard]] const std::optional<life::Area>& selection() const { return selection_; }
    /// The pattern that follows the pointer, or null. There is never both that and a selection.
    [[nodiscard]] const LifeClip* held() const { return hand_ ? &hand_->shown : nullptr; }

    void select(const std::optional<life::Area>& area);
    /// Takes in hand what this rule has of a pattern's cells, and says so if it was made for another.
    void take(const life::PatternFile& pattern);
    /// Lets go of the selection or the pattern in hand.
    void dismiss() { select(std::nullopt); }

    /// How pasted and moved cells join the rest.
    [[nodiscard]] life::Blend blend() const { return blend_; }
    void setBlend(life::Blend blend) { blend_ = blend; }
    void setFill(int percent, life::Symmetry symmetry);
    /// False where odd and even generations are shown differently.
    [[nodiscard]] bool canAdvancePart() const;
    void advanceHeld();
    /// To the live cells in it.
    void shrink();
    void eraseOutside();

    void copy();
    void erase();
    /// Takes the clipboard's pattern in hand.
    void paste();
    /// Turns the pattern in hand, or else the selected cells.
    void turn(life::Turn turn);
    /// Fills the selection at random, or else `area`.
    void fill(const life::Area& area);
    /// The pattern stays in hand.
    void putDown(life::Cell middle);

signals:
    void changed();
    void moveMade(const modori::life::Move& move);
    void remarked(const QString& text);

private:
    struct Hand {
        LifeClip shown;
        LifeClip latest; ///< Only queued work touches it, so each piece begins with what the one before has left.
    };

    void hold(const LifeClip& clip, const std::optional<Message>& notice);

    LifeWorkQueue* queue_;
    std::optional<life::AnyRule> rule_; ///< Nothing until the first generation is shown.
    life::Area board_ = life::Grid().area();
    life::CellStates cells_;
    std::optional<life::Area> selection_;
    std::shared_ptr<Hand> hand_;
    life::Blend blend_ = life::Blend::Or;
    int density_ = usualDensity;
    life::Symmetry symmetry_ = life::Symmetry::C1;
};

} // namespace modori::ui
