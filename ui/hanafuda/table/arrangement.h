#pragma once

#include "core/hanafuda/table_view.h"
#include "ui/hanafuda/table/table_layout.h"

#include <map>

namespace modori::ui {

/// Whose side of the table is near, and whether that hand is face up.
struct Standpoint {
    Seat seat = Seat::First;
    bool handShown = true;

    hanafuda::Seats seats;

    [[nodiscard]] Side sideOf(Seat other) const { return static_cast<Side>(seats.turnsFrom(seat, other)); }
    bool operator==(const Standpoint&) const = default;
};

/// Every card of one view at rest. Hidden cards are only poses: the window never learns which they are.
struct Arrangement {
    std::map<hanafuda::Card, Pose> faces;
    std::map<Side, std::vector<Pose>> backs; ///< Of each hand that has hidden cards.
    std::vector<Pose> stock;                 ///< Bottom to top.
    std::map<hanafuda::Card, Pose> piled;    ///< For each card of a pile on the field, the place of that pile.

    /// What to mark for that card.
    [[nodiscard]] const Pose& placeOf(hanafuda::Card card) const {
        return (piled.contains(card) ? piled : faces).at(card);
    }
};

Arrangement arrange(const hanafuda::TableView& table, const TableLayout& layout, Standpoint standpoint);
PileCounts countsOf(const hanafuda::TableView& table, Seat seat);

/// What lies on what. Within a layer, cards are ordered by their index.
namespace layer {
inline constexpr double table = 0;
inline constexpr double pile = 100;
inline constexpr double hand = 200;
inline constexpr double landed = 300;
inline constexpr double air = 1000;
} // namespace layer

} // namespace modori::ui
