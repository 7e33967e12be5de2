#include "core/life/internal/rules/notations.h"
#include "core/timeline/text.h"

#include <algorithm>

namespace modori::life::notations {
namespace {

/// One arrangement for each Hensel letter of the counts 1 to 4, with neighbours numbered clockwise from north.
/// Counts 5 to 7 use the letter of the dead neighbours.
struct Arrangement {
    char letter;
    std::string_view neighbours;
};

constexpr Arrangement arrangements[] = {
    {'c', "1"},    {'e', "0"},    {'a', "01"},   {'c', "13"},   {'e', "02"},   {'i', "04"},   {'k', "03"},
    {'n', "15"},   {'a', "012"},  {'c', "135"},  {'e', "024"},  {'i', "017"},  {'j', "016"},  {'k', "025"},
    {'n', "013"},  {'q', "015"},  {'r', "014"},  {'y', "035"},  {'a', "0123"}, {'c', "1357"}, {'e', "0246"},
    {'i', "0134"}, {'j', "0146"}, {'k', "0136"}, {'n', "0137"}, {'q', "0125"}, {'r', "0124"}, {'t', "0147"},
    {'w', "0156"}, {'y', "0135"}, {'z', "0145"}};

constexpr std::string_view lettersOfCount[] = {"",       "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry",
                                               "aceikn", "ce", ""};

/// The letter of every block whose centre is dead, or 0 where the count has none.
constexpr auto letterOfBlock = [] {
    constexpr unsigned bitOfNeighbour[] = {7, 6, 3, 0, 1, 2, 5, 8};
    std::array<char, neighbourhoodCount> letters{};
    for (const auto& [letter, neighbours] : arrangements) {
        for (int symmetry = 0; symmetry < 8; ++symmetry) {
            unsigned block = 0;
            for (const char neighbour : neighbours) {
                const int reflected = symmetry % 2 == 0 ? neighbour - '0' : 8 - (neighbour - '0');
                block |= 1U << bitOfNeighbour[(reflected + (symmetry / 2 * 2)) % 8];
            }
            letters[block] = letter;
            if (neighbours.size() < 4) {
                letters[mooreCells & ~block] = letter;
            }
        }
    }
    return letters;
}();

/// The blocks with a dead centre that have this many of the `cells` alive, in any arrangement or in one.
Rule::Table blocksWith(unsigned cells, int count, std::optional<char> letter = {}) {
    Rule::Table blocks;
    for (unsigned block = 0; block < neighbourhoodCount; ++block) {
        blocks[block] = (block & centreCell) == 0 && std::popcount(block & cells) == count &&
                        (!letter || letterOfBlock[block] == *letter);
    }
    return blocks;
}

/// Half of a spelling: "b36", "s2-a3", or either without its initial.
struct CountList {
    char initial = '\0';
    Rule::Table blocks;
};

std::optional<CountList> parseCountList(std::string_view spelling, unsigned cells) {
    CountList list;
    if (spelling.starts_with('b') || spelling.starts_with('s')) {
        list.initial = spelling.front();
        spelling.remove_prefix(1);
    }
    while (!spelling.empty()) {
        const int count = spelling.front() - '0';
        std::string_view letters = spelling.substr(1, spelling.find_first_of("0123456789", 1) - 1);
        spelling.remove_prefix(1 + letters.size());
        if (count < 0 || count > std::popcount(cells) || letters == "-" || (cells != mooreCells && !letters.empty())) {
            return std::nullopt;
        }
        const bool allBut = letters.empty() || letters.starts_with('-');
        letters.remove_prefix(letters.starts_with('-') ? 1 : 0);
        Rule::Table named;
        for (const char letter : letters) {
            if (lettersOfCount[count].find(letter) == std::string_view::npos) {
                return std::nullopt;
            }
            named |= blocksWith(cells, count, letter);
        }
        list.blocks |= allBut ? blocksWith(cells, count) & ~named : named;
    }
    return list;
}

/// The list that gives `blocks`, if any does. The caller checks that by reading it back.
std::string spellCountList(const Rule::Table& blocks, unsigned cells, bool withLetters) {
    std::string list;
    for (int count = 0; count <= std::popcount(cells); ++count) {
        if ((blocks & blocksWith(cells, count)).none()) {
            continue;
        }
        std::string present;
        std::string absent = "-";
        for (const char letter : withLetters ? lettersOfCount[count] : "") {
            ((blocks & blocksWith(cells, count, letter)).any() ? present : absent) += letter;
        }
        list += std::to_string(count);
        if (absent != "-") {
            list += present.size() <= absent.size() ? present : absent;
        }
    }
    return list;
}

} // namespace

std::optional<Rule::Table> parseCounts(std::string_view spelling) {
    constexpr std::size_t longestSpelling = 500;
    if (spelling.size() > longestSpelling) {
        return std::nullopt;
    }
    unsigned cells = mooreCells;
    if (spelling.ends_with('h') || spelling.ends_with('v')) {
        cells = spelling.ends_with('h') ? hexagonalCells : vonNeumannCells;
        spelling.remove_suffix(1);
    }
    const std::size_t slash = spelling.find_first_of("/_");
    const bool slashed = slash != std::string_view::npos;
    const std::size_t split = slashed ? slash : std::min(spelling.find_first_of("bs", 1), spelling.size());
    const auto first = parseCountList(spelling.substr(0, split), cells);
    const auto second = parseCountList(spelling.substr(slashed ? split + 1 : split), cells);
    if (!first || !second || (first->initial == second->initial && (first->initial != '\0' || !slashed))) {
        return std::nullopt;
    }
    // With no initials at all, survival comes first.
    const bool birthFirst = first->initial == 'b' || second->initial == 's';
    return (birthFirst ? first : second)->blocks | ((birthFirst ? second : first)->blocks << centreCell);
}

std::optional<std::string> spellCounts(const Rule::Table& table) {
    struct Style {
        unsigned cells;
        bool withLetters;
        std::string_view ending;
    };
    for (const Style style : {Style{mooreCells, false, ""}, Style{vonNeumannCells, false, "V"},
                              Style{hexagonalCells, false, "H"}, Style{mooreCells, true, ""}}) {
        std::string spelling = 'B' + spellCountList(table, style.cells, style.withLetters);
        spelling.append("/S").append(spellCountList(table >> centreCell, style.cells, style.withLetters));
        spelling.append(style.ending);
        if (parseCounts(text::lowered(spelling)) == table) {
            return spelling;
        }
    }
    return std::nullopt;
}

} // namespace modori::life::notations
