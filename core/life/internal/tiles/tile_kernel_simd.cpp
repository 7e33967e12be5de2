#include "core/life/internal/tiles/tile_kernel.h"

#include <algorithm>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/internal/tiles/tile_kernel_simd.cpp"
#include <hwy/foreach_target.h>
#include "core/life/internal/rule_kernel-inl.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace modori::life::HWY_NAMESPACE {
namespace {

using namespace tiles;

/// A lane to a band. With AVX-512 a whole window is 8 vectors; narrower ones take a few bands at a time.
using Bands = hn::CappedTag<std::uint64_t, bands>;
using Rows = hn::Vec<Bands>;
constexpr Bands d;

constexpr Window nothing;

HWY_INLINE Rows load(const Window& window, std::size_t row, std::size_t band) {
    return hn::Load(d, &window.words[(row * bands) + band]);
}

HWY_INLINE void store(Rows rows, Window& window, std::size_t row, std::size_t band) {
    hn::Store(rows, d, &window.words[(row * bands) + band]);
}

/// Fills a tile's window from its own cells and those around it.
HWY_INLINE void gather(const Tile& tile, std::size_t now, Window& window) {
    std::array<const Window*, directions> from{};
    for (std::size_t direction = 0; direction < directions; ++direction) {
        const Tile* source = tile.around[direction];
        from[direction] = source != nullptr ? &source->cells[now] : &nothing;
    }
    for (std::size_t band = 0; band < bands; band += hn::Lanes(d)) {
        const auto isTop = hn::Eq(hn::Iota(d, band), hn::Zero(d));
        const auto isBottom = hn::Eq(hn::Iota(d, band), hn::Set(d, bands - 1));
        HWY_UNROLL(8)
        for (std::size_t row = 0; row < margin; ++row) {
            const auto column = [&](std::size_t x) HWY_ATTR {
                const Rows above = hn::Set(d, from[x]->words[(row * bands) + bands - 2]);
                const Rows below = hn::Set(d, from[x + 6]->words[(row * bands) + 1]);
                return hn::IfThenElse(isTop, above, hn::IfThenElse(isBottom, below, load(*from[x + 3], row, band)));
            };
            store(hn::Or3(hn::ShiftRight<side>(column(0)), column(1), hn::ShiftLeft<side>(column(2))), window, row,
                  band);
        }
    }
}

/// Like `load`, but each lane gets the band before its own (-1) or after it (1). At either end of the window one lane
/// gets something else, which does no harm: it spoils only the outermost row.
template <int Offset>
HWY_INLINE Rows loadFromNextBand(const Window& window, std::size_t row, std::size_t band) {
    if (hn::Lanes(d) == bands) {
        const Rows lanes = hn::And(hn::Iota(d, bands + Offset), hn::Set(d, bands - 1));
        return hn::TableLookupLanes(load(window, row, band), hn::IndicesFromVec(d, lanes));
    }
    return hn::LoadU(d, &window.words[(row * bands) + band] + Offset);
}

template <RuleCircuit::Kind Kind>
HWY_INLINE void advanceOneGeneration(const RuleCircuit& circuit, Window& window) {
    // The rows next to each band are set aside, because the window is overwritten as it is read.
    HWY_ALIGN std::uint64_t rowsAbove[bands];
    HWY_ALIGN std::uint64_t rowsBelow[bands];
    for (std::size_t band = 0; band < bands; band += hn::Lanes(d)) {
        hn::Store(loadFromNextBand<-1>(window, margin - 1, band), d, &rowsAbove[band]);
        hn::Store(loadFromNextBand<1>(window, 0, band), d, &rowsBelow[band]);
    }
    for (std::size_t band = 0; band < bands; band += hn::Lanes(d)) {
        Rows above = hn::Load(d, &rowsAbove[band]);
        Rows here = load(window, 0, band);
        HWY_UNROLL(8)
        for (std::size_t row = 0; row < margin; ++row) {
            const Rows below = row + 1 < margin ? load(window, row + 1, band) : hn::Load(d, &rowsBelow[band]);
            store(nextCells<Kind>(d, circuit,                                               //
                                  hn::ShiftLeft<1>(above), above, hn::ShiftRight<1>(above), //
                                  hn::ShiftLeft<1>(here), here, hn::ShiftRight<1>(here),    //
                                  hn::ShiftLeft<1>(below), below, hn::ShiftRight<1>(below)),
                  window, row, band);
            above = here;
            here = below;
        }
    }
}

HWY_INLINE void keepOnly(const Window& kept, Window& window) {
    for (std::size_t band = 0; band < bands; band += hn::Lanes(d)) {
        HWY_UNROLL(8)
        for (std::size_t row = 0; row < margin; ++row) {
            store(hn::And(load(window, row, band), load(kept, row, band)), window, row, band);
        }
    }
}

/// Writes the window without its margins over `cells`, and says who can see what that changed.
HWY_INLINE Reach commit(const Window& window, Window& cells) {
    alignas(64) static constexpr std::array<std::uint64_t, bands> own{0,          ownColumns, ownColumns, ownColumns,
                                                                      ownColumns, ownColumns, ownColumns, 0};
    alignas(64) std::array<std::uint64_t, bands> changedColumns{};
    for (std::size_t band = 0; band < bands; band += hn::Lanes(d)) {
        Rows changed = hn::Zero(d);
        HWY_UNROLL(8)
        for (std::size_t row = 0; row < margin; ++row) {
            const Rows next = hn::And(load(window, row, band), hn::Load(d, &own[band]));
            changed = hn::Or(changed, hn::Xor(next, load(cells, row, band)));
            store(next, cells, row, band);
        }
        hn::Store(changed, d, &changedColumns[band]);
    }
    return reachOf(changedColumns);
}

template <RuleCircuit::Kind Kind>
HWY_INLINE Reach advanceInnerTile(const Stride& stride, Tile& tile) {
    Window window;
    gather(tile, stride.now, window);
    for (int generation = 0; generation < stride.generations; ++generation) {
        advanceOneGeneration<Kind>(*stride.circuits[generation % 2], window);
    }
    return commit(window, tile.cells[1 - stride.now]);
}

template <RuleCircuit::Kind Kind>
HWY_NOINLINE Reach advanceRimTile(const Stride& stride, Tile& tile) {
    const Rim& rim = *tile.rim;
    Window window;
    gather(tile, stride.now, window);
    stride.map.paste(rim, stride.now, window);
    for (int generation = 0; generation < stride.generations; ++generation) {
        advanceOneGeneration<Kind>(*stride.circuits[generation % 2], window);
        // Beyond a dead edge nothing may be born. Beyond a joined one the cells live on until the stride ends.
        if (rim.patches.empty() || generation + 1 == stride.generations) {
            keepOnly(rim.onBoard, window);
        }
    }
    return commit(window, tile.cells[1 - stride.now]);
}

template <RuleCircuit::Kind Kind>
void advanceEach(const Stride& stride, std::span<Tile* const> tiles, std::span<Reach> changes) {
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        Tile& tile = *tiles[index];
        changes[index] = tile.rim ? advanceRimTile<Kind>(stride, tile) : advanceInnerTile<Kind>(stride, tile);
    }
}

void advanceTilesOnTarget(const Stride& stride, std::span<Tile* const> tiles, std::span<Reach> changes) {
    using enum RuleCircuit::Kind;
    switch (std::max(stride.circuits[0]->kind(), stride.circuits[1]->kind())) {
    case Conway: advanceEach<Conway>(stride, tiles, changes); break;
    case Totalistic: advanceEach<Totalistic>(stride, tiles, changes); break;
    case Diagram: advanceEach<Diagram>(stride, tiles, changes); break;
    }
}

} // namespace
} // namespace modori::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace modori::life {

HWY_EXPORT(advanceTilesOnTarget);

void tiles::advanceTiles(const Stride& stride, std::span<Tile* const> tiles, std::span<Reach> changes) {
    HWY_DYNAMIC_DISPATCH(advanceTilesOnTarget)(stride, tiles, changes);
}

} // namespace modori::life
#endif
