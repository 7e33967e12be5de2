#include "ui/hanafuda/table/choreography.h"

#include <numbers>

namespace modori::ui {

using namespace std::chrono_literals;
using hanafuda::Card;
using hanafuda::Landing;
using hanafuda::Source;

Flair Flair::of(MotionStyle style) {
    if (style == MotionStyle::Lively) {
        return {
            .glide = QEasingCurve::InOutCubic, .strike = QEasingCurve::InCubic, .arc = 0.2, .twist = 9, .sparks = true};
    }
    return {};
}

Choreography::Choreography(const Arrangement& rest, const Flair& flair) : flair_(flair) {
    const auto addBacks = [this](const std::vector<Pose>& backs) {
        for (const Pose& pose : backs) {
            tracks_.push_back({std::nullopt, pose, {}});
        }
    };
    addBacks(rest.stock);
    for (const auto& [side, backs] : rest.backs) {
        addBacks(backs);
    }
    for (const auto& [card, pose] : rest.faces) {
        tracks_.push_back({card, pose, {}});
    }
}

Choreography Choreography::glide(const std::map<Card, Pose>& from, const Arrangement& to, const Flair& flair) {
    Choreography dance(to, flair);
    for (Track& track : dance.tracks_) {
        if (const auto found = track.card ? from.find(*track.card) : from.end();
            found != from.end() && found->second != track.start) {
            track.flights.push_back(
                {0ms, 200ms, std::exchange(track.start, found->second), QEasingCurve::OutCubic, false});
        }
    }
    return dance;
}

Choreography Choreography::deal(const Arrangement& to, const TableLayout& layout, const Flair& flair) {
    Choreography dance(to, flair);
    // Two cards at a time to each far hand, the field and the near hand, each filled from the left.
    constexpr int field = hanafuda::mostSeats;
    constexpr int near = field + 1;
    std::map<int, std::vector<Track*>> places;
    auto track = dance.tracks_.begin() + std::ssize(to.stock);
    for (const auto& [side, backs] : to.backs) {
        for (const auto end = track + std::ssize(backs); track != end; ++track) {
            places[side == Side::Near ? near : static_cast<int>(side)].push_back(&*track);
        }
    }
    for (; track != dance.tracks_.end(); ++track) {
        places[track->start.order < layer::hand ? field : near].push_back(&*track);
    }

    const int round = 2 * static_cast<int>(places.size());
    for (int first = 0; auto& [place, tracks] : places) {
        std::ranges::stable_sort(tracks, {}, [](const Track* one) { return one->start.order; });
        for (int index = 0; Track * dealt : tracks) {
            const int turn = (index / 2 * round) + first + (index % 2);
            const Pose inDeck =
                layout.inStock(static_cast<int>(to.stock.size())).faceDown().atOrder(layer::landed - turn);
            const Milliseconds begin = 150ms + (45ms * turn);
            dealt->flights.push_back({begin, begin + 340ms, std::exchange(dealt->start, inDeck), flair.glide, true});
            ++index;
        }
        first += 2;
    }
    return dance;
}

Choreography Choreography::turn(const Arrangement& from, const Arrangement& to, const hanafuda::Movement& movement,
                                Side mover, const TableLayout& layout, const Flair& flair) {
    Choreography dance(to, flair);
    for (Track& track : dance.tracks_) {
        if (const auto found = track.card ? from.faces.find(*track.card) : from.faces.end();
            found != from.faces.end()) {
            track.start = found->second;
        }
    }
    dance.changeHand(from, to, movement, mover);
    Milliseconds time = dance.length();
    std::optional<Milliseconds> thrown;
    for (const Landing& landing : movement.landings) {
        Track& track = dance.trackOf(landing.card);
        if (landing.source == Source::Hand) { // Several come down hard upon one another.
            thrown = time = thrown ? *thrown + 110ms : 0ms;
        }
        if (landing.source == Source::Stock) {
            track.start = from.stock.back();
        } else if (!from.faces.contains(landing.card)) {
            const std::vector<Pose>& backs = from.backs.at(mover);
            // Always the same one, so that its place in the hand gives nothing away.
            track.start = backs[backs.size() / 2];
        }
        const auto slot = movement.slotsAfterFirstLanding.slotOf(landing.card);
        const Pose freeSlot =
            slot ? layout.onField(*slot, movement.slotsAfterFirstLanding.inUse()) : to.faces.at(landing.card);
        time = dance.land(landing, freeSlot, layout, time);
    }
    dance.tidyAway(to, movement.stolen, time, flair);
    return dance;
}

void Choreography::tidyAway(const Arrangement& to, hanafuda::CardSet stolen, Milliseconds time, const Flair& flair) {
    for (const auto& [card, rest] : to.faces) {
        Track& track = trackOf(card);
        const bool inHand = rest.order >= layer::hand && rest.order < layer::landed;
        const bool captured =
            rest.order >= layer::pile && !inHand && (!track.flights.empty() || track.start.order < layer::pile);
        if (stolen.contains(card)) {
            track.flights.push_back({time + 260ms, time + 760ms, rest, flair.glide, true});
        } else if (track.last().corners != rest.corners) {
            const Milliseconds begin = inHand ? 0ms : time;
            track.flights.push_back({begin, begin + 380ms, rest, flair.glide, captured});
        } else if (track.last() != rest) {
            track.flights.push_back({time, time, rest, flair.glide, false});
        }
    }
}

Choreography Choreography::undo(const Arrangement& from, const Arrangement& to, const hanafuda::Movement& movement,
                                Side mover, Milliseconds time) {
    Choreography dance = glide(from.faces, to, {});
    std::size_t turned = 0;
    std::size_t played = 0;
    for (const Landing& landing : movement.landings) {
        if (!to.faces.contains(landing.card)) {
            const std::vector<Pose>& backs = landing.source == Source::Stock ? to.stock : to.backs.at(mover);
            const Pose hidden = landing.source == Source::Stock ? backs[backs.size() - ++turned]
                                                                : backs[((backs.size() / 2) + played++) % backs.size()];
            Track& track = *std::ranges::find(dance.tracks_, hidden, &Track::start);
            track = {landing.card, from.faces.at(landing.card), {{0ms, time, hidden, QEasingCurve::InOutSine, true}}};
        }
    }
    for (Track& track : dance.tracks_) {
        for (Flight& flight : track.flights) {
            flight.end = time;
        }
    }
    return dance;
}

Milliseconds Choreography::land(const Landing& landing, const Pose& freeSlot, const TableLayout& layout,
                                Milliseconds time) {
    Track& track = trackOf(landing.card);
    const auto go = [&](const Pose& to, Milliseconds length, QEasingCurve::Type easing, Milliseconds pause) {
        track.flights.push_back({time, time + length, to, easing, true});
        time += length + pause;
    };
    if (landing.source == Source::Stock) {
        go(layout.heldUp().atOrder(layer::landed), 320ms, flair_.glide,
           landing.fate == Landing::Fate::Waits ? 0ms : 260ms);
    }
    // A card let go by the player has almost arrived.
    const Milliseconds length = landing.source != Source::Stock && track.start.lift >= 1 ? 140ms : 340ms;
    if (landing.fate == Landing::Fate::Waits && landing.source == Source::Hand) {
        go(freeSlot, length, flair_.glide, 0ms);
    } else if (landing.fate == Landing::Fate::Left) {
        go(freeSlot.atOrder(layer::table), length, flair_.glide, 120ms);
    } else if (landing.fate == Landing::Fate::Piled) {
        const Pose onTop = freeSlot.atOrder(layer::landed + freeSlot.order);
        slaps_.emplace_back(time + length, onTop);
        go(onTop, length, flair_.strike, 120ms);
    } else if (landing.fate == Landing::Fate::Captured && landing.taken.empty()) {
        go(freeSlot, 340ms, flair_.glide, 0ms);
    } else if (landing.fate == Landing::Fate::Captured) {
        const Pose match = trackOf(*landing.taken.begin()).last();
        const auto earlier = static_cast<double>(
            std::ranges::count_if(slaps_, [&](const auto& slap) { return slap.second.contains(match.centre()); }));
        const Pose onTop = match.shifted(QPointF(0.2 - (0.18 * earlier), 0.16) * match.width())
                               .turned(flair_.twist * (1 - earlier))
                               .atOrder(layer::landed + earlier);
        slaps_.emplace_back(time + length, onTop);
        go(onTop, length, flair_.strike, 240ms);
    }
    return time;
}

void Choreography::changeHand(const Arrangement& from, const Arrangement& to, const hanafuda::Movement& movement,
                              Side mover) {
    constexpr double speck = 0.01;
    for (const Card blank : hanafuda::cards::blanks) {
        if (to.faces.contains(blank) && !from.faces.contains(blank)) {
            trackOf(blank).start = to.faces.at(blank).scaled(speck, speck);
        } else if (movement.blank && from.faces.contains(blank) && !to.faces.contains(blank)) {
            tracks_.push_back(
                {blank, from.faces.at(blank), {{0ms, 260ms, from.stock.back().scaled(speck, speck), flair_.glide}}});
        }
    }
    if (!movement.drew) {
        return;
    }
    const auto isDrawn = [&](const Track& track) {
        if (to.backs.contains(mover)) {
            return track.start == to.backs.at(mover).back();
        }
        return track.card && track.start.order >= layer::hand && !from.faces.contains(*track.card);
    };
    if (const auto drawn = std::ranges::find_if(tracks_, isDrawn); drawn != tracks_.end()) {
        drawn->flights.push_back({340ms, 720ms, std::exchange(drawn->start, from.stock.back()), flair_.glide});
    }
}

Choreography::Track& Choreography::trackOf(Card card) {
    return *std::ranges::find(tracks_, std::optional(card), &Track::card);
}

Milliseconds Choreography::length() const {
    Milliseconds longest = 0ms;
    for (const Track& track : tracks_) {
        longest = std::max(longest, track.flights.empty() ? 0ms : track.flights.back().end);
    }
    return longest;
}

Pose Choreography::poseAt(const Track& track, double milliseconds) const {
    const Pose* reached = &track.start;
    for (const Flight& flight : track.flights) {
        const double progress =
            during(milliseconds, static_cast<double>(flight.begin.count()), static_cast<double>(flight.end.count()));
        if (progress >= 1) {
            reached = &flight.to;
        } else if (progress > 0) {
            const double along = eased(progress, flight.easing);
            Pose pose = between(*reached, flight.to, along);
            if (flight.airborne) {
                const double height = std::sin(along * std::numbers::pi);
                pose = pose.scaled(1 + (flair_.arc * height), 1 + (flair_.arc * height))
                           .atOrder(layer::air + reached->order);
                pose.lift = std::max(pose.lift, height);
            }
            return pose;
        }
    }
    return *reached;
}

std::vector<Sprite> Choreography::sprites(double progress) const {
    const double now = progress * static_cast<double>(length().count());
    std::vector<Sprite> sprites;
    sprites.reserve(tracks_.size());
    for (const Track& track : tracks_) {
        const Pose pose = poseAt(track, now);
        const bool resting = pose == track.last() || (pose == track.start && track.flights.front().begin > 0ms);
        sprites.push_back({progress < 1 || pose.faceUp > 0 ? track.card : std::nullopt, pose, resting});
    }
    std::ranges::stable_sort(sprites, {}, [](const Sprite& sprite) { return sprite.pose.order; });
    return sprites;
}

std::optional<Choreography::Slap> Choreography::slap(double progress) const {
    constexpr double sparkTime = 240;
    const double now = progress * static_cast<double>(length().count());
    for (const auto& [time, where] : slaps_) {
        if (const double since = (now - static_cast<double>(time.count())) / sparkTime;
            flair_.sparks && since > 0 && since < 1) {
            return Slap{where, since};
        }
    }
    return std::nullopt;
}

} // namespace modori::ui
