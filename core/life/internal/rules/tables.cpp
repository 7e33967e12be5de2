#include "core/life/internal/rules/notations.h"
#include "core/timeline/text.h"

namespace modori::life::notations {
namespace {

constexpr std::string_view base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t bitsPerCharacter = 6;
constexpr unsigned mapNeighbourhoods[] = {vonNeumannCells, hexagonalCells, mooreCells};

/// A MAP has an entry for each state of the centre and the `cells`, counted in reading order.
std::size_t mapEntryOf(unsigned block, unsigned cells) {
    std::size_t entry = 0;
    for (unsigned bit = 1U << 8U; bit != 0; bit >>= 1U) {
        if (((cells | centreCell) & bit) != 0) {
            entry = (entry * 2) + ((block & bit) != 0 ? 1 : 0);
        }
    }
    return entry;
}

std::size_t mapLengthOf(unsigned cells) {
    return ((std::size_t{2} << std::popcount(cells)) + bitsPerCharacter - 1) / bitsPerCharacter;
}

std::size_t maskOfEntry(std::size_t entry) {
    return std::size_t{1} << (bitsPerCharacter - 1 - (entry % bitsPerCharacter));
}

/// Of the three cells above the centre.
constexpr unsigned topRowShift = 6;

} // namespace

std::optional<Rule::Table> parseMap(std::string_view spelling) {
    if (text::lowered(spelling.substr(0, 3)) != "map") {
        return std::nullopt;
    }
    spelling.remove_prefix(3);
    spelling.remove_suffix(spelling.ends_with("==") ? 2 : 0);
    for (const unsigned cells : mapNeighbourhoods) {
        if (spelling.size() == mapLengthOf(cells) && spelling.find_first_not_of(base64) == std::string_view::npos) {
            Rule::Table table;
            for (unsigned block = 0; block < neighbourhoodCount; ++block) {
                const std::size_t entry = mapEntryOf(block, cells);
                table[block] = (base64.find(spelling[entry / bitsPerCharacter]) & maskOfEntry(entry)) != 0;
            }
            return table;
        }
    }
    return std::nullopt;
}

std::string spellMap(const Rule::Table& table) {
    std::string spelling;
    // Golly's algorithms differ on the order of a hexagonal table, but agree on the full one.
    for (const unsigned cells : {vonNeumannCells, mooreCells}) {
        std::vector<std::size_t> values(mapLengthOf(cells));
        for (unsigned block = 0; block < neighbourhoodCount; ++block) {
            const std::size_t entry = mapEntryOf(block, cells);
            values[entry / bitsPerCharacter] |= table[block] ? maskOfEntry(entry) : 0;
        }
        spelling = "MAP";
        for (const std::size_t value : values) {
            spelling += base64[value];
        }
        if (parseMap(spelling) == table) {
            break;
        }
    }
    return spelling;
}

std::optional<Rule::Table> parseWolfram(std::string_view spelling) {
    const auto number = spelling.starts_with('w') ? text::toNumber<unsigned>(spelling.substr(1)) : std::nullopt;
    if (!number || *number > 254 || *number % 2 != 0) {
        return std::nullopt;
    }
    Rule::Table table;
    for (unsigned block = 0; block < neighbourhoodCount; ++block) {
        table[block] = (block & centreCell) != 0 || ((*number >> (block >> topRowShift)) & 1U) != 0;
    }
    return table;
}

std::optional<std::string> spellWolfram(const Rule::Table& table) {
    unsigned number = 0;
    for (unsigned topRow = 0; topRow < 8; ++topRow) {
        number |= table[topRow << topRowShift] ? 1U << topRow : 0;
    }
    const std::string digits = std::to_string(number);
    return parseWolfram('w' + digits) == table ? std::optional('W' + digits) : std::nullopt;
}

} // namespace modori::life::notations
