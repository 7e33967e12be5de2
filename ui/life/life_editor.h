#pragma once

#include "ui/life/life_clip.h"
#include "ui/life/life_errands.h"

namespace modori::ui {

/// The selection, the pattern in hand and the clipboard, and the moves that come of them.
class LifeEditor : public QObject {
    Q_OBJECT

public:
    /// `errands` must outlive this.
    explicit LifeEditor(LifeErrands& errands) : errands_(&errands) {}

    [[nodiscard]] const std::optional<life::Area>& selection() const { return selection_; }
    /// The pattern that follows the pointer, or null. There is never both that and a selection.
    [[nodiscard]] const LifeClip* held() const { return hand_ ? &hand_->shown : nullptr; }

    void select(const std::optional<life::Area>& area);
    void hold(const LifeClip& clip);
    /// Lets go of the selection or the pattern in hand.
    void dismiss() { select(std::nullopt); }

    void copy(const life::View& view);
    /// Takes the clipboard's pattern in hand. `rule` is the board's.
    void paste(const life::Rule& rule);
    /// Turns the pattern in hand, or else the selected cells.
    void turn(life::Turn turn, const life::Area& board);
    void putDown(life::Cell middle, const life::Area& board);

signals:
    void changed();
    void moveMade(const modori::life::Move& move);
    void remarked(const QString& text);

private:
    struct Hand {
        LifeClip shown;
        LifeClip latest; ///< Only errands touch it, so each begins with what the one before has left.
    };

    LifeErrands* errands_;
    std::optional<life::Area> selection_;
    std::shared_ptr<Hand> hand_;
};

} // namespace modori::ui
