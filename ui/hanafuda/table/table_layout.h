#pragma once

#include "core/hanafuda/card.h"
#include "core/hanafuda/field_slots.h"
#include "core/hanafuda/seats.h"
#include "ui/hanafuda/cards/pose.h"

#include <optional>

namespace modori::ui {

/// Near is the side of whoever is looking. The others sit across from it, from left to right in their turns.
enum class Side : std::uint8_t { Near, Far, SecondFar, ThirdFar };

/// How many captures of each Kind a player has.
using PileCounts = std::array<int, hanafuda::allKinds.size()>;

/// What a table must have room for.
struct TableNeeds {
    hanafuda::Seats seats;
    bool openHands = false; ///< The far hands lie wholly on the table, and every hand has a caption.
    bool sign = false;
};

/// Where things go on a table of one size. Drawing, dragging and animation know a layout through this alone.
class TableLayout {
public:
    virtual ~TableLayout() = default;

    [[nodiscard]] virtual Pose inHand(Side side, int index, int count) const = 0;
    /// `slotsInUse` is one more than the highest slot that holds a card.
    [[nodiscard]] virtual Pose onField(std::size_t slot, std::size_t slotsInUse) const = 0;
    /// The card that has `below` others under it.
    [[nodiscard]] virtual Pose inStock(int below) const = 0;
    /// Where a card is held up for all to see, fresh from the stock.
    [[nodiscard]] virtual Pose heldUp() const = 0;
    [[nodiscard]] virtual Pose inPile(Side side, hanafuda::Kind kind, int index, const PileCounts& counts) const = 0;

    /// The left end of the baseline of a pile's caption, if it has room for one.
    [[nodiscard]] virtual std::optional<QPointF> pileCaption(Side side, hanafuda::Kind kind,
                                                             const PileCounts& counts) const = 0;
    /// For the player's name and standing.
    [[nodiscard]] virtual QRectF namePlate(Side side) const = 0;
    /// What sets a name and its captures off from those beside them. Empty for a side that has its row to itself.
    [[nodiscard]] virtual QPolygonF panel(Side side) const = 0;
    /// The line above a hand that says why it shows cards. Empty unless hands are open.
    [[nodiscard]] virtual QRectF handCaption(Side side) const = 0;
    /// Empty on a table without one.
    [[nodiscard]] virtual QRectF sign() const = 0;
    /// Where a card may be dropped.
    [[nodiscard]] virtual QPolygonF field() const = 0;
    [[nodiscard]] virtual QPolygonF mat() const = 0;
    /// The size of captions, in pixels.
    [[nodiscard]] virtual double textSize() const = 0;

    /// Empty for the near side.
    [[nodiscard]] QRectF portrait(Side side) const;
    /// The name plate as it is drawn, having made room for that.
    [[nodiscard]] QRectF plateBesidePortrait(Side side) const;
    /// Above this no card lies face up, so that is where words go.
    [[nodiscard]] double footOfFarHands() const;
    /// Where a card from a hand waits for its match to be chosen: over the free slot that it would be laid in.
    [[nodiscard]] Pose waitingOver(std::size_t slot, std::size_t slotsInUse) const;
};

} // namespace modori::ui
