#include "core/hanafuda/yaku.h"

#include <numeric>

namespace modori::hanafuda {

int mostTakenOf(CardSet wanted, int turns) {
    std::array<int, monthCount> perMonth{};
    for (const Card card : wanted) {
        ++perMonth[static_cast<std::size_t>(monthOf(card))];
    }
    std::ranges::sort(perMonth, std::greater());
    return std::accumulate(perMonth.begin(), perMonth.begin() + std::min(monthCount, 2 * turns), 0);
}

Message describeNeed(int needed, int missing, CardSet wanted) {
    const int held = needed - missing;
    if (wanted.size() > 2 || held == 0) {
        return Message("%1 of %2", held, needed);
    }
    const Message first = mentionOf(*wanted.begin());
    if (wanted.size() == 1) {
        return Message("%1 of %2, needs %3", held, needed, first);
    }
    const Message second = mentionOf(*std::next(wanted.begin()));
    if (first.text() == second.text()) {
        return missing == 1 ? Message("%1 of %2, needs %3", held, needed, first)
                            : Message("%1 of %2, needs %3, both cards", held, needed, first);
    }
    return missing == 1 ? Message("%1 of %2, needs %3 or %4", held, needed, first, second)
                        : Message("%1 of %2, needs %3 and %4", held, needed, first, second);
}

} // namespace modori::hanafuda
