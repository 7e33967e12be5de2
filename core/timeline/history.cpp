#include "core/timeline/history.h"

#include <algorithm>

namespace modori {

History::History(std::span<const Draw> openingDraws)
    : nodes_{Node{.drawsOnLine = static_cast<std::uint32_t>(openingDraws.size()), .chosen = true}},
      draws_(openingDraws.begin(), openingDraws.end()), line_{rootNode} {}

std::string_view History::move(NodeId id) const {
    const std::size_t end = id + 1 < nodes_.size() ? nodes_[id + 1].moveOffset : moves_.size();
    return std::string_view(moves_).substr(nodes_[id].moveOffset, end - nodes_[id].moveOffset);
}

std::span<const Draw> History::draws(NodeId id) const {
    const std::size_t end = id + 1 < nodes_.size() ? nodes_[id + 1].drawOffset : draws_.size();
    return std::span(draws_).subspan(nodes_[id].drawOffset, end - nodes_[id].drawOffset);
}

bool History::contains(Place place) const {
    if (place.node >= nodes_.size()) {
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
    nodes_[continuation.node].chosen = true;
    extendLineFrom(index);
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
            nodes_[here].end = step = goal;
        } else {
            branch(step, {.move = {}, .draws = {}, .runLength = goal - step});
            step = goal;
        }
    }
}

void History::shortenRun(Step end) {
    Node& last = nodes_[line_.back()];
    end = std::max(end, last.start + 1);
    for (NodeId child = last.newestChild; child != noNode; child = nodes_[child].olderSibling) {
        end = std::max(end, nodes_[child].start + 1);
    }
    last.end = std::min(last.end, end);
}

NodeId History::graft(Place from, const Entry& entry, bool chosen) {
    const auto id = static_cast<NodeId>(nodes_.size());
    nodes_.push_back({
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
    nodes_[from.node].newestChild = id;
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
            nodes_[child].chosen = false;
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
