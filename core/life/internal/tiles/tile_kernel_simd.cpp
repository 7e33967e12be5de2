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

/// Lane i of the result is lane `sources[i]` % 8 of `rows`. Only for vectors that hold every band.
HWY_INLINE Rows shuffled(Rows rows, Rows sources) {
    return hn::TableLookupLanes(rows, hn::IndicesFromVec(d, hn::And(sources, hn::Set(d, bands - 1))));
}

/// Like `load`, but each lane gets the band before its own (-1) or after it (1). At either end of the window one lane
/// gets something else, which does no harm: it spoils only the outermost row.
template <int Offset>
HWY_INLINE Rows loadFromNextBand(const Window& window, std::size_t row, std::size_t band) {
    if (hn::Lanes(d) == bands) {
        return shuffled(load(window, row, band), hn::Iota(d, bands + Offset));
    }
    return hn::LoadU(d, &window.words[(row * bands) + band] + Offset);
}

/// Each band has `Height` rows.
template <RuleCircuit::Kind Kind, std::size_t Height = margin>
HWY_INLINE void advanceOneGeneration(const RuleCircuit& circuit, Window& window) {
    // The rows next to each band are set aside, because the window is overwritten as it is read.
    HWY_ALIGN std::uint64_t rowsAbove[bands];
    HWY_ALIGN std::uint64_t rowsBelow[bands];
    for (std::size_t band = 0; band < bands; band += hn::Lanes(d)) {
        hn::Store(loadFromNextBand<-1>(window, Height - 1, band), d, &rowsAbove[band]);
        hn::Store(loadFromNextBand<1>(window, 0, band), d, &rowsBelow[band]);
    }
    for (std::size_t band = 0; band < bands; band += hn::Lanes(d)) {
        Rows above = hn::Load(d, &rowsAbove[band]);
        Rows here = load(window, 0, band);
        HWY_UNROLL(8)
        for (std::size_t row = 0; row < Height; ++row) {
            const Rows below = row + 1 < Height ? load(window, row + 1, band) : hn::Load(d, &rowsBelow[band]);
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

/// A bit for each band that has live cells.
HWY_INLINE unsigned liveBands(const Window& window) {
    unsigned live = 0;
    for (std::size_t band = 0; band < bands; band += hn::Lanes(d)) {
        Rows any = hn::Zero(d);
        HWY_UNROLL(8)
        for (std::size_t row = 0; row < margin; ++row) {
            any = hn::Or(any, load(window, row, band));
        }
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(d, hn::Not(hn::Eq(any, hn::Zero(d))), bits.data());
        live |= unsigned{bits[0]} << band;
    }
    return live;
}

/// For a window whose cells stay inside the four bands from `first` on, counted round and round. Those are recut into
/// eight bands of half the height, which fill half as many vectors. Only for vectors that hold every band.
template <RuleCircuit::Kind Kind>
HWY_INLINE void advanceHalf(const Stride& stride, std::size_t first, Window& window) {
    constexpr std::size_t height = margin / 2;
    const Rows wholeOfHalf = hn::Add(hn::ShiftRight<1>(hn::Iota(d, 0)), hn::Set(d, first));
    HWY_UNROLL(4)
    for (std::size_t row = 0; row < height; ++row) {
        const Rows upper = shuffled(load(window, row, 0), wholeOfHalf);
        const Rows lower = shuffled(load(window, row + height, 0), wholeOfHalf);
        store(hn::OddEven(lower, upper), window, row, 0);
    }
    for (int generation = 0; generation < stride.generations; ++generation) {
        advanceOneGeneration<Kind, height>(*stride.circuits[generation % 2], window);
    }
    const Rows fromFirst = hn::And(hn::Sub(hn::Iota(d, 0), hn::Set(d, first)), hn::Set(d, bands - 1));
    const auto untouched = hn::TestBit(fromFirst, hn::Set(d, bands / 2));
    const Rows upperHalf = hn::ShiftLeft<1>(fromFirst);
    const Rows lowerHalf = hn::Add(upperHalf, hn::Set(d, 1));
    HWY_UNROLL(4)
    for (std::size_t row = 0; row < height; ++row) {
        const Rows halves = load(window, row, 0);
        store(hn::IfThenZeroElse(untouched, shuffled(halves, upperHalf)), window, row, 0);
        store(hn::IfThenZeroElse(untouched, shuffled(halves, lowerHalf)), window, row + height, 0);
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
    if (const unsigned live = liveBands(window); live != 0) {
        // Cells spread by at most a band in a stride. So a lone glider, which lies in two bands, stays within four.
        const std::size_t top = std::countr_zero(live);
        if (hn::Lanes(d) == bands && (live >> top) <= 0b11U) {
            advanceHalf<Kind>(stride, top + bands - 1, window);
        } else {
            for (int generation = 0; generation < stride.generations; ++generation) {
                advanceOneGeneration<Kind>(*stride.circuits[generation % 2], window);
            }
        }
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
