#pragma once

#include "core/life/analysis/chronicle.h"

namespace modori::life {

/// So many objects of one kind.
struct Tally {
    std::string apgcode; ///< Empty for pieces that do not repeat alone, such as those cut by the edge of a board.
    std::uint64_t count = 0;
    bool flies = false;

    bool operator==(const Tally&) const = default;
};

/// A pattern taken apart into still lifes, oscillators and spaceships.
class Ash {
public:
    /// Watches the specimen for at least `period` generations. Nothing when it was stopped, is too large, or has a rule
    /// of more states or a longer reach.
    static std::optional<Ash> of(StateEvolver& evolver, const Specimen& specimen, std::uint64_t period,
                                 const std::stop_token& stop);

    /// The commonest first.
    [[nodiscard]] std::vector<Tally> census() const;
    /// Whether every object repeats, and on the endless plane none will ever meet another.
    [[nodiscard]] bool isFinal() const;
    /// Whether none has had one of these cells for a neighbour since the specimen, or ever will. It must be final.
    [[nodiscard]] bool keepsClearOf(const Cells& walls) const;
    /// Whether some of them go at another speed or another way than the rest. It must be final.
    [[nodiscard]] bool disperses() const;
    /// Where the objects were so many generations before the specimen, had they always been there. It must be final.
    [[nodiscard]] Pattern before(std::uint64_t generations) const;

private:
    /// An object in one phase and orientation, with its corner at the origin.
    struct Species {
        std::string apgcode;
        Cell travel;
        std::vector<Cells> phases; ///< None unless it repeats.
        Area reach;                ///< Holds each phase, when moved on at the object's steady speed.
    };

    struct Object {
        std::shared_ptr<const Species> species;
        Cell corner;
    };

    static std::optional<Ash> watching(StateEvolver& evolver, Specimen specimen, std::uint64_t span,
                                       const std::stop_token& stop);
    static Species speciesOf(StateEvolver& evolver, Specimen alone, std::uint64_t span, const std::stop_token& stop);
    /// Of one as seen from the other, in cells a generation.
    static double speedAlong(Coordinate Cell::* axis, const Object& one, const Object& other);
    static bool keepPace(const Object& one, const Object& other);
    static bool mayMeet(const Object& one, const Object& other);
    /// After which all are in the same phase again, or anything too long to watch.
    [[nodiscard]] std::uint64_t commonPeriod() const;

    std::vector<Object> objects_; ///< As they are at the end of the watch.
    std::uint64_t watched_ = 0;
};

} // namespace modori::life
