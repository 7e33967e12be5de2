#include "core/life/internal/hashlife/hash_engine.h"

#include "core/life/internal/hashlife/conversion.h"

#include <algorithm>
#include <utility>

namespace modori::life::hashlife {
namespace {

constexpr int baseLevel = leafLevel + 1;
constexpr std::size_t squaresBetweenChecks = 128;

/// The four overlapping 2x2 blocks of a 3x3 grid.
std::array<Quad, 4> blocksOf(const NodeId* grid) {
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

/// The part of a level's workspace that is in use. The collector finds the nodes by the chain of frames.
class HashEngine::Frame {
public:
    Frame(HashEngine& engine, Workspace& room, std::size_t count)
        : wholes(room.wholes.data(), count), ninths(room.ninths.data(), 0), quarters(room.quarters.data(), 0),
          engine_(engine), outer_(std::exchange(engine.innermost_, this)) {}
    ~Frame() { engine_.innermost_ = outer_; }
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;

    [[nodiscard]] const Frame* outer() const { return outer_; }

    std::span<NodeId> wholes;
    std::span<NodeId> ninths;   ///< Empty until they have been found.
    std::span<NodeId> quarters; ///< Likewise.

private:
    HashEngine& engine_;
    const Frame* outer_;
};

HashEngine::HashEngine(const Rule& rule, std::size_t memory, std::shared_ptr<const RuleTree> tree)
    : baseCase_(rule, std::move(tree)), alternates_(rule.alternates()), store_(memory) {}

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
    workspaces_.resize(std::max<std::size_t>(workspaces_.size(), level + 1));
    return trimmed({step(root.node, level), level - 1});
}

HashEngine::Root HashEngine::widened(Root root) {
    const auto [nw, ne, sw, se] = store_.quadrants(root.node);
    const std::array<Quad, 4> corners{{{0, 0, 0, nw}, {0, 0, ne, 0}, {0, sw, 0, 0}, {se, 0, 0, 0}}};
    Quad quadrants{};
    store_.joinAll(corners, quadrants.data());
    return {store_.join(quadrants), root.level + 1};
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

/// Replaces each square by its middle after 2^(level-2) generations. Most of those are known already. The rest are
/// computed in batches: the time goes in waiting for memory, and squares that go through each stage together share it.
void HashEngine::leapAll(std::span<NodeId> nodes, int level) {
    Workspace& room = workspaces_[level];
    for (auto node = nodes.begin(); node != nodes.end();) {
        std::size_t waiting = 0;
        for (; node != nodes.end() && waiting < batchSize; ++node) { // No branch on what is known could be predicted.
            const NodeId known = store_.square(*node).leapt;
            room.waiting[waiting] = &*node;
            waiting += known == unknownNode ? 1 : 0;
            *node = known == unknownNode ? *node : known;
        }
        std::size_t count = 0;
        for (const NodeId* place : std::span(room.waiting).first(waiting)) {
            room.wholes[count] = *place;
            count +=
                std::find(room.wholes.data(), room.wholes.data() + count, *place) == room.wholes.data() + count ? 1 : 0;
        }
        if (count > 0) {
            computeLeaps(count, level);
        }
        for (NodeId* place : std::span(room.waiting).first(waiting)) {
            *place = store_.square(*place).leapt;
        }
    }
}

// Nine overlapping squares of half the size leap halfway. Their middles make four squares, which leap the rest.
void HashEngine::computeLeaps(std::size_t count, int level) {
    Frame frame(*this, workspaces_[level], count);
    for (const NodeId whole : frame.wholes) {
        std::ranges::for_each(store_.quadrants(whole), [this](NodeId quadrant) { store_.prefetch(quadrant); });
    }
    if (level == baseLevel) {
        for (const NodeId whole : frame.wholes) {
            store_.square(whole).leapt = runLeaves(store_.quadrants(whole), BaseCase::mostGenerations, Parity::Even);
        }
        return;
    }
    attend(count);
    findNinths(frame);
    leapAll(frame.ninths, level - 1);
    joinQuarters(frame);
    leapAll(frame.quarters, level - 1);
    std::memcpy(joined_.data(), frame.quarters.data(), frame.quarters.size_bytes());
    store_.joinAll(std::span(joined_).first(count), frame.ninths.data());
    for (std::size_t index = 0; index < count; ++index) {
        store_.square(frame.wholes[index]).leapt = frame.ninths[index];
    }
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
    Frame frame(*this, workspaces_[level], 1);
    frame.wholes[0] = node;
    attend(1);
    const Quad& quadrants = store_.quadrants(node);
    if (stride_->leapsBelow(level)) {
        findNinths(frame);
        leapAll(frame.ninths, level - 1);
    } else {
        const Quad& nw = store_.quadrants(quadrants[0]);
        const Quad& ne = store_.quadrants(quadrants[1]);
        const Quad& sw = store_.quadrants(quadrants[2]);
        const Quad& se = store_.quadrants(quadrants[3]);
        const auto [north, west, middle, east, south] = seamsOf(nw, ne, sw, se);
        const std::array<Quad, 9> ninths{nw, north, ne, west, middle, east, sw, south, se};
        frame.ninths = {frame.ninths.data(), ninths.size()};
        std::ranges::transform(ninths, frame.ninths.begin(),
                               [&](const Quad& ninth) { return middleOf(ninth, level - 1); });
    }

    Quad quarters{};
    if (stride_->restsAt(level - 1)) {
        std::ranges::transform(blocksOf(frame.ninths.data()), quarters.begin(),
                               [&](const Quad& block) { return middleOf(block, level - 1); });
    } else {
        joinQuarters(frame);
        for (NodeId& quarter : frame.quarters) {
            quarter = step(quarter, level - 1);
        }
        std::ranges::copy(frame.quarters, quarters.begin());
    }
    return store_.join(quarters);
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

/// Of each whole: the quadrants and the five squares between them, in reading order.
inline void HashEngine::findNinths(Frame& frame) {
    const std::size_t count = frame.wholes.size();
    for (std::size_t index = 0; index < count; ++index) {
        const auto [nw, ne, sw, se] = store_.quadrants(frame.wholes[index]);
        std::ranges::copy(
            seamsOf(store_.quadrants(nw), store_.quadrants(ne), store_.quadrants(sw), store_.quadrants(se)),
            &joined_[5 * index]);
    }
    frame.ninths = {frame.ninths.data(), 9 * count};
    store_.joinAll(std::span(joined_).first(5 * count), frame.ninths.data());
    // From the last, so that none is written over before it is read.
    for (std::size_t index = count; index-- > 0;) {
        const auto [nw, ne, sw, se] = store_.quadrants(frame.wholes[index]);
        const NodeId* seams = &frame.ninths[5 * index];
        std::ranges::copy(std::array{nw, seams[0], ne, seams[1], seams[2], seams[3], sw, seams[4], se},
                          &frame.ninths[9 * index]);
    }
}

inline void HashEngine::joinQuarters(Frame& frame) {
    const std::size_t count = frame.wholes.size();
    for (std::size_t index = 0; index < count; ++index) {
        std::ranges::copy(blocksOf(&frame.ninths[9 * index]), &joined_[4 * index]);
    }
    frame.quarters = {frame.quarters.data(), 4 * count};
    store_.joinAll(std::span(joined_).first(4 * count), frame.quarters.data());
}

/// Answers a stop and keeps to the budget. It is called only where every node in use is in a frame.
inline void HashEngine::attend(std::size_t squares) {
    sinceCheck_ += squares;
    if (sinceCheck_ >= squaresBetweenChecks) {
        sinceCheck_ = 0;
        store_.allowance().require();
    }
    if (store_.full()) {
        collectGarbage();
    }
}

void HashEngine::collectGarbage() {
    std::vector<NodeId> roots{root_.node};
    for (const Frame* frame = innermost_; frame != nullptr; frame = frame->outer()) {
        roots.insert(roots.end(), frame->wholes.begin(), frame->wholes.end());
        roots.insert(roots.end(), frame->ninths.begin(), frame->ninths.end());
        roots.insert(roots.end(), frame->quarters.begin(), frame->quarters.end());
    }
    store_.collect(roots);
}

} // namespace modori::life::hashlife
