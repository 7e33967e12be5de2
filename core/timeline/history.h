#pragma once

#include "core/timeline/game.h"
#include "core/timeline/paged_vector.h"

#include <compare>
#include <limits>
#include <span>

namespace modori {

/// A node's number, in order of creation. It never changes, and a parent's is below its children's.
using NodeId = std::uint32_t;
inline constexpr NodeId rootNode = 0;

/// One moment of the tree, whichever line is active.
struct Place {
    NodeId node = rootNode;
    Step step = 0;

    auto operator<=>(const Place&) const = default;
};

/// Every move ever made in one game, as a flat tree, with one line through it active. It holds no states.
///
/// A node is one move, or one run of a simulation. A child may leave a run part of the way through, so a run is
/// never split. Where a place has several continuations, the line takes the child marked `chosen`, and with none
/// marked it goes on along the run. Marks off the line stay, which is how an old future is found again whole.
class History {
public:
    static constexpr NodeId noNode = std::numeric_limits<NodeId>::max();

    struct Node {
        Step start = 0; ///< The step at which it leaves its parent.
        Step end = 0;
        NodeId parent = noNode;
        NodeId newestChild = noNode;
        NodeId olderSibling = noNode;
        std::uint32_t moveOffset = 0;
        std::uint32_t drawOffset = 0;
        std::uint32_t drawsOnLine = 0; ///< Draws from the root up to here, its own included.
        Seat seat = Seat::First;
        bool isRun = false;
        bool chosen = false;
        bool pruned = false; ///< It keeps its number, but is no longer part of the tree, and is not saved.
    };

    /// What it takes to undo `prune`.
    struct Cutting {
        Place fork;
        NodeId leaf = rootNode;
        Step runEnd = 0; ///< Where the fork's node ended before.
    };

    /// What a new node holds. A run has a length and no notation.
    struct Entry {
        std::string_view move;
        std::span<const Draw> draws;
        Seat seat = Seat::First;
        Step runLength = 0;
    };

    explicit History(std::span<const Draw> openingDraws);

    [[nodiscard]] std::size_t size() const { return nodes_.size(); }
    [[nodiscard]] const Node& node(NodeId id) const { return nodes_[id]; }
    [[nodiscard]] std::string_view move(NodeId id) const;
    [[nodiscard]] std::span<const Draw> draws(NodeId id) const;
    [[nodiscard]] bool contains(Place place) const;

    /// The places one step on, oldest first.
    [[nodiscard]] std::vector<Place> continuations(Place from) const;

    /// The active line, from the root.
    [[nodiscard]] std::span<const NodeId> line() const { return line_; }
    [[nodiscard]] Step length() const { return nodes_[line_.back()].end; }
    [[nodiscard]] std::size_t lineIndexAt(Step step) const;
    [[nodiscard]] Place placeAt(Step step) const { return {line_[lineIndexAt(step)], step}; }
    [[nodiscard]] bool isOnLine(Place place) const { return place.step <= length() && placeAt(place.step) == place; }
    /// The step at which the active line leaves its `index`-th node.
    [[nodiscard]] Step lineEndOf(std::size_t index) const;

    /// Turns the active line, at step `from`, into one of that step's continuations.
    void follow(Step from, Place continuation);

    /// Makes the active line pass through a place.
    void lead(Place to);

    /// Removes a line's own part: from its leaf back to the last fork. Nothing when there is no other line.
    std::optional<Cutting> prune(NodeId leaf);
    /// False when the same move has been made again since, or the fork has been pruned in its turn.
    bool restore(const Cutting& cutting);

    /// Starts a new branch at step `from`. The active line then ends with it.
    void branch(Step from, const Entry& entry);

    /// Lets the active line end at a step that no run goes on from. What followed is kept as a branch.
    void endLineAt(Step step);

    /// Makes the active line run for `steps` from step `from`, along recorded runs for as far as there are any.
    void run(Step from, Step steps);

    /// Takes back the end of the line's last run, as far as `end` but never all of it, nor a step that has a branch.
    void shortenRun(Step end);

    /// Rebuilds a stored tree, a node at a time; `relink` then finds the active line.
    /// Where several continuations of a place are marked `chosen`, it takes the newest.
    NodeId graft(Place from, const Entry& entry, bool chosen);
    void relink();

private:
    void clearChoice(Place fork);
    /// Sets the nodes after the cutting's fork aside, or brings them back.
    void markPruned(const Cutting& cutting, bool pruned);
    void extendLineFrom(std::size_t index);
    [[nodiscard]] NodeId chosenChild(NodeId parent) const;

    PagedVector<Node> nodes_;
    std::string moves_;
    std::vector<Draw> draws_;
    std::vector<NodeId> line_;
};

} // namespace modori
