#include "core/life/rule.h"

#include "core/timeline/message.h"
#include "core/timeline/text.h"

#include <algorithm>

namespace modori::life {
namespace {

/// A set of neighbour counts, 0 to 8.
using Counts = std::bitset<9>;

struct Totals {
    Counts birth;
    Counts survival;
};

/// Half of a spelling: "b36", "s23", or bare digits.
struct CountList {
    char letter = '\0';
    Counts counts;
};

std::optional<CountList> parseCountList(std::string_view spelling) {
    CountList list;
    if (spelling.starts_with('b') || spelling.starts_with('s')) {
        list.letter = spelling.front();
        spelling.remove_prefix(1);
    }
    for (const char digit : spelling) {
        if (digit < '0' || digit > '8') {
            return std::nullopt;
        }
        list.counts.set(digit - '0');
    }
    return list;
}

std::optional<Totals> parseTotals(std::string_view spelling) {
    const std::size_t slash = spelling.find('/');
    const bool slashed = slash != std::string_view::npos;
    const std::size_t split = slashed ? slash : std::min(spelling.find_first_of("bs", 1), spelling.size());
    const auto first = parseCountList(spelling.substr(0, split));
    const auto second = parseCountList(spelling.substr(slashed ? split + 1 : split));
    if (!first || !second || (first->letter == second->letter && (first->letter != '\0' || !slashed))) {
        return std::nullopt;
    }
    // With no letters at all, survival comes first.
    const bool birthFirst = first->letter == 'b' || second->letter == 's';
    return birthFirst ? Totals{first->counts, second->counts} : Totals{second->counts, first->counts};
}

/// Names the family of a rule that is spelt well but cannot be played, so that it is not taken for a slip.
Message whyNotPlayable(std::string_view lowered, const Message& quoted) {
    if (lowered.starts_with("map")) {
        return Message("%1 is a MAP rule, which this version cannot play.", quoted);
    }
    if (!lowered.empty() && parseTotals(lowered.substr(0, lowered.size() - 1))) {
        if (lowered.ends_with('h')) {
            return Message("%1 is a hexagonal rule, which this version cannot play.", quoted);
        }
        if (lowered.ends_with('v')) {
            return Message("%1 is a von Neumann rule, which this version cannot play.", quoted);
        }
    }
    if (const std::size_t last = lowered.rfind('/');
        lowered.find('/') != last && parseTotals(lowered.substr(0, last))) {
        return Message("%1 has more than two states, and only two can be played.", quoted);
    }
    std::string withoutLetters(lowered);
    std::erase_if(withoutLetters,
                  [](char c) { return std::string_view("aceijknqrtwyz-_").find(c) != std::string_view::npos; });
    if (lowered.find_first_of("1234567") != std::string_view::npos && parseTotals(withoutLetters)) {
        return Message("%1 has Hensel letters, which this version cannot play.", quoted);
    }
    return Message("%1 is not a rule. A rule lists the neighbour counts, 0 to 8, for birth and for survival, "
                   "as in B3/S23.",
                   quoted);
}

std::string spellCounts(Counts counts) {
    std::string digits;
    for (std::size_t count = 0; count < counts.size(); ++count) {
        digits += counts[count] ? std::to_string(count) : "";
    }
    return digits;
}

} // namespace

Rule Rule::conway() {
    return parse("B3/S23");
}

Rule Rule::parse(std::string_view spelling) {
    const std::size_t colon = spelling.find(':');
    const std::string transitions = text::lowered(spelling.substr(0, colon));
    const auto totals = parseTotals(transitions);
    if (!totals) {
        throw Error(whyNotPlayable(transitions, Message::quoted(spelling)));
    }
    if (totals->birth[0]) {
        throw Error(Message("%1 has B0, a birth with no neighbours, which this version cannot play.",
                            Message::quoted(spelling)));
    }
    Rule rule;
    for (std::size_t index = 0; index < neighbourhoodCount; ++index) {
        const auto block = static_cast<Neighbourhood>(index);
        rule.tables_[0][index] = rule.tables_[1][index] =
            (centreLives(block) ? totals->survival : totals->birth)[liveNeighbours(block)];
    }
    if (colon != std::string_view::npos) {
        rule.grid_ = Grid::parse(spelling.substr(colon + 1));
    }
    return rule;
}

std::string Rule::spelling() const {
    Totals totals;
    for (std::size_t index = 0; index < neighbourhoodCount; ++index) {
        const auto block = static_cast<Neighbourhood>(index);
        (centreLives(block) ? totals.survival : totals.birth)[liveNeighbours(block)] = tables_[0][index];
    }
    const std::string board = grid_.spelling();
    return 'B' + spellCounts(totals.birth) + "/S" + spellCounts(totals.survival) + (board.empty() ? "" : ":") + board;
}

} // namespace modori::life
