#include "core/life/analysis/fate.h"

#include "core/life/analysis/apgcode.h"
#include "core/life/families/history.h"

namespace modori::life {
namespace {

/// Of a population. Longer periods are found only where the whole pattern repeats.
constexpr std::size_t longestRhythm = 360;

struct Rhythm {
    std::uint64_t period = 0;
    std::int64_t gain = 0;
};

/// The least period in which the population has changed by the same amount, for `span` generations and two periods.
std::optional<Rhythm> rhythmOf(std::span<const Fingerprint> past, std::size_t span) {
    for (std::size_t period = 1; period <= longestRhythm && period + std::max(span, 2 * period) <= past.size();
         ++period) {
        const auto gainAt = [&](std::size_t age) {
            return static_cast<std::int64_t>(past[age].population - past[age - period].population);
        };
        const std::int64_t gain = gainAt(past.size() - 1);
        std::size_t age = past.size() - std::max(span, 2 * period);
        while (age < past.size() && gainAt(age) == gain) {
            ++age;
        }
        if (age == past.size()) {
            return Rhythm{period, gain};
        }
    }
    return std::nullopt;
}

Fate fateOfRecurring(StateEvolver& evolver, const Chronicle& chronicle, const Recurrence& recurrence,
                     const std::stop_token& stop) {
    if (chronicle.present().cells.empty()) {
        return {.kind = Fate::Kind::Dies, .start = recurrence.start};
    }
    const std::optional<Ash> ash = Ash::of(evolver, chronicle.present(), recurrence.period, stop);
    return {.kind = Fate::Kind::Repeats,
            .start = recurrence.start,
            .population = chronicle.past().back().population,
            .period = recurrence.period,
            .travel = recurrence.travel,
            .apgcode = apgcodeOf(evolver, chronicle.present(), recurrence, stop).value_or(""),
            .census = ash ? ash->census() : std::vector<Tally>()};
}

/// Walls change nothing for objects that never touch them.
std::optional<Ash> finalAshOf(StateEvolver& evolver, const Specimen& specimen, std::uint64_t period,
                              const std::stop_token& stop) {
    if (specimen.family != history::family()) {
        const auto ash = Ash::of(evolver, specimen, period, stop);
        return ash && ash->isFinal() ? ash : std::nullopt;
    }
    StateEvolver unwalled({specimen.rule, nullptr}, {.memory = std::size_t{64} << 20U, .threads = 1});
    const auto ash = Ash::of(unwalled, {specimen.rule, specimen.cells, specimen.generation}, period, stop);
    const Pattern walls = history::wallsOf(statesOf(specimen));
    return ash && ash->isFinal() && ash->keepsClearOf(walls.cells()) ? ash : std::nullopt;
}

// Such a pattern never repeats as a whole. A steady population says when it is worth taking apart.
std::optional<Fate> fateOfScattering(StateEvolver& evolver, const Chronicle& chronicle, const std::stop_token& stop) {
    const std::span<const Fingerprint> past = chronicle.past();
    const std::optional<Rhythm> rhythm = rhythmOf(past, 24);
    if (!rhythm || rhythm->gain != 0 || chronicle.present().rule.grid() != Grid()) {
        return std::nullopt;
    }
    const std::optional<Ash> ash = finalAshOf(evolver, chronicle.present(), rhythm->period, stop);
    // Among walls even a lone ship never comes back to its place.
    const auto leaves = [&] { return chronicle.present().family && std::ranges::any_of(ash->census(), &Tally::flies); };
    if (!ash || !(ash->disperses() || leaves())) {
        return std::nullopt;
    }
    std::uint64_t start = chronicle.age();
    while (start > 0 && fingerprintOf(ash->before(chronicle.age() - start + 1)) == past[start - 1]) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        --start;
    }
    return Fate{
        .kind = Fate::Kind::Scatters, .start = start, .population = past[start].population, .census = ash->census()};
}

std::optional<Fate> fateOfGrowing(const Chronicle& chronicle) {
    constexpr std::uint64_t youngest = 2048;
    const std::uint64_t start = chronicle.age() / 2;
    const std::optional<Rhythm> rhythm = rhythmOf(chronicle.past(), chronicle.age() - start);
    if (chronicle.age() < youngest || !rhythm || rhythm->gain <= 0 || chronicle.present().rule.grid() != Grid()) {
        return std::nullopt;
    }
    return Fate{.kind = Fate::Kind::Grows,
                .start = start,
                .population = chronicle.past()[start].population,
                .period = rhythm->period,
                .gain = static_cast<std::uint64_t>(rhythm->gain)};
}

} // namespace

Fate fateOf(const Specimen& specimen, std::uint64_t oldest, const std::stop_token& stop, EngineLimits limits) {
    StateEvolver evolver(ruleOf(specimen), limits);
    Chronicle chronicle(evolver, specimen);
    while (chronicle.age() < oldest && !stop.stop_requested()) {
        const std::uint64_t stride = std::max<std::uint64_t>(32, chronicle.age() / 8);
        chronicle.advanceTo(std::min(oldest, chronicle.age() + stride), stop);
        if (const auto& recurrence = chronicle.recurrence()) {
            return fateOfRecurring(evolver, chronicle, *recurrence, stop);
        }
        if (auto fate = fateOfScattering(evolver, chronicle, stop)) {
            return *fate;
        }
        if (auto fate = fateOfGrowing(chronicle)) {
            return *fate;
        }
    }
    return {.start = chronicle.age(), .population = chronicle.past().back().population};
}

} // namespace modori::life
