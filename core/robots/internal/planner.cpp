#include "core/robots/internal/planner.h"

namespace modori::robots {
namespace {

struct Candidate {
    std::size_t robots = 0;
    std::uint64_t fingerprint = 0; ///< Finds repeats, and scatters the choice among equals.
    std::size_t index = 0;

    auto operator<=>(const Candidate&) const = default;
};

std::uint64_t fingerprintOf(const Field& field) {
    std::uint64_t print = 0;
    const auto mix = [&print](Cell cell) {
        print = (print * 0x9E3779B97F4A7C15U) + (cell.x * longestSide) + cell.y + 1;
    };
    mix(field.player());
    std::ranges::for_each(field.robots(), mix);
    std::ranges::for_each(field.fastRobots(), mix);
    std::ranges::for_each(field.scrap(), mix);
    return Random(print).next();
}

std::vector<Field> successorsOf(const std::vector<Field>& beam, Effort& effort) {
    constexpr std::size_t overhead = 20;
    std::vector<Field> successors;
    for (const Field& field : beam) {
        for (const Move step : allSteps) {
            if (isSafeStep(field, step)) {
                successors.push_back(afterStep(field, step));
                effort.pieces -= static_cast<std::int64_t>(overhead + field.robots().size() + field.scrap().size());
            }
        }
    }
    return successors;
}

/// Without repeats, and best first.
std::vector<Candidate> ranked(const std::vector<Field>& fields) {
    std::vector<Candidate> candidates;
    candidates.reserve(fields.size());
    for (const Field& field : fields) {
        candidates.push_back({field.robots().size(), fingerprintOf(field), candidates.size()});
    }
    std::ranges::sort(candidates);
    candidates.erase(std::ranges::unique(candidates, {}, &Candidate::fingerprint).begin(), candidates.end());
    return candidates;
}

} // namespace

Plan planFrom(const Field& start, std::size_t width, Effort& effort) {
    Plan plan{start};
    std::vector<Field> beam{start};
    for (int turns = 1; !beam.empty() && !plan.end.cleared(); ++turns) {
        if (effort.spent()) {
            plan.exhaustive = false;
            break;
        }
        std::vector<Field> successors = successorsOf(beam, effort);
        const std::vector<Candidate> candidates = ranked(successors);
        // Of equals the later is better, because robots that have closed in leave more cells to teleport to.
        if (!candidates.empty() && candidates.front().robots <= plan.end.robots().size()) {
            plan.end = successors[candidates.front().index];
            plan.turns = turns;
        }
        beam.clear();
        for (const Candidate& candidate : candidates) {
            if (beam.size() == width) {
                plan.exhaustive = false;
                break;
            }
            if (!isCornered(successors[candidate.index])) {
                beam.push_back(std::move(successors[candidate.index]));
            }
        }
    }
    return plan;
}

} // namespace modori::robots
