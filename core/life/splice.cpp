#include "core/life/splice.h"

#include "core/life/formats/state_files.h"
#include "core/life/internal/world.h"
#include "core/life/pattern_builder.h"
#include "core/timeline/text.h"

#include <algorithm>

namespace modori::life {
namespace {

/// In the order of their enumerations.
constexpr std::array<std::string_view, 4> blendWords{"or", "xor", "copy", "only"};
constexpr std::array<std::string_view, 6> symmetryWords{"c1", "c2", "c4", "d2", "d4", "d8"};

template <class Enumeration>
std::optional<Enumeration> namedBy(std::string_view word, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, word);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enumeration>(found - names.begin()));
}

std::string sourceWords(const Splice::Drawn& drawn) {
    return drawn.body;
}

// A rectangle is spelt as `erase` spells it.
std::string sourceWords(const Splice::Cut& cut) {
    const std::string erase = Game::format(Erase{cut.area});
    return (cut.advanced ? "next" : "cut") + erase.substr(erase.find(' '));
}

std::string sourceWords(const Splice::Soup& soup) {
    return "soup " + std::to_string(soup.width) + ' ' + std::to_string(soup.height) + ' ' +
           std::to_string(soup.percent) + ' ' + std::string(symmetryWords[static_cast<std::size_t>(soup.symmetry)]);
}

std::optional<decltype(Splice::source)> sourceIn(std::span<const std::string_view> words) {
    if (words.size() == 1) {
        return Splice::Drawn{std::string(words[0])};
    }
    if (words.size() != 5) {
        return std::nullopt;
    }
    if (words[0] == "soup") {
        const auto width = text::toNumber<Coordinate>(words[1]);
        const auto height = text::toNumber<Coordinate>(words[2]);
        const auto percent = text::toNumber<Coordinate>(words[3]);
        const auto symmetry = namedBy<Symmetry>(words[4], symmetryWords);
        if (width && height && percent && symmetry) {
            return Splice::Soup{*width, *height, *percent, *symmetry};
        }
    } else if (words[0] == "cut" || words[0] == "next") {
        std::string erase = "erase";
        for (const std::string_view word : words.subspan(1)) {
            erase.append(" ").append(word);
        }
        if (const auto move = Game::parse(erase)) {
            return Splice::Cut{std::get<Erase>(*move).area, words[0] == "next"};
        }
    }
    return std::nullopt;
}

/// The first of the cells that the symmetry makes alike.
Cell firstImageOf(Cell cell, const Splice::Soup& soup) {
    const auto [x, y] = cell;
    const Coordinate farX = soup.width - 1 - x;
    const Coordinate farY = soup.height - 1 - y;
    const Cell folded{std::min(x, farX), std::min(y, farY)};
    switch (soup.symmetry) {
    case Symmetry::C1: break;
    case Symmetry::C2: return std::min(cell, Cell{farX, farY});
    case Symmetry::C4: return std::min({cell, Cell{farY, x}, Cell{farX, farY}, Cell{y, farX}});
    case Symmetry::D2: return {folded.x, y};
    case Symmetry::D4: return folded;
    case Symmetry::D8: return std::min(folded, Cell{folded.y, folded.x});
    }
    return cell;
}

/// Cells in their new place, and the rectangle that `Blend::Copy` clears for them.
struct Landing {
    CellStates cells;
    std::optional<Area> place;
};

Area areaFrom(Cell corner, Coordinate width, Coordinate height) {
    return {corner.x, corner.y, corner.x + width - 1, corner.y + height - 1};
}

Landing takeFrom(State& /*state*/, const Splice::Drawn& drawn, Cell corner) {
    const CellStates cells = fromStateBody(drawn.body).moved(bigOf(corner.x), bigOf(corner.y));
    return {cells, cells.area()};
}

Landing takeFrom(State& state, const Splice::Cut& cut, Cell corner) {
    CellStates cells = statesOf(state).within(cut.area);
    state = withStates(state, statesOf(state).outside(cut.area));
    if (cut.advanced) {
        cells = state.world->evolver.advance(cells, state.generation, 1).value();
    }
    return {cells.moved(bigOf(corner.x - cut.area.left), bigOf(corner.y - cut.area.top)),
            areaFrom(corner, cut.area.width(), cut.area.height())};
}

Landing takeFrom(State& state, const Splice::Soup& soup, Cell corner) {
    const Seed seed = Random(state.salt, state.fills++).next();
    PatternCanvas canvas;
    for (Coordinate y = 0; y < soup.height; ++y) {
        for (Coordinate x = 0; x < soup.width; ++x) {
            const Cell first = firstImageOf({x, y}, soup);
            if (Random(seed, (first.y * soup.width) + first.x).below(100) < soup.percent) {
                canvas.addRun({corner.x + x, corner.y + y}, 1);
            }
        }
    }
    return {canvas.finish(), areaFrom(corner, soup.width, soup.height)};
}

/// Where the two are in the same state, the cell is left empty.
CellStates cancelling(const CellStates& ground, const CellStates& added) {
    return ground.with(added).without(added.occupied().without(added.differingFrom(ground)));
}

CellStates blended(const CellStates& ground, const Landing& landing, Blend blend) {
    switch (blend) {
    case Blend::Or: break;
    case Blend::Xor: return cancelling(ground, landing.cells);
    case Blend::Copy: return landing.place ? ground.outside(*landing.place).with(landing.cells) : ground;
    case Blend::Only: return landing.cells;
    }
    return ground.with(landing.cells);
}

} // namespace

Paste pasteOf(const Splice& splice) {
    std::string words = std::visit([](const auto& source) { return sourceWords(source); }, splice.source);
    if (splice.blend != Blend::Or) {
        words.append(" ").append(blendWords[static_cast<std::size_t>(splice.blend)]);
    }
    return {splice.corner, std::move(words)};
}

std::optional<Splice> spliceIn(const Paste& paste) {
    auto words = text::words(paste.body);
    const auto blend = words.size() > 1 ? namedBy<Blend>(words.back(), blendWords) : std::nullopt;
    if (blend) {
        words.pop_back();
    }
    auto source = sourceIn(words);
    if (!source) {
        return std::nullopt;
    }
    return Splice{paste.corner, std::move(*source), blend.value_or(Blend::Or)};
}

Message inWords(const Splice& splice) {
    const auto [x, y] = splice.corner;
    if (const auto* soup = std::get_if<Splice::Soup>(&splice.source)) {
        return Message("Fill %1 × %2 at random", soup->width, soup->height);
    }
    const auto* cut = std::get_if<Splice::Cut>(&splice.source);
    if (cut == nullptr) {
        return Message("Paste at %1, %2", x, y);
    }
    const Area& area = cut->area;
    if (splice.blend == Blend::Only) {
        return Message("Clear outside %1 × %2", area.width(), area.height());
    }
    return cut->advanced ? Message("Advance %1 × %2", area.width(), area.height())
                         : Message("Move by %1, %2", x - area.left, y - area.top);
}

State spliced(State state, const Splice& splice) {
    Landing landing =
        std::visit([&](const auto& source) { return takeFrom(state, source, splice.corner); }, splice.source);
    const Area board = state.world->grid().area();
    landing.cells = landing.cells.within(board);
    landing.place = landing.place ? overlap(*landing.place, board) : std::nullopt;
    return withStates(state, blended(statesOf(state), landing, splice.blend));
}

} // namespace modori::life
