#include "core/life/analysis/chronicle.h"

#include "core/life/families/history.h"
#include "core/timeline/message.h"

namespace modori::life {
namespace {

/// SplitMix64's finaliser.
std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

std::uint64_t hashOfRow(Coordinate y) {
    return scrambled(static_cast<std::uint64_t>(y) + 0x9E3779B97F4A7C15U);
}

bool isAlikeEverywhere(const Grid& grid) {
    return grid == Grid() || grid.surface() == Grid::Surface::Torus;
}

/// What decides its future. History's walls do too, but they never change.
CellStates essenceOf(const Specimen& specimen) {
    return specimen.family == history::family() ? specimen.cells : statesOf(specimen);
}

} // namespace

Specimen Specimen::of(const AnyRule& rule, const CellStates& cells, const BigInt& generation) {
    if (rule.family == history::family() && history::wallsOf(cells).empty()) {
        return {rule.rule, cells.plane(0), generation};
    }
    return withStates(Specimen{rule.rule, {}, generation, rule.family}, cells);
}

bool Specimen::advance(StateEvolver& evolver, std::uint64_t generations, const std::stop_token& stop) {
    const auto next = evolver.advance(statesOf(*this), generation, bigOf(generations), stop);
    if (next) {
        *this = withStates(std::move(*this), *next);
        generation += bigOf(generations);
    }
    return next.has_value();
}

Fingerprint fingerprintOf(const Pattern& cells) {
    if (cells.empty()) {
        return {};
    }
    if (cells.population() > bigOf(mostCellsIdentified)) {
        throw Error(Message("A pattern of more than %1 live cells cannot be identified.", mostCellsIdentified));
    }
    const std::optional<Area> area = cells.area();
    if (!area || bigOf(area->width()) != cells.bounds()->width || bigOf(area->height()) != cells.bounds()->height) {
        throw Error(Message("A pattern more than 10^18 cells from the origin cannot be identified."));
    }
    Fingerprint print{.corner = {area->left, area->top}};
    cells.forEachLeaf(*area, [&print](Cell corner, const Leaf& leaf) {
        for (Coordinate y = corner.y - print.corner.y; const std::uint16_t row : leaf) {
            const std::uint64_t first = hashOfRow(y++) + static_cast<std::uint64_t>(corner.x - print.corner.x);
            for (unsigned bits = row; bits != 0; bits &= bits - 1) {
                print.shape += scrambled(first + std::countr_zero(bits));
                ++print.population;
            }
        }
    });
    return print;
}

Chronicle::Chronicle(StateEvolver& evolver, const Specimen& specimen)
    : evolver_(&evolver), first_(specimen), present_(specimen) {
    record({});
}

bool Chronicle::advance(const std::stop_token& stop) {
    if (!present_.advance(*evolver_, 1, stop)) {
        return false;
    }
    record(stop);
    return true;
}

void Chronicle::advanceTo(std::uint64_t oldest, const std::stop_token& stop) {
    for (bool going = true; going && !recurrence_ && age() < oldest;) {
        going = advance(stop);
    }
}

void Chronicle::record(const std::stop_token& stop) {
    const Fingerprint now = past_.emplace_back(fingerprintOf(present_.cells));
    const bool mayMove = isAlikeEverywhere(first_.rule.grid()) && first_.family != history::family();
    const std::uint64_t period = first_.rule.alternates() ? 2 : 1;
    const std::uint64_t place = hashOfRow(now.corner.y) + static_cast<std::uint64_t>(now.corner.x);
    std::uint64_t key = now.shape + (mayMove ? 0 : scrambled(place)) + (age() % period);
    const CellStates essence = essenceOf(present_);
    for (std::size_t bit = 0; essence.planeCount() > 1 && bit < essence.planeCount(); ++bit) {
        const Fingerprint plane = fingerprintOf(essence.plane(bit));
        const Cell inset =
            plane.population == 0 ? Cell{} : Cell{plane.corner.x - now.corner.x, plane.corner.y - now.corner.y};
        key = scrambled(key + plane.shape + hashOfRow(inset.y) + static_cast<std::uint64_t>(inset.x));
    }
    for (auto [match, end] = agesByKey_.equal_range(key); match != end && !recurrence_; ++match) {
        const std::uint64_t start = match->second;
        const Cell travel{now.corner.x - past_[start].corner.x, now.corner.y - past_[start].corner.y};
        // Equal fingerprints are no proof, so the earlier generation is made again.
        if (Specimen earlier = first_; earlier.advance(*evolver_, start, stop) &&
                                       essenceOf(earlier).moved(bigOf(travel.x), bigOf(travel.y)) == essence) {
            recurrence_ = Recurrence{start, age() - start, travel};
        }
    }
    agesByKey_.emplace(key, age());
}

} // namespace modori::life
