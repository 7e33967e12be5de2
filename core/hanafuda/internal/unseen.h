#pragma once

#include "core/hanafuda/deal.h"
#include "core/timeline/options.h"

#include <vector>

namespace modori::hanafuda {

/// The cards that a network guest has not seen. A sighting names one by its position among them, so the host's end
/// and the guest's keep one of these in step, and nothing that is sent depends on where the others lie.
class Unseen {
public:
    explicit Unseen(CardSet cards) : cards_(cards) {}

    /// The host's end: it adds to `sightings`.
    void tell(CardSet seen);
    /// Their number first.
    void tellSome(CardSet seen);
    void tellWhether(bool fact) { sightings_.push_back(fact ? 1 : 0); }
    [[nodiscard]] const std::vector<Draw>& sightings() const { return sightings_; }

    /// The guest's end. They throw Error for a sighting that cannot be.
    Card see(Chance& chance);
    CardSet see(int count, Chance& chance);
    CardSet seeSome(int most, Chance& chance);

    /// A deal for two: the guest's hand and then the field, with stand-ins for the rest.
    Deal seeDeal(Seat guest, Chance& chance);

    /// Stand-ins for what is still hidden: the host's hand of so many cards, with `known` among them, and the stock,
    /// which is all the rest. They add no card to a month that is known, and make no four, where that can be helped.
    [[nodiscard]] std::pair<CardSet, Stock> makeUp(int handSize, CardSet known = {},
                                                   std::optional<Card> top = {}) const;

private:
    CardSet cards_;
    std::vector<Draw> sightings_;
};

/// The options of a guest's copy of a match: without the decks and the names, and with the first dealer settled.
Options optionsForGuest(Options options, Seat dealer, Seat guest);

} // namespace modori::hanafuda
