#include "core/hanafuda/capture.h"

namespace modori::hanafuda {

Movement Movement::of(Seat mover, const Landings& landings, FieldSlots& fieldSlots) {
    std::vector<Landing> all;
    for (const std::optional<Landing>& landing : landings) {
        if (landing) {
            all.push_back(*landing);
        }
    }
    return ofAll(mover, std::move(all), fieldSlots);
}

Movement Movement::ofAll(Seat mover, std::vector<Landing> landings, FieldSlots& fieldSlots) {
    Movement movement{.mover = mover, .landings = std::move(landings)};
    const FieldSlots before = fieldSlots;
    for (const Landing& landing : movement.landings) {
        fieldSlots.remove(landing.taken);
        if (landing.fate == Landing::Fate::Left) {
            fieldSlots.lay(landing.card, before);
        }
        if (&landing == movement.landings.data()) {
            movement.slotsAfterFirstLanding = fieldSlots;
        }
    }
    return movement;
}

Message describe(const Landing& landing) {
    if (landing.source == Source::Pending) {
        return Message("Take %1", mentionOf(*landing.taken.begin()));
    }
    return landing.fate == Landing::Fate::Left ? Message("Lay down %1", mentionOf(landing.card))
                                               : Message("Match %1", mentionOf(landing.card));
}

} // namespace modori::hanafuda
