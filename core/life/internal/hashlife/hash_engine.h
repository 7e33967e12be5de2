#pragma once

#include "core/life/internal/hashlife/base_case.h"
#include "core/life/internal/hashlife/node_store.h"
#include "core/life/internal/hashlife/stride.h"

namespace modori::life::hashlife {

/// Gosper's HashLife, on the unbounded plane: the future of each distinct square is computed once, from the futures
/// of smaller ones, and remembered. The more a pattern repeats itself in space and time, the faster it runs.
///
/// An advance that is interrupted, or throws Error for lack of memory, leaves the cells as they were.
class HashEngine {
public:
    /// With a tree, cells and generations are those of packing.h.
    HashEngine(const Rule& rule, std::size_t memory, std::shared_ptr<const RuleTree> tree = {});

    /// Replaces the cells, and keeps what has been learnt. False when it was stopped.
    bool load(const Pattern& cells, const std::stop_token& stop = {});
    /// False when the allowance ran out. To ask again then goes on from about where it was.
    bool advance(const BigInt& generations, Parity start, const Allowance& allowance = {});
    /// Nothing when it was stopped.
    std::optional<Pattern> pattern(const std::stop_token& stop = {});

private:
    /// A square centred on the origin.
    struct Root {
        NodeId node = emptyNode;
        int level = leafLevel + 1;
    };
    static constexpr std::size_t batchSize = 32;

    /// The nodes that one level of the recursion is working on, for up to `batchSize` squares.
    struct Workspace {
        std::array<NodeId, batchSize> wholes{};
        std::array<NodeId, 9 * batchSize> ninths{};
        std::array<NodeId, 4 * batchSize> quarters{};
        std::array<NodeId*, batchSize> waiting{}; ///< Where the level above wants their futures.
    };
    class Frame;

    Root advanced(Root root, const BigInt& generations, Parity start);
    Root widened(Root root);
    Root trimmed(Root root);

    void leapAll(std::span<NodeId> nodes, int level);
    void computeLeaps(std::size_t count, int level);
    NodeId step(NodeId node, int level);
    NodeId computeStep(NodeId node, int level);
    NodeId runLeaves(const Quad& leaves, int generations, Parity start);
    NodeId middleOf(const Quad& quadrants, int level);
    void findNinths(Frame& frame);
    void joinQuarters(Frame& frame);

    void attend(std::size_t squares);
    void collectGarbage();

    BaseCase baseCase_;
    bool alternates_;
    NodeStore store_;
    Root root_;
    std::optional<Stride> stride_;
    std::uint64_t strideCount_ = 0;
    const Frame* innermost_ = nullptr;
    std::size_t sinceCheck_ = 0;
    std::vector<Workspace> workspaces_; ///< By level.
    std::array<Quad, 5 * batchSize> joined_{};
};

} // namespace modori::life::hashlife
