#include "core/timeline/history.h"

#include <algorithm>

namespace modori {

History::History(std::span<const Draw> openingDraws)
    : draws_(openingDraws.begin(), openingDraws.end()), line_{rootNode} {
    nodes_.append({.drawsOnLine = static_cast<std::uint32_t>(openingDraws.size()), .chosen = true});
}

std::string_view History::move(NodeId id) const {
    const std::size_t end = id + 1 < nodes_.size() ? nodes_[id + 1].moveOffset : moves_.size();
    return std::string_view(moves_).substr(nodes_[id].moveOffset, end - nodes_[id].moveOffset);
}

std::span<const Draw> History::draws(NodeId id) const {
    const std::size_t end = id + 1 < nodes_.size() ? nodes_[id + 1].drawOffset : draws_.size();
    return std::span(draws_).subspan(nodes_[id].drawOffset, end - nodes_[id].drawOffset);
}

bool History::contains(Place place) const {
    if (place.node >= nodes_.size() || nodes_[place.node].pruned) {
        return false;
    }
    const Node& holder = nodes_[place.node];
    return place.step == holder.end || (place.step > holder.start && place.step < holder.end);
}

std::vector<Place> History::continuations(Place from) const {
    std::vector<Place> found;
    for (NodeId child = nodes_[from.node].newestChild; child != noNode; child = nodes_[child].olderSibling) {
        if (nodes_[child].start == from.step) {
            found.push_back({child, from.step + 1});
        }
    }
    if (from.step < nodes_[from.node].end) {
        found.push_back({from.node, from.step + 1});
    }
    std::ranges::reverse(found);
    return found;
}

std::size_t History::lineIndexAt(Step step) const {
    const auto later =
        std::partition_point(line_.begin() + 1, line_.end(), [&](NodeId id) { return nodes_[id].start < step; });
    return static_cast<std::size_t>(later - line_.begin()) - 1;
}

Step History::lineEndOf(std::size_t index) const {
    return index + 1 < line_.size() ? nodes_[line_[index + 1]].start : length();
}

void History::follow(Step from, Place continuation) {
    if (from < length() && placeAt(from + 1) == continuation) {
        return;
    }
    const std::size_t index = lineIndexAt(from);
    clearChoice({line_[index], from});
    nodes_.edit(continuation.node).chosen = true;
    extendLineFrom(index);
}

void History::lead(Place to) {
    // From the goal upwards: in each node the line must go on as far as it is needed there, and then turn off.
    for (NodeId next = noNode;;) {
        for (NodeId child = nodes_[to.node].newestChild; child != noNode; child = nodes_[child].olderSibling) {
            const bool inTheWay = nodes_[child].start < to.step || (next != noNode && nodes_[child].start == to.step);
            if (inTheWay && nodes_[child].chosen != (child == next)) {
                nodes_.edit(child).chosen = child == next;
            }
        }
        if (to.node == rootNode) {
            break;
        }
        next = to.node;
        to = {nodes_[next].parent, nodes_[next].start};
    }
    relink();
}

std::optional<History::Cutting> History::prune(NodeId leaf) {
    for (NodeId node = leaf, below = noNode; node != noNode; below = std::exchange(node, nodes_[node].parent)) {
        const Step leavesAt = below == noNode ? nodes_[node].end : nodes_[below].start;
        std::optional<Step> fork = leavesAt < nodes_[node].end ? std::optional(leavesAt) : std::nullopt;
        for (NodeId child = nodes_[node].newestChild; child != noNode; child = nodes_[child].olderSibling) {
            fork = child == below ? fork : std::max(fork.value_or(0), std::min(nodes_[child].start, leavesAt));
        }
        if (fork) {
            const Cutting cutting{{node, *fork}, leaf, nodes_[node].end};
            markPruned(cutting, true);
            if (leavesAt == nodes_[node].end) {
                nodes_.edit(node).end = *fork;
            }
            const std::vector<Place> onward = continuations(cutting.fork);
            if (std::ranges::none_of(onward,
                                     [&](Place next) { return next.node == node || nodes_[next.node].chosen; })) {
                nodes_.edit(onward.back().node).chosen = true;
            }
            relink();
            return cutting;
        }
    }
    return std::nullopt;
}

bool History::restore(const Cutting& cutting) {
    const auto [node, fork] = cutting.fork;
    NodeId first = cutting.leaf;
    while (first != node && nodes_[first].parent != node) {
        first = nodes_[first].parent;
    }
    const bool lengthens = first == node || nodes_[first].start > fork;
    const auto repeats = [&](Place next) {
        return lengthens ? nodes_[next.node].isRun : move(next.node) == move(first);
    };
    if (!contains(cutting.fork) || std::ranges::any_of(continuations(cutting.fork), repeats)) {
        return false;
    }
    if (lengthens) {
        nodes_.edit(node).end = cutting.runEnd;
    }
    markPruned(cutting, false);
    relink();
    return true;
}

void History::markPruned(const Cutting& cutting, bool pruned) {
    NodeId first = noNode;
    for (NodeId id = cutting.leaf; id != cutting.fork.node; id = nodes_[id].parent) {
        nodes_.edit(first = id).pruned = pruned;
    }
    if (first == noNode) {
        return;
    }
    // Siblings are listed newest first.
    NodeId* link = &nodes_.edit(cutting.fork.node).newestChild;
    while (*link != noNode && *link > first) {
        link = &nodes_.edit(*link).olderSibling;
    }
    Node& head = nodes_.edit(first);
    head.chosen = head.start > cutting.fork.step; // Then it is the only way on from the end of its run.
    if (pruned) {
        *link = head.olderSibling;
    } else {
        head.olderSibling = std::exchange(*link, first);
    }
}

void History::branch(Step from, const Entry& entry) {
    const std::size_t index = lineIndexAt(from);
    clearChoice({line_[index], from});
    graft({line_[index], from}, entry, true);
    extendLineFrom(index);
}

void History::endLineAt(Step step) {
    const std::size_t index = lineIndexAt(step);
    clearChoice({line_[index], step});
    extendLineFrom(index);
}

void History::run(Step from, Step steps) {
    const Step goal = from + steps;
    for (Step step = from; step < goal;) {
        const std::size_t index = lineIndexAt(step);
        const NodeId here = line_[index];
        const auto onward = continuations({here, step});
        const auto recorded = std::ranges::find_if(onward, [&](Place next) { return nodes_[next.node].isRun; });
        if (recorded != onward.end()) {
            follow(step, *recorded);
            step = lineEndOf(lineIndexAt(step + 1));
        } else if (nodes_[here].isRun && onward.empty()) {
            nodes_.edit(here).end = step = goal;
        } else {
            branch(step, {.move = {}, .draws = {}, .runLength = goal - step});
            step = goal;
        }
    }
}

void History::shortenRun(Step end) {
    Node& last = nodes_.edit(line_.back());
    end = std::max(end, last.start + 1);
    for (NodeId child = last.newestChild; child != noNode; child = nodes_[child].olderSibling) {
        end = std::max(end, nodes_[child].start + 1);
    }
    last.end = std::min(last.end, end);
}

NodeId History::graft(Place from, const Entry& entry, bool chosen) {
    const auto id = static_cast<NodeId>(nodes_.size());
    nodes_.append({
        .start = from.step,
        .end = from.step + std::max<Step>(entry.runLength, 1),
        .parent = from.node,
        .olderSibling = nodes_[from.node].newestChild,
        .moveOffset = static_cast<std::uint32_t>(moves_.size()),
        .drawOffset = static_cast<std::uint32_t>(draws_.size()),
        .drawsOnLine = nodes_[from.node].drawsOnLine + static_cast<std::uint32_t>(entry.draws.size()),
        .seat = entry.seat,
        .isRun = entry.runLength > 0,
        .chosen = chosen,
    });
    nodes_.edit(from.node).newestChild = id;
    moves_ += entry.move;
    draws_.insert(draws_.end(), entry.draws.begin(), entry.draws.end());
    return id;
}

void History::relink() {
    extendLineFrom(0);
}

void History::clearChoice(Place fork) {
    for (NodeId child = nodes_[fork.node].newestChild; child != noNode; child = nodes_[child].olderSibling) {
        if (nodes_[child].start == fork.step) {
            nodes_.edit(child).chosen = false;
        }
    }
}

void History::extendLineFrom(std::size_t index) {
    line_.resize(index + 1);
    for (NodeId next = chosenChild(line_.back()); next != noNode; next = chosenChild(next)) {
        line_.push_back(next);
    }
}

NodeId History::chosenChild(NodeId parent) const {
    NodeId earliest = noNode;
    for (NodeId child = nodes_[parent].newestChild; child != noNode; child = nodes_[child].olderSibling) {
        if (nodes_[child].chosen && (earliest == noNode || nodes_[child].start < nodes_[earliest].start)) {
            earliest = child;
        }
    }
    return earliest;
}

} // namespace modori
