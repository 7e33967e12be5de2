#pragma once

#include "ui/hanafuda/table/arrangement.h"
#include "ui/look/motion.h"

namespace modori::ui {

/// One card as it is drawn at one instant. A hidden one has no `card`.
struct Sprite {
    std::optional<hanafuda::Card> card;
    Pose pose;
    bool resting = false; ///< It is likely to be drawn just so again.
};

/// A manner of moving cards. The steps are the same in every manner.
struct Flair {
    QEasingCurve::Type glide = QEasingCurve::InOutSine;
    QEasingCurve::Type strike = QEasingCurve::InOutSine; ///< Onto a match.
    double arc = 0;                                      ///< How much larger a card looks at the top of its flight.
    double twist = 0;                                    ///< Degrees by which a card lies askew on its match.
    bool sparks = false;

    static Flair of(MotionStyle style);
};

/// The way of every card from one arrangement to the next, as a function of time. It paints nothing and has no clock.
class Choreography {
public:
    /// A card striking its match.
    struct Slap {
        Pose where;
        double progress = 0;
    };

    struct Flight {
        Milliseconds begin;
        Milliseconds end;
        Pose to;
        QEasingCurve::Type easing = QEasingCurve::InOutSine;
        bool airborne = true;
    };

    Choreography() = default;
    /// Nothing moves, until flights are added.
    explicit Choreography(const Arrangement& rest, const Flair& flair = {});

    /// Straight from wherever each card is: for rewinding, and for a card that goes back to the hand.
    static Choreography glide(const std::map<hanafuda::Card, Pose>& from, const Arrangement& to, const Flair& flair);
    static Choreography deal(const Arrangement& to, const TableLayout& layout, const Flair& flair);
    /// A card is played, the stock is turned, and the captures are swept to their piles.
    static Choreography turn(const Arrangement& from, const Arrangement& to, const hanafuda::Movement& movement,
                             Side mover, const TableLayout& layout, const Flair& flair);
    /// A turn taken back: its cards fly to the field, the hand and the stock, and turn face down where they are hidden.
    static Choreography undo(const Arrangement& from, const Arrangement& to, const hanafuda::Movement& movement,
                             Side mover, Milliseconds time);

    /// For a game's own shows. The card must be face up in the arrangement, and its flights be added in order.
    void fly(hanafuda::Card card, const Flight& flight) { trackOf(card).flights.push_back(flight); }

    [[nodiscard]] Milliseconds length() const;
    /// From the lowest card to the highest, at `progress` from 0 to 1.
    [[nodiscard]] std::vector<Sprite> sprites(double progress) const;
    [[nodiscard]] std::optional<Slap> slap(double progress) const;

private:
    struct Track {
        std::optional<hanafuda::Card> card;
        Pose start;
        std::vector<Flight> flights;

        [[nodiscard]] const Pose& last() const { return flights.empty() ? start : flights.back().to; }
    };

    Track& trackOf(hanafuda::Card card);
    /// Blanks come and go as if from nowhere, and a card that is drawn comes from the stock.
    void changeHand(const Arrangement& from, const Arrangement& to, const hanafuda::Movement& movement, Side mover);
    /// Takes every card on to where it rests, once the last has landed at `time`.
    void tidyAway(const Arrangement& to, hanafuda::CardSet stolen, Milliseconds time, const Flair& flair);
    [[nodiscard]] Pose poseAt(const Track& track, double milliseconds) const;
    /// Adds the flights of one landing from `time` on, and returns when the next may begin.
    Milliseconds land(const hanafuda::Landing& landing, const Pose& freeSlot, const TableLayout& layout,
                      Milliseconds time);

    Flair flair_;
    std::vector<Track> tracks_;
    std::vector<std::pair<Milliseconds, Pose>> slaps_;
};

} // namespace modori::ui
