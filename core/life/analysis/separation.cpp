#include "core/life/analysis/separation.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <utility>

namespace modori::life {
namespace {

/// A live cell, by its number among those of all the generations, as one bit of a block around `centre`.
struct Presence {
    Cell centre;
    unsigned bit = 0;
    std::size_t member = 0;
};

/// The live cells around a place where nothing comes to live.
struct BarrenBlock {
    std::vector<Presence> cells;
    Parity parity = Parity::Even;
};

class Partition {
public:
    explicit Partition(std::size_t size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

    std::size_t partOf(std::size_t member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    void join(std::span<const Presence> block, std::size_t member) {
        for (const Presence& cell : block) {
            parents_[partOf(cell.member)] = partOf(member);
        }
    }

    /// Whether one part would give life here, were it not for another.
    bool isSuppressed(const BarrenBlock& block, const Rule& rule) {
        return std::ranges::any_of(block.cells, [&](const Presence& one) {
            unsigned alone = 0;
            bool shared = false;
            for (const Presence& cell : block.cells) {
                const bool isOwn = partOf(cell.member) == partOf(one.member);
                alone |= isOwn ? cell.bit : 0;
                shared = shared || !isOwn;
            }
            return shared && rule.livesNext(static_cast<Neighbourhood>(alone), block.parity);
        });
    }

    [[nodiscard]] bool isDivided(std::span<const Presence> block) {
        return std::ranges::any_of(
            block, [&](const Presence& cell) { return partOf(cell.member) != partOf(block[0].member); });
    }

private:
    std::vector<std::size_t> parents_;
};

/// In the order of their centres. The cells are numbered from `first`.
std::vector<Presence> presencesOf(const Cells& cells, std::size_t first) {
    std::vector<Presence> presences;
    for (const Cell cell : cells) {
        for (int bit = 0; bit < 9; ++bit) {
            presences.push_back({{cell.x + (bit % 3) - 1, cell.y + (bit / 3) - 1}, 1U << bit, first});
        }
        ++first;
    }
    std::ranges::sort(presences, {}, &Presence::centre);
    return presences;
}

} // namespace

std::vector<Cells> independentParts(std::span<const Cells> generations, const Rule& rule, Parity parity,
                                    const std::stop_token& stop) {
    Partition parts(std::transform_reduce(generations.begin(), generations.end(), std::size_t{0}, std::plus(),
                                          std::mem_fn(&Cells::size)));
    std::vector<BarrenBlock> contested;
    std::size_t first = 0;
    for (std::size_t age = 0; age + 1 < generations.size(); ++age) {
        if (stop.stop_requested()) {
            return {};
        }
        const std::vector<Presence> presences = presencesOf(generations[age], first);
        first += generations[age].size();
        const std::span<const Cell> next = generations[age + 1].all();
        for (auto from = presences.begin(); from != presences.end();) {
            const Cell centre = from->centre;
            const auto to = std::find_if(from, presences.end(), [&](const Presence& p) { return p.centre != centre; });
            if (const auto child = std::ranges::lower_bound(next, centre); child != next.end() && *child == centre) {
                parts.join({from, to}, first + (child - next.begin()));
            } else if (parts.isDivided({from, to})) {
                contested.push_back({{from, to}, parity});
            }
            from = to;
        }
        parity = parity == Parity::Even ? Parity::Odd : Parity::Even;
    }
    // Two parts that are joined may together be held back by a third.
    for (bool joined = true; std::exchange(joined, false);) {
        for (const BarrenBlock& block : contested) {
            if (parts.isSuppressed(block, rule)) {
                parts.join(block.cells, block.cells[0].member);
                joined = true;
            }
        }
    }
    std::map<std::size_t, std::vector<Cell>> members;
    for (const Cell cell : generations.back()) {
        members[parts.partOf(first++)].push_back(cell);
    }
    std::vector<Cells> result;
    result.reserve(members.size());
    for (auto& [part, cells] : members) {
        result.emplace_back(std::move(cells));
    }
    return result;
}

} // namespace modori::life
