#pragma once

#include "ui/hanafuda/cards/card_art.h"
#include "ui/hanafuda/table/choreography.h"
#include "ui/hanafuda/table/scene.h"

class QPainter;

namespace modori::ui {

/// Why a card is marked. Each has its own shape as well as its own colour.
enum class Mark : std::uint8_t {
    Match,      ///< It can be taken with the card in hand.
    Target,     ///< It will be taken if the card is let go.
    CanCapture, ///< A card of the hand that has a match.
    Hint,
    Fault,  ///< It was played, and another was better.
    Reason, ///< The coach speaks of it.
    Focus,
};

/// Draws the parts of the table. It decides nothing.
class TablePainter {
public:
    TablePainter(QPainter& painter, const TableLayout& layout, Badges badges)
        : painter_(&painter), layout_(&layout), badges_(badges) {}

    void mat() const;
    void season(hanafuda::Month month) const;
    /// The name plates, and the piles' captions and counts.
    void captions(const TableScene& scene, Standpoint standpoint) const;
    /// Whose pile of the field it is.
    void ownerTag(const Pose& pile, const QString& name) const;
    void cards(std::span<const Sprite> sprites) const;
    /// The counts of the piles that have no room for a caption.
    void tallies(const TableScene& scene, Standpoint standpoint) const;
    /// On a card of the viewer's hand that the others have seen.
    void eye(const Pose& pose) const;
    void mark(const Pose& pose, Mark mark) const;
    /// The face of a card that lies face down, showing through its back.
    void glimpse(hanafuda::Card face, const Pose& pose) const;
    /// The outline of where a card would come to lie.
    void vacancy(const Pose& pose, bool aimedAt) const;
    void arrow(const Pose& from, const Pose& to) const;
    void sparks(const Choreography::Slap& slap) const;
    /// A question or instruction on a ribbon, in the middle of that area.
    void notice(const QString& text) const;
    static QRectF noticeArea(const TableLayout& layout);

private:
    void namePlate(const NamePlate& plate, Side side, bool toMove) const;
    void sign(const TableSign& sign) const;
    /// In the middle of the area, and smaller if it would not fit.
    void writeWithin(const QRectF& area, const QString& text, double size, int weight) const;

    QPainter* painter_;
    const TableLayout* layout_;
    Badges badges_;
};

} // namespace modori::ui
