#include "core/life/internal/hashlife/node_store.h"

#include "core/timeline/message.h"

#include <algorithm>

namespace modori::life::hashlife {
namespace {

/// The node, two to four slots of the index, its use and its mark.
constexpr std::size_t bytesPerNode = sizeof(Node) + 4 * sizeof(std::uint32_t) + 2;
/// Well within what a NodeId can name.
constexpr std::size_t mostNodes = std::size_t{1} << 29U;
constexpr std::size_t firstSlotCount = 4096;
constexpr std::size_t placesAtOnce = 1024;
constexpr std::size_t nodesBetweenChecks = 4096;

} // namespace

/// The nodes that a collection keeps.
class NodeStore::Marks {
public:
    explicit Marks(const NodeStore& store) : store_(store), uses_(store.uses_.size()) { uses_[0] = Use::Square; }

    /// Marks a node and all that it is made of.
    void keep(NodeId id) {
        Use& use = uses_[placeOf(id)];
        if (use != Use::Free) {
            return;
        }
        if (++count_ % nodesBetweenChecks == 0) {
            store_.allowance_.require();
        }
        use = isLeaf(id) ? Use::Leaf : Use::Square;
        if (!isLeaf(id)) {
            squares_.push_back(id);
            for (const NodeId quadrant : store_.quadrants(id)) {
                keep(quadrant);
            }
        }
    }

    /// Marks the futures of the marked squares, then the futures of those, until about `most` nodes are marked.
    void keepResults(std::size_t most) {
        for (std::size_t next = 0; next < squares_.size() && count_ < most; ++next) {
            if (next % nodesBetweenChecks == 0) {
                store_.allowance_.require();
            }
            const Square& square = store_.at(squares_[next]).square;
            keep(square.leapt == unknownNode ? emptyNode : square.leapt);
            keep(square.stepped);
        }
    }

    [[nodiscard]] std::size_t count() const { return count_; }
    std::vector<Use> uses() && { return std::move(uses_); }

private:
    const NodeStore& store_;
    std::vector<Use> uses_;
    std::vector<NodeId> squares_;
    std::size_t count_ = 1;
};

NodeStore::NodeStore(std::size_t memory) : memory_(memory), capacity_(std::min(memory / bytesPerNode, mostNodes)) {
    addPlaces();
    uses_[placeOf(emptyNode)] = Use::Square;
    replaceIndex(firstSlotCount);
}

void NodeStore::workWithin(Allowance allowance) {
    allowance_ = std::move(allowance);
    if (size_ > mask_ / 2) {
        growIndex();
    }
    finishIndex();
}

// A product carries each bit only upwards, so every word is also folded down before the next joins it.
std::uint32_t NodeStore::hashOf(const Leaf& leaf) {
    const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(leaf);
    const auto folded = [&](std::size_t i) { return words[i] ^ (words[i] >> 29U); };
    return static_cast<std::uint32_t>((mixed(folded(0), folded(1)) + 3 * mixed(folded(2), folded(3))) >> 32U);
}

NodeId NodeStore::add(const Leaf& leaf) {
    if (leaf == Leaf{}) {
        return emptyNode;
    }
    return findOrAdd(hashOf(leaf), Use::Leaf, leaf, [&](Node& node) { node.leaf = leaf; });
}

void NodeStore::addPlaces() {
    if (uses_.size() == chunks_.size() * chunkNodes) {
        chunks_.push_back(allocatePages<Node>(chunkNodes, chunks_.empty() ? PageSize::Ordinary : PageSize::Huge));
    }
    uses_.resize(uses_.size() + placesAtOnce);
}

void NodeStore::growIndex() {
    // While the index is small, the time to fill it again matters more than its size.
    const std::size_t slotCount = std::size_t{mask_} + 1;
    const bool small = slotCount * sizeof(std::uint32_t) <= std::min(hugePageBytes, memory_ / 64);
    replaceIndex(slotCount * (small ? 4 : 2));
    finishIndex();
}

void NodeStore::replaceIndex(std::size_t slotCount) {
    slots_ = allocatePages<std::uint32_t>(slotCount, PageSize::Huge);
    mask_ = static_cast<std::uint32_t>(slotCount - 1);
    unindexed_ = uses_.size();
}

// A large index takes long to fill, so this can be interrupted between batches, and goes on from there next time.
void NodeStore::finishIndex() {
    struct Entry {
        NodeId id;
        std::uint32_t hash;
    };
    std::array<Entry, 64> batch{};
    static_assert(placesAtOnce % batch.size() == 0);

    for (; unindexed_ > 0; unindexed_ -= batch.size()) {
        if (unindexed_ % nodesBetweenChecks == 0) {
            allowance_.require();
        }
        std::size_t count = 0;
        for (std::size_t place = std::max<std::size_t>(unindexed_ - batch.size(), 1); place < unindexed_; ++place) {
            if (uses_[place] == Use::Free) {
                continue;
            }
            const auto id = static_cast<NodeId>(place * 2 + (uses_[place] == Use::Leaf ? 1 : 0));
            if (resultsMayDangle_ && !isLeaf(id)) {
                forgetFreedResults(square(id));
            }
            const std::uint32_t hash = isLeaf(id) ? hashOf(leaf(id)) : hashOf(quadrants(id));
            hwy::Prefetch(&slots_[hash & mask_]);
            batch[count++] = {id, hash};
        }
        for (const auto [id, hash] : std::span(batch).first(count)) {
            std::uint32_t position = hash & mask_;
            while (slots_[position] != 0) {
                position = (position + 1) & mask_;
            }
            slots_[position] = (hash & ~mask_) | id;
        }
    }
    resultsMayDangle_ = false;
}

void NodeStore::forgetFreedResults(Square& square) const {
    if (square.leapt != unknownNode && uses_[placeOf(square.leapt)] == Use::Free) {
        square.leapt = unknownNode;
    }
    if (uses_[placeOf(square.stepped)] == Use::Free) {
        square.stepped = emptyNode;
        square.stepKey = 0;
    }
}

void NodeStore::collect(std::span<const NodeId> roots) {
    Marks marks(*this);
    for (const NodeId root : roots) {
        marks.keep(root);
    }
    if (marks.count() > capacity_ - capacity_ / 8) {
        refuseAsTooLarge();
    }
    marks.keepResults(capacity_ / 2);

    replaceIndex(std::size_t{mask_} + 1);
    size_ = marks.count();
    uses_ = std::move(marks).uses();
    nextPlace_ = 1;
    resultsMayDangle_ = true;
    finishIndex();
}

void NodeStore::refuseAsTooLarge() {
    throw Error(Message("The pattern has grown too large for the memory that Life may use."));
}

} // namespace modori::life::hashlife
