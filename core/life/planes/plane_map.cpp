#include "core/life/planes/plane_map.h"

#include "core/life/pattern_builder.h"

#include <algorithm>
#include <numeric>

namespace modori::life::planes {

namespace {

Word unionOf(const Word* words, std::ptrdiff_t count) {
    return std::accumulate(words, words + count, Word{0}, std::bit_or());
}

} // namespace

PlaneMap::PlaneMap(const Shape& shape, const Grid& grid) : shape_(shape), grid_(grid), board_(grid.area()) {
    nothing_.words.resize(2 * (shape_.planes + 1) * shape_.columns() * shape_.side());
}

Tile* PlaneMap::reach(Cell place) {
    if (!overlap(areaOf(place, shape_), board_)) {
        return nullptr;
    }
    const auto [entry, isNew] = tiles_.try_emplace(place);
    Tile& tile = entry->second;
    if (isNew) {
        tile.place = place;
        tile.words = nothing_.words;
        tile.seams = seamsOf(place, shape_, grid_);
        for (std::size_t direction = 0; direction < tile.around.size(); ++direction) {
            if (const auto other = tiles_.find(placeTowards(place, direction)); other != tiles_.end()) {
                tile.around[direction] = &other->second;
                other->second.around[8 - direction] = &tile;
            }
        }
        bytes_ += bytesOf(tile);
    }
    return &tile;
}

void PlaneMap::dropIfEmpty(Tile& tile) {
    const auto holdsCells = [&](std::size_t turn) {
        const Sheet sheet = sheetOf(tile, turn);
        return unionOf(sheet.words, shape_.planes * sheet.planeSize()) != 0;
    };
    if (holdsCells(0) || holdsCells(1)) {
        return;
    }
    for (std::size_t direction = 0; direction < tile.around.size(); ++direction) {
        if (Tile* other = tile.around[direction]) {
            other->around[8 - direction] = nullptr;
        }
    }
    bytes_ -= bytesOf(tile);
    tiles_.erase(Cell(tile.place));
}

std::size_t PlaneMap::bytesOf(const Tile& tile) {
    constexpr std::size_t bookkeeping = 64;
    std::size_t bytes = sizeof tile + bookkeeping + (tile.words.size() * sizeof(Word));
    for (const Seam& seam : tile.seams) {
        bytes += seam.stitches.capacity() * sizeof(Stitch);
    }
    return bytes;
}

Tile* PlaneMap::add(Cell corner, const Leaf& leaf, std::size_t plane) {
    Tile* tile = reach(placeOf(corner, shape_));
    if (tile != nullptr) {
        const Area area = areaOf(tile->place, shape_);
        const Coordinate x = corner.x - area.left;
        for (const std::ptrdiff_t into : {static_cast<std::ptrdiff_t>(plane), shape_.planes}) {
            Word* rows = sheetOf(*tile, 0).column(into, x / wordBits) + (corner.y - area.top);
            for (std::size_t y = 0; y < leaf.size(); ++y) {
                rows[y] |= Word{leaf[y]} << (x % wordBits);
            }
        }
    }
    return tile;
}

CellStates PlaneMap::cells(std::size_t turn) {
    std::vector<Pattern> planes;
    for (std::ptrdiff_t plane = 0; plane < shape_.planes; ++plane) {
        PatternCanvas canvas;
        for (auto& [place, tile] : tiles_) {
            const Area area = areaOf(place, shape_);
            for (Coordinate x = 0; x < area.width(); x += leafSide) {
                const Word* rows = sheetOf(tile, turn).column(plane, x / wordBits);
                for (Coordinate y = 0; y < area.height(); y += leafSide) {
                    Leaf leaf;
                    std::transform(rows + y, rows + y + leafSide, leaf.begin(),
                                   [x](Word row) { return static_cast<std::uint16_t>(row >> (x % wordBits)); });
                    if (leaf != Leaf{}) {
                        canvas.addLeaf({area.left + x, area.top + y}, leaf);
                    }
                }
            }
        }
        planes.push_back(canvas.finish());
    }
    return CellStates(std::move(planes));
}

void PlaneMap::gather(const Tile& tile, std::size_t turn, const Sheet& window) {
    const std::ptrdiff_t side = shape_.side();
    const std::ptrdiff_t columns = shape_.columns();
    const std::ptrdiff_t reach = shape_.reach;
    const std::ptrdiff_t planes = shape_.planes + (shape_.readsChanges ? 1 : 0);
    for (std::ptrdiff_t index = 0; index < window.columns; ++index) {
        const std::ptrdiff_t own = index - shape_.marginColumns();
        const std::ptrdiff_t across = (own >= 0 ? 1 : 0) + (own >= columns ? 1 : 0);
        const auto sourceIn = [&](std::ptrdiff_t band) {
            Tile* source = tile.around[(band * 3) + across];
            return sheetOf(source != nullptr ? *source : nothing_, turn).column(0, own + ((1 - across) * columns));
        };
        const Word* above = sourceIn(0) + side - reach;
        const Word* beside = sourceIn(1);
        const Word* below = sourceIn(2);
        for (std::ptrdiff_t plane = 0, from = 0; plane < planes; ++plane, from += columns * side) {
            Word* rows = window.column(plane, index);
            std::copy_n(beside + from, side, rows + reach);
            for (std::ptrdiff_t y = 0; y < reach; ++y) {
                rows[y] = above[from + y];
                rows[reach + side + y] = below[from + y];
            }
        }
    }
    for (const Seam& seam : tile.seams) {
        sew(seam, turn, window);
    }
}

void PlaneMap::sew(const Seam& seam, std::size_t turn, const Sheet& window) {
    const auto source = tiles_.find(seam.source);
    for (std::ptrdiff_t plane = 0; source != tiles_.end() && plane < shape_.planes + (shape_.readsChanges ? 1 : 0);
         ++plane) {
        const Word* from = sheetOf(source->second, turn).column(plane);
        Word* to = window.column(plane);
        for (const Stitch& stitch : seam.stitches) {
            to[stitch.to] |= ((from[stitch.from] >> stitch.fromBit) & (~Word{0} >> (wordBits - stitch.length)))
                             << stitch.toBit;
        }
    }
}

void PlaneMap::clip(const Sheet& next, Cell place) const {
    const Area area = areaOf(place, shape_);
    if (board_.contains({area.left, area.top}) && board_.contains({area.right, area.bottom})) {
        return;
    }
    for (std::ptrdiff_t index = 0; index < next.columns; ++index) {
        const Coordinate left = area.left + (index * wordBits);
        const Word onBoard = bitsBetween(board_.left - left, board_.right - left);
        for (std::ptrdiff_t plane = 0; plane < shape_.planes; ++plane) {
            Word* rows = next.column(plane, index);
            for (Coordinate y = area.top; y <= area.bottom; ++y) {
                rows[y - area.top] &= y >= board_.top && y <= board_.bottom ? onBoard : 0;
            }
        }
    }
}

Directions PlaneMap::commit(const Sheet& next, Tile& tile, std::size_t turn, bool keepsChanges) const {
    clip(next, tile.place);
    const Sheet cells = sheetOf(tile, turn);
    const std::ptrdiff_t size = cells.planeSize();
    Word* changes = cells.column(shape_.planes);
    if (keepsChanges) {
        std::copy_n(sheetOf(tile, 1 - turn).column(shape_.planes), size, changes);
    } else {
        std::fill_n(changes, size, 0);
    }
    for (std::ptrdiff_t plane = 0; plane < shape_.planes; ++plane) {
        const Word* from = next.column(plane);
        Word* to = cells.column(plane);
        for (std::ptrdiff_t index = 0; index < size; ++index) {
            changes[index] |= from[index] ^ to[index];
            to[index] = from[index];
        }
    }
    return directionsOf(changes);
}

Directions PlaneMap::directionsOf(const Word* changes) const {
    const std::ptrdiff_t side = shape_.side();
    const std::ptrdiff_t reach = shape_.reach;
    Directions directions = 0;
    for (std::ptrdiff_t left = 0; left < side; left += wordBits, changes += side) {
        const Word west = bitsBetween(-left, reach - 1 - left);
        const Word east = bitsBetween(side - reach - left, side - 1 - left);
        const auto sideways = [&](Word bits) {
            return ((bits & west) != 0 ? 1U : 0U) | (bits != 0 ? 2U : 0U) | ((bits & east) != 0 ? 4U : 0U);
        };
        directions |= sideways(unionOf(changes, reach)) | (sideways(unionOf(changes, side)) << 3U) |
                      (sideways(unionOf(changes + side - reach, reach)) << 6U);
    }
    return directions;
}

} // namespace modori::life::planes
