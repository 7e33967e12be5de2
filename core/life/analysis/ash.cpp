#include "core/life/analysis/ash.h"

#include "core/life/analysis/apgcode.h"
#include "core/life/analysis/separation.h"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

namespace modori::life {
namespace {

constexpr std::uint64_t shortestWatch = 8;
constexpr std::uint64_t longestWatch = 4096;
/// In all the generations of a watch together.
constexpr std::uint64_t mostCellsWatched = std::uint64_t{1} << 22U;

/// The times from now on at which two things that move steadily may be within reach of each other.
struct Encounter {
    double from = 0;
    double until = std::numeric_limits<double>::infinity();

    /// Along one axis they are so while the distance gone, at `speed`, is from `least` to `most`.
    void narrow(Coordinate least, Coordinate most, double speed) {
        if (speed != 0) {
            const double one = static_cast<double>(least) / speed;
            const double other = static_cast<double>(most) / speed;
            from = std::max(from, std::min(one, other));
            until = std::min(until, std::max(one, other));
        } else if (least > 0 || most < 0) {
            until = -std::numeric_limits<double>::infinity();
        }
    }
};

} // namespace

std::optional<Ash> Ash::of(StateEvolver& evolver, const Specimen& specimen, std::uint64_t period,
                           const std::stop_token& stop) {
    std::optional<Ash> ash = watching(evolver, specimen, std::clamp(period, shortestWatch, longestWatch), stop);
    // Neighbours are known to leave each other alone only once they have been seen in every pair of phases.
    if (ash && ash->commonPeriod() > ash->watched_ && ash->commonPeriod() <= longestWatch) {
        return watching(evolver, specimen, ash->commonPeriod(), stop);
    }
    return ash;
}

std::optional<Ash> Ash::watching(StateEvolver& evolver, Specimen specimen, std::uint64_t span,
                                 const std::stop_token& stop) {
    const Parity parity = specimen.generation % 2 == 0 ? Parity::Even : Parity::Odd;
    std::vector<Cells> generations{specimen.cells.cells()};
    for (std::size_t cells = 0; generations.size() <= span;) {
        cells += generations.back().size();
        if (specimen.family || cells > mostCellsWatched || !specimen.advance(evolver, 1, stop)) {
            return std::nullopt;
        }
        generations.push_back(specimen.cells.cells());
    }

    Ash ash;
    ash.watched_ = span;
    const Rule rule = ruleOf(specimen).unbounded().rule;
    StateEvolver apart({rule, nullptr}, {.memory = std::size_t{64} << 20U, .threads = 1});
    std::map<std::vector<Cell>, std::shared_ptr<const Species>> known;
    for (const Cells& part : independentParts(generations, rule, parity, stop)) {
        const Area bounds = part.bounds().value_or(Area{});
        std::vector<Cell> shape;
        for (const Cell cell : part) {
            shape.push_back({cell.x - bounds.left, cell.y - bounds.top});
        }
        std::shared_ptr<const Species>& species = known[shape];
        if (!species) {
            species = std::make_shared<const Species>(
                speciesOf(apart, {rule, Pattern(Cells(shape)), specimen.generation}, 4 * span, stop));
        }
        ash.objects_.push_back({species, {bounds.left, bounds.top}});
    }
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(ash));
}

Ash::Species Ash::speciesOf(StateEvolver& evolver, Specimen alone, std::uint64_t span, const std::stop_token& stop) {
    Chronicle chronicle(evolver, alone);
    const std::uint64_t exploded = 1000 + (16 * chronicle.past().front().population);
    std::vector<Pattern> phases;
    for (bool going = true; going && !chronicle.recurrence() && chronicle.age() < span;) {
        phases.push_back(chronicle.present().cells);
        going = chronicle.advance(stop) && chronicle.past().back().population <= exploded;
    }
    const std::optional<Recurrence>& recurrence = chronicle.recurrence();
    if (!recurrence || recurrence->start != 0) {
        return {};
    }
    Species species{.apgcode = apgcodeOf(evolver, std::move(alone), *recurrence, stop).value_or(""),
                    .travel = recurrence->travel};
    const Coordinate period = std::ssize(phases);
    for (Coordinate age = 0; age < period; ++age) {
        const Area bounds = species.phases.emplace_back(phases[age].cells()).bounds().value_or(Area{});
        const Cell gone{species.travel.x * age / period, species.travel.y * age / period};
        const Coordinate rounding = species.travel == Cell{} ? 0 : 1;
        Area& reach = species.reach;
        reach = {std::min(reach.left, bounds.left - gone.x - rounding),
                 std::min(reach.top, bounds.top - gone.y - rounding),
                 std::max(reach.right, bounds.right - gone.x + rounding),
                 std::max(reach.bottom, bounds.bottom - gone.y + rounding)};
    }
    return species;
}

std::uint64_t Ash::commonPeriod() const {
    std::uint64_t period = 1;
    for (const Object& object : objects_) {
        if (period <= longestWatch && !object.species->phases.empty()) {
            period = std::lcm(period, object.species->phases.size());
        }
    }
    return period;
}

double Ash::speedAlong(Coordinate Cell::* axis, const Object& one, const Object& other) {
    const Coordinate ours = std::ssize(one.species->phases);
    const Coordinate theirs = std::ssize(other.species->phases);
    return static_cast<double>((one.species->travel.*axis * theirs) - (other.species->travel.*axis * ours)) /
           static_cast<double>(ours * theirs);
}

bool Ash::keepPace(const Object& one, const Object& other) {
    return speedAlong(&Cell::x, one, other) == 0 && speedAlong(&Cell::y, one, other) == 0;
}

bool Ash::disperses() const {
    return !std::ranges::all_of(objects_, [this](const Object& object) { return keepPace(object, objects_.front()); });
}

bool Ash::mayMeet(const Object& one, const Object& other) {
    if (keepPace(one, other)) {
        return false; // They have been watched side by side.
    }
    constexpr Coordinate influence = 2;
    const Cell apart{other.corner.x - one.corner.x, other.corner.y - one.corner.y};
    const Area& ours = one.species->reach;
    const Area& theirs = other.species->reach;
    Encounter encounter;
    encounter.narrow(apart.x + theirs.left - ours.right - influence, apart.x + theirs.right - ours.left + influence,
                     speedAlong(&Cell::x, one, other));
    encounter.narrow(apart.y + theirs.top - ours.bottom - influence, apart.y + theirs.bottom - ours.top + influence,
                     speedAlong(&Cell::y, one, other));
    return encounter.from <= encounter.until;
}

bool Ash::isFinal() const {
    const auto repeats = [](const Object& object) { return !object.species->phases.empty(); };
    const auto mayCrash = [this](const Object& ship) {
        return ship.species->travel != Cell{} &&
               std::ranges::any_of(objects_, [&ship](const Object& other) { return mayMeet(ship, other); });
    };
    return std::ranges::all_of(objects_, repeats) && commonPeriod() <= watched_ &&
           std::ranges::none_of(objects_, mayCrash);
}

bool Ash::keepsClearOf(const Cells& walls) const {
    return std::ranges::none_of(objects_, [&](const Object& object) {
        const Area& reach = object.species->reach;
        const auto speed = [&species = *object.species](Coordinate Cell::* axis) {
            return static_cast<double>(species.travel.*axis) / static_cast<double>(species.phases.size());
        };
        return std::ranges::any_of(walls, [&](Cell wall) {
            const Cell apart{wall.x - object.corner.x, wall.y - object.corner.y};
            Encounter encounter{.from = -static_cast<double>(watched_)};
            encounter.narrow(apart.x - reach.right - 1, apart.x - reach.left + 1, speed(&Cell::x));
            encounter.narrow(apart.y - reach.bottom - 1, apart.y - reach.top + 1, speed(&Cell::y));
            return encounter.from <= encounter.until;
        });
    });
}

std::vector<Tally> Ash::census() const {
    std::map<std::string, Tally> byCode;
    for (const Object& object : objects_) {
        const Species& species = *object.species;
        ++byCode.try_emplace(species.apgcode, Tally{species.apgcode, 0, species.travel != Cell{}}).first->second.count;
    }
    std::vector<Tally> tallies;
    tallies.reserve(byCode.size());
    for (const auto& [code, tally] : byCode) {
        tallies.push_back(tally);
    }
    std::ranges::stable_sort(tallies, std::greater(), &Tally::count);
    return tallies;
}

Pattern Ash::before(std::uint64_t generations) const {
    const auto back = static_cast<Coordinate>(generations + watched_);
    std::vector<Cell> cells;
    for (const auto& [species, corner] : objects_) {
        const Coordinate period = std::ssize(species->phases);
        const Coordinate rounds = (back + period - 1) / period;
        for (const Cell cell : species->phases[(rounds * period) - back]) {
            cells.push_back(
                {corner.x + cell.x - (rounds * species->travel.x), corner.y + cell.y - (rounds * species->travel.y)});
        }
    }
    return Pattern(Cells(std::move(cells)));
}

} // namespace modori::life
