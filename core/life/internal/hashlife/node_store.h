#pragma once

#include "core/life/internal/hashlife/allowance.h"
#include "core/life/internal/hashlife/node.h"
#include "core/timeline/internal/pages.h"

#include <hwy/cache_control.h>

#include <bit>
#include <cstring>

namespace modori::life::hashlife {

/// Holds each distinct square once. Nodes never move, so references to them last until they are collected.
///
/// The index is an open hash table of 32-bit slots, at most half full. A slot has an id in its low bits and the top
/// of that node's hash in the rest, so a search seldom reads any node but the one it is looking for.
class NodeStore {
public:
    explicit NodeStore(std::size_t memory);

    /// Call before adding nodes. From then on anything that takes long throws Interrupted when the allowance ends.
    void workWithin(Allowance allowance);
    [[nodiscard]] const Allowance& allowance() const { return allowance_; }

    [[nodiscard]] Square& square(NodeId id) { return at(id).square; }
    [[nodiscard]] const Quad& quadrants(NodeId id) const { return at(id).square.quadrants; }
    [[nodiscard]] const Leaf& leaf(NodeId id) const { return at(id).leaf; }

    NodeId add(const Leaf& leaf);
    NodeId join(const Quad& quadrants) { return join(quadrants, hashOf(quadrants)); }

    /// Joins several at once, so that they wait for memory together: first for their slots, and then for their nodes.
    void joinAll(std::span<const Quad> quads, NodeId* ids) {
        for (std::size_t i = 0; i < quads.size(); ++i) {
            ids[i] = hashOf(quads[i]);
            hwy::Prefetch(&slots_[ids[i] & mask_]);
        }
        for (std::size_t i = 0; i < quads.size(); ++i) {
            const std::uint32_t slot = slots_[ids[i] & mask_];
            prefetch(((slot ^ ids[i]) & ~mask_) == 0 ? slot & mask_ : slots_[(ids[i] + 1) & mask_] & mask_);
        }
        for (std::size_t i = 0; i < quads.size(); ++i) {
            ids[i] = join(quads[i], ids[i]);
        }
    }

    void prefetch(NodeId id) const { hwy::Prefetch(&at(id)); }

    [[nodiscard]] std::size_t placeCount() const { return uses_.size(); }
    /// The budget is spent. Adding still works: it is for the caller to collect at a moment when it knows its roots.
    [[nodiscard]] bool full() const { return size_ >= capacity_; }
    /// Frees the nodes that the roots do not need. Throws Error when those that they need leave no room to work in.
    void collect(std::span<const NodeId> roots);
    [[noreturn]] static void refuseAsTooLarge();

private:
    enum class Use : std::uint8_t { Free, Square, Leaf };
    class Marks;

    static constexpr std::size_t chunkNodes = hugePageBytes / sizeof(Node);

    static std::uint64_t mixed(std::uint64_t low, std::uint64_t high) {
        const std::uint64_t sum = low * 0x9E37'79B9'7F4A'7C15U + high * 0xC2B2'AE3D'27D4'EB4FU;
        return (sum ^ (sum >> 32U)) * 0xD6E8'FEB8'6659'FD93U;
    }
    static std::uint32_t hashOf(const Quad& quadrants) {
        const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(quadrants);
        return static_cast<std::uint32_t>(mixed(words[0], words[1]) >> 32U);
    }
    static std::uint32_t hashOf(const Leaf& leaf);

    [[nodiscard]] Node& at(NodeId id) const { return chunks_[placeOf(id) / chunkNodes][placeOf(id) % chunkNodes]; }

    NodeId join(const Quad& wanted, std::uint32_t hash) {
        if ((wanted[0] | wanted[1] | wanted[2] | wanted[3]) == emptyNode) {
            return emptyNode;
        }
        return findOrAdd(hash, Use::Square, wanted, [&](Node& node) { node.square = {wanted, unknownNode, 0, 0}; });
    }

    /// `key` is what the node begins with.
    template <class Key, class Fill>
    NodeId findOrAdd(std::uint32_t hash, Use use, const Key& key, const Fill& fill) {
        const std::uint32_t kind = use == Use::Leaf ? 1 : 0;
        const std::uint32_t signature = (hash & ~mask_) | kind;
        std::uint32_t position = hash & mask_;
        for (; slots_[position] != 0; position = (position + 1) & mask_) {
            const std::uint32_t slot = slots_[position];
            if ((slot & (~mask_ | 1U)) == signature && std::memcmp(&at(slot & mask_), &key, sizeof key) == 0) {
                return slot & mask_;
            }
        }
        const NodeId id = (claimPlace(use) * 2) | kind;
        fill(at(id));
        slots_[position] = signature | id;
        if (size_ > mask_ / 2) {
            growIndex();
        }
        return id;
    }

    std::uint32_t claimPlace(Use use) {
        while (nextPlace_ < uses_.size() && uses_[nextPlace_] != Use::Free) {
            ++nextPlace_;
        }
        if (nextPlace_ == uses_.size()) {
            addPlaces();
        }
        uses_[nextPlace_] = use;
        ++size_;
        return nextPlace_++;
    }

    void addPlaces();
    void growIndex();
    void replaceIndex(std::size_t slotCount);
    void finishIndex();
    void forgetFreedResults(Square& square) const;

    std::size_t memory_;
    std::size_t capacity_;
    Allowance allowance_;

    std::vector<Pages<Node>> chunks_;
    std::vector<Use> uses_;       ///< By place.
    std::uint32_t nextPlace_ = 1; ///< No place before it is free.
    std::size_t size_ = 1;

    Pages<std::uint32_t> slots_;
    std::uint32_t mask_ = 0;
    std::size_t unindexed_ = 0;     ///< The places below this have yet to be entered in the index.
    bool resultsMayDangle_ = false; ///< In those places.
};

} // namespace modori::life::hashlife
