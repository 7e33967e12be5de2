#include "core/life/internal/hashlife/hash_engine.h"

#include "core/life/internal/hashlife/conversion.h"

#include <algorithm>
#include <utility>

namespace modori::life::hashlife {
namespace {

constexpr int baseLevel = leafLevel + 1;
constexpr std::uint32_t framesBetweenChecks = 128;

/// The four overlapping 2x2 blocks of a 3x3 grid.
std::array<Quad, 4> blocksOf(const std::array<NodeId, 9>& grid) {
    return {{{grid[0], grid[1], grid[3], grid[4]},
             {grid[1], grid[2], grid[4], grid[5]},
             {grid[3], grid[4], grid[6], grid[7]},
             {grid[4], grid[5], grid[7], grid[8]}}};
}

/// The squares that lie across the seams between four others: north, west, middle, east and south.
std::array<Quad, 5> seamsOf(const Quad& nw, const Quad& ne, const Quad& sw, const Quad& se) {
    return {{{nw[1], ne[0], nw[3], ne[2]},
             {nw[2], nw[3], sw[0], sw[1]},
             {nw[3], ne[2], sw[1], se[0]},
             {ne[2], ne[3], se[0], se[1]},
             {sw[1], se[0], sw[3], se[2]}}};
}

} // namespace

/// The nodes that one level of the recursion is working on. The collector finds them by the chain of frames.
class HashEngine::Frame {
public:
    Frame(HashEngine& engine, NodeId square)
        : whole(square), engine_(engine), outer_(std::exchange(engine.innermost_, this)) {}
    ~Frame() { engine_.innermost_ = outer_; }
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;

    [[nodiscard]] const Frame* outer() const { return outer_; }

    NodeId whole;
    std::array<NodeId, 9> ninths{};
    Quad quarters{};

private:
    HashEngine& engine_;
    const Frame* outer_;
};

HashEngine::HashEngine(const Rule& rule, std::size_t memory)
    : baseCase_(rule), alternates_(rule.alternates()), store_(memory) {}

bool HashEngine::load(const Pattern& cells, const std::stop_token& stop) try {
    store_.workWithin({stop});
    std::optional<NodeId> root = copyIn(cells, store_);
    if (!root) {
        root_ = {};
        store_.collect({});
        root = copyIn(cells, store_);
    }
    if (!root) {
        NodeStore::refuseAsTooLarge();
    }
    root_ = {*root, cells.level()};
    return true;
} catch (const Interrupted&) {
    return false;
}

bool HashEngine::advance(const BigInt& generations, Parity start, const Allowance& allowance) try {
    store_.workWithin(allowance);
    if (alternates_ && start == Parity::Odd && generations > 0) {
        // Remembered leaps all begin on an even generation.
        root_ = advanced(advanced(root_, 1, Parity::Odd), generations - 1, Parity::Even);
    } else {
        root_ = advanced(root_, generations, Parity::Even);
    }
    return true;
} catch (const Interrupted&) {
    return false;
}

std::optional<Pattern> HashEngine::pattern(const std::stop_token& stop) try {
    store_.workWithin({stop});
    return copyOut(store_, root_.node, root_.level);
} catch (const Interrupted&) {
    return std::nullopt;
}

HashEngine::Root HashEngine::advanced(Root root, const BigInt& generations, Parity start) {
    if (generations == 0 || root.node == emptyNode) {
        return root;
    }
    if (!stride_ || stride_->generations() != generations || stride_->start() != start) {
        stride_.emplace(generations, start, ++strideCount_);
    }
    // Only the middle of the root comes out, and that must hold the cells even if they spread at the speed of light.
    const int level = std::max(root.level + 2, static_cast<int>(mpz_sizeinbase(generations.get_mpz_t(), 2)) + 3);
    while (root.level < level) {
        root = widened(root);
    }
    return trimmed({step(root.node, level), level - 1});
}

HashEngine::Root HashEngine::widened(Root root) {
    const auto [nw, ne, sw, se] = store_.quadrants(root.node);
    const std::array<Quad, 4> corners{{{0, 0, 0, nw}, {0, 0, ne, 0}, {0, sw, 0, 0}, {se, 0, 0, 0}}};
    return {store_.join(store_.joinAll(corners)), root.level + 1};
}

HashEngine::Root HashEngine::trimmed(Root root) {
    for (; root.level > baseLevel; --root.level) {
        const Quad& quadrants = store_.quadrants(root.node);
        for (std::size_t corner = 0; corner < 4; ++corner) {
            Quad margin = store_.quadrants(quadrants[corner]);
            margin[3 - corner] = emptyNode;
            if (margin != Quad{}) {
                return root;
            }
        }
        root.node = middleOf(quadrants, root.level);
    }
    return root;
}

/// The middle of a square after 2^(level-2) generations.
inline NodeId HashEngine::leap(NodeId node, int level) {
    Square& square = store_.square(node);
    if (square.leapt == unknownNode) {
        square.leapt = level == baseLevel ? runLeaves(square.quadrants, BaseCase::mostGenerations, Parity::Even)
                                          : computeLeap(node, level);
    }
    return square.leapt;
}

/// Replaces each square by its leap. Most are known already, and are picked out without a branch to mispredict.
template <std::size_t count>
inline void HashEngine::leapAll(std::array<NodeId, count>& nodes, int level) {
    unsigned pending = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const NodeId known = store_.square(nodes[i]).leapt;
        pending |= static_cast<unsigned>(known == unknownNode) << i;
        nodes[i] = known == unknownNode ? nodes[i] : known;
    }
    for (; pending != 0; pending &= pending - 1) {
        NodeId& node = nodes[std::countr_zero(pending)];
        node = leap(node, level);
    }
}

// Nine overlapping squares of half the size leap halfway. Their middles make four squares, which leap the rest.
NodeId HashEngine::computeLeap(NodeId node, int level) {
    Frame frame(*this, node);
    attend();
    frame.ninths = ninthsOf(store_.quadrants(node));
    leapAll(frame.ninths, level - 1);
    frame.quarters = store_.joinAll(blocksOf(frame.ninths));
    leapAll(frame.quarters, level - 1);
    return store_.join(frame.quarters);
}

/// The middle of a square after its level's share of the stride, which is not zero.
NodeId HashEngine::step(NodeId node, int level) {
    Square& square = store_.square(node);
    const std::uint64_t key = stride_->keyAt(level);
    if (node != emptyNode && square.stepKey != key) {
        square.stepped = level == baseLevel ? runLeaves(square.quadrants, stride_->baseShare(), stride_->start())
                                            : computeStep(node, level);
        square.stepKey = key;
    }
    return square.stepped;
}

// As in a leap, but the first half is taken only if the stride has that bit, and the second half takes the lower bits.
// So any number of generations needs a single pass, and shares its leaps with every other number.
NodeId HashEngine::computeStep(NodeId node, int level) {
    Frame frame(*this, node);
    attend();
    const Quad& quadrants = store_.quadrants(node);
    if (stride_->leapsBelow(level)) {
        frame.ninths = ninthsOf(quadrants);
        leapAll(frame.ninths, level - 1);
    } else {
        const Quad& nw = store_.quadrants(quadrants[0]);
        const Quad& ne = store_.quadrants(quadrants[1]);
        const Quad& sw = store_.quadrants(quadrants[2]);
        const Quad& se = store_.quadrants(quadrants[3]);
        const auto [north, west, middle, east, south] = seamsOf(nw, ne, sw, se);
        const std::array<Quad, 9> ninths{nw, north, ne, west, middle, east, sw, south, se};
        std::ranges::transform(ninths, frame.ninths.begin(),
                               [&](const Quad& ninth) { return middleOf(ninth, level - 1); });
    }

    const std::array<Quad, 4> blocks = blocksOf(frame.ninths);
    if (stride_->restsAt(level - 1)) {
        std::ranges::transform(blocks, frame.quarters.begin(),
                               [&](const Quad& block) { return middleOf(block, level - 1); });
    } else {
        frame.quarters = store_.joinAll(blocks);
        for (NodeId& quarter : frame.quarters) {
            quarter = step(quarter, level - 1);
        }
    }
    return store_.join(frame.quarters);
}

NodeId HashEngine::runLeaves(const Quad& leaves, int generations, Parity start) {
    const auto [nw, ne, sw, se] = leaves;
    return store_.add(
        baseCase_.run({&store_.leaf(nw), &store_.leaf(ne), &store_.leaf(sw), &store_.leaf(se)}, generations, start));
}

/// The middle, as it is now, of the square of `level` that has these quadrants.
NodeId HashEngine::middleOf(const Quad& quadrants, int level) {
    const auto [nw, ne, sw, se] = quadrants;
    if ((nw | ne | sw | se) == emptyNode) {
        return emptyNode;
    }
    if (level == baseLevel) {
        return runLeaves(quadrants, 0, Parity::Even);
    }
    return store_.join(
        {store_.quadrants(nw)[3], store_.quadrants(ne)[2], store_.quadrants(sw)[1], store_.quadrants(se)[0]});
}

/// The quadrants and the five squares between them, in reading order.
inline std::array<NodeId, 9> HashEngine::ninthsOf(const Quad& quadrants) {
    const auto [nw, ne, sw, se] = quadrants;
    const auto [north, west, middle, east, south] =
        store_.joinAll(seamsOf(store_.quadrants(nw), store_.quadrants(ne), store_.quadrants(sw), store_.quadrants(se)));
    return {nw, north, ne, west, middle, east, sw, south, se};
}

/// Answers a stop and keeps to the budget. It is called only where every node in use is in a frame.
inline void HashEngine::attend() {
    if (++frameCount_ % framesBetweenChecks == 0) {
        store_.allowance().require();
    }
    if (store_.full()) {
        collectGarbage();
    }
}

void HashEngine::collectGarbage() {
    std::vector<NodeId> roots{root_.node};
    for (const Frame* frame = innermost_; frame != nullptr; frame = frame->outer()) {
        roots.push_back(frame->whole);
        roots.insert(roots.end(), frame->ninths.begin(), frame->ninths.end());
        roots.insert(roots.end(), frame->quarters.begin(), frame->quarters.end());
    }
    store_.collect(roots);
}

} // namespace modori::life::hashlife
