#include "core/hachihachi/multiplier.h"

#include <numeric>

namespace modori::hachihachi {

Multiplier Multiplier::next(CardSet field, const RuleSet& rules) const {
    std::vector<int> fresh;
    for (const Card bright : field& cards::brights) {
        fresh.push_back(bright == cards::rainMan || bright == cards::phoenix ? 4 : 2);
    }
    if (rules.stackMultipliers) {
        return {std::accumulate(fresh.begin(), fresh.end(), 1, std::multiplies())};
    }
    std::ranges::sort(fresh, std::greater());
    // One that was carried goes before any new one, however large.
    std::vector<int> queue = carried;
    queue.insert(queue.end(), fresh.begin(), fresh.end());
    if (queue.empty()) {
        return {};
    }
    std::sort(queue.begin() + 1, queue.end(), std::greater());
    return {queue.front(), {queue.begin() + 1, queue.end()}};
}

} // namespace modori::hachihachi
