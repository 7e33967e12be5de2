#include "core/life/analysis/chronicle.h"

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

} // namespace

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

Chronicle::Chronicle(Evolver& evolver, const Specimen& specimen)
    : evolver_(&evolver), first_(specimen), present_(specimen) {
    record({});
}

bool Chronicle::advance(const std::stop_token& stop) {
    std::optional<Pattern> next = evolver_->advance(present_.cells, present_.generation, 1, stop);
    if (!next) {
        return false;
    }
    present_.cells = std::move(*next);
    ++present_.generation;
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
    const bool mayMove = isAlikeEverywhere(first_.rule.grid());
    const std::uint64_t period = first_.rule.alternates() ? 2 : 1;
    const std::uint64_t place = hashOfRow(now.corner.y) + static_cast<std::uint64_t>(now.corner.x);
    const std::uint64_t key = now.shape + (mayMove ? 0 : scrambled(place)) + (age() % period);
    for (auto [match, end] = agesByKey_.equal_range(key); match != end && !recurrence_; ++match) {
        const std::uint64_t start = match->second;
        const Cell travel{now.corner.x - past_[start].corner.x, now.corner.y - past_[start].corner.y};
        // Equal fingerprints are no proof, so the earlier generation is made again.
        const auto earlier = evolver_->advance(first_.cells, first_.generation, bigOf(start), stop);
        if (earlier && earlier->moved(bigOf(travel.x), bigOf(travel.y)).cells() == present_.cells.cells()) {
            recurrence_ = Recurrence{start, age() - start, travel};
        }
    }
    agesByKey_.emplace(key, age());
}

} // namespace modori::life
