#pragma once

#include "core/hanafuda/field_slots.h"
#include "core/timeline/game.h"

#include <utility>
#include <vector>

namespace modori::hanafuda {

/// The kinds of Prompt that every game has. They are answered by "play A1", "take A3" and "next".
namespace prompts {
inline constexpr std::string_view play = "play";
inline constexpr std::string_view chooseMatch = "choose-match";
inline constexpr std::string_view nextRound = "next-round";
} // namespace prompts

/// Where a card comes from as it meets the field. Pending is the card that has waited for `take`.
enum class Source : std::uint8_t { Hand, Stock, Pending };

/// A card meeting the field.
struct Landing {
    /// A joker is Captured with nothing taken. A card that is Piled stays, on top of others.
    enum class Fate : std::uint8_t { Captured, Left, Waits, Piled };

    Card card{};
    Source source = Source::Hand;
    Fate fate = Fate::Left;
    CardSet taken; ///< The field cards captured along with it.

    bool operator==(const Landing&) const = default;
};

/// A card with two matches, waiting for its player to choose one.
struct Pending {
    Card card{};
    Source source = Source::Hand;

    bool operator==(const Pending&) const = default;
};

/// The cards that met the field in one move, in order.
using Landings = std::array<std::optional<Landing>, 2>;

/// One player's turn: a card from the hand and then one from the stock meet the field by month. With no match a card
/// stays, with one or three all are taken, and with two it waits for a choice. The turn is over when nothing waits.
class Capturing {
public:
    Capturing(CardSet& field, CardSet& captured, std::optional<Pending>& pending)
        : field_(&field), captured_(&captured), pending_(&pending) {}

    /// `draw` takes the top card from the stock, and is called only when that is to be turned.
    template <class DrawCard>
    Landings play(Card card, DrawCard draw) {
        const Landing played = land(card, Source::Hand);
        return {played, *pending_ ? std::nullopt : std::optional(land(draw(), Source::Stock))};
    }

    /// Gives the waiting card one of its two matches.
    template <class DrawCard>
    Landings take(Card match, DrawCard draw) {
        const Pending waited = *std::exchange(*pending_, std::nullopt);
        const Landing taken = capture(waited.card, Source::Pending, {match});
        return {taken, waited.source == Source::Hand ? std::optional(land(draw(), Source::Stock)) : std::nullopt};
    }

private:
    Landing land(Card card, Source source) {
        const CardSet matches = field_->matching(card);
        if (matches.empty()) {
            field_->insert(card);
            return {card, source, Landing::Fate::Left};
        }
        if (matches.size() == 2) {
            *pending_ = {card, source};
            return {card, source, Landing::Fate::Waits};
        }
        return capture(card, source, matches);
    }

    Landing capture(Card card, Source source, CardSet taken) {
        *field_ = *field_ - taken;
        *captured_ = *captured_ | taken | CardSet{card};
        return {card, source, Landing::Fate::Captured, taken};
    }

    CardSet* field_;
    CardSet* captured_;
    std::optional<Pending>* pending_;
};

/// How the cards moved in one step, as every seat saw it.
struct Movement {
    Seat mover = Seat::First;
    std::vector<Landing> landings;
    /// The field's slots between two landings, where a card that was laid down and taken at once can still be found.
    FieldSlots slotsAfterFirstLanding;
    bool dealt = false;
    CardSet stolen;     ///< From the others' captures, once the cards have landed.
    bool drew = false;  ///< The top of the stock has joined the mover's hand.
    bool blank = false; ///< A blank was spent in place of a card.

    /// Brings the slots up to date with the landings.
    static Movement of(Seat mover, const Landings& landings, FieldSlots& fieldSlots);
    static Movement ofAll(Seat mover, std::vector<Landing> landings, FieldSlots& fieldSlots);
};

/// A move in words, from its first landing: "Match the crane". A month would be taken for the round's.
Message describe(const Landing& landing);

} // namespace modori::hanafuda
