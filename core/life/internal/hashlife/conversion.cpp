#include "core/life/internal/hashlife/conversion.h"

#include "core/life/pattern_builder.h"

namespace modori::life::hashlife {
namespace {

constexpr std::size_t copiesBetweenChecks = 4096;

class InwardCopy {
public:
    InwardCopy(const Pattern& pattern, NodeStore& store)
        : store_(store), leaves_(pattern.leaves()), branches_(pattern.branches()),
          leafIds_(leaves_.size(), unknownNode), branchIds_(branches_.size(), unknownNode) {}

    /// Gives up, with a meaningless answer, once the store is full.
    NodeId copy(NodeIndex index, int level) {
        if (index == 0 || store_.full()) {
            return emptyNode;
        }
        NodeId& id = (level == leafLevel ? leafIds_ : branchIds_)[index];
        if (id != unknownNode) {
            return id;
        }
        if (++count_ % copiesBetweenChecks == 0) {
            store_.allowance().require();
        }
        if (level == leafLevel) {
            return id = store_.add(leaves_[index]);
        }
        Quad quadrants = branches_[index].quadrants;
        for (NodeId& quadrant : quadrants) {
            quadrant = copy(quadrant, level - 1);
        }
        return id = store_.join(quadrants);
    }

private:
    NodeStore& store_;
    std::span<const Leaf> leaves_;
    std::span<const Branch> branches_;
    std::vector<NodeId> leafIds_;
    std::vector<NodeId> branchIds_;
    std::size_t count_ = 0;
};

class OutwardCopy {
public:
    explicit OutwardCopy(const NodeStore& store) : store_(store), pages_(store.placeCount() / pageSize + 1) {}

    NodeIndex copy(NodeId id, int level) {
        if (id == emptyNode) {
            return 0;
        }
        NodeIndex& index = copyOf(id);
        if (index != 0) {
            return index;
        }
        if (++count_ % copiesBetweenChecks == 0) {
            store_.allowance().require();
        }
        if (isLeaf(id)) {
            return index = builder_.addLeaf(store_.leaf(id));
        }
        Quadrants quadrants = store_.quadrants(id);
        for (NodeIndex& quadrant : quadrants) {
            quadrant = copy(quadrant, level - 1);
        }
        return index = builder_.addBranch(level, quadrants);
    }

    Pattern finish(NodeId root, int level) && {
        const NodeIndex index = copy(root, level);
        return std::move(builder_).finish(index, level);
    }

private:
    // A pattern is usually a small part of the store, so the table of copies is made only where it is used.
    static constexpr std::size_t pageSize = 512;
    using Page = std::array<NodeIndex, pageSize>;

    NodeIndex& copyOf(NodeId id) {
        std::unique_ptr<Page>& page = pages_[placeOf(id) / pageSize];
        if (!page) {
            page = std::make_unique<Page>();
        }
        return (*page)[placeOf(id) % pageSize];
    }

    const NodeStore& store_;
    std::vector<std::unique_ptr<Page>> pages_;
    PatternBuilder builder_;
    std::size_t count_ = 0;
};

} // namespace

std::optional<NodeId> copyIn(const Pattern& pattern, NodeStore& store) {
    const NodeId root = InwardCopy(pattern, store).copy(pattern.root(), pattern.level());
    return store.full() ? std::nullopt : std::optional(root);
}

Pattern copyOut(const NodeStore& store, NodeId root, int level) {
    return OutwardCopy(store).finish(root, level);
}

} // namespace modori::life::hashlife
