#include "core/life/rule.h"

#include "core/life/internal/rules/notations.h"
#include "core/life/named_rules.h"
#include "core/timeline/message.h"
#include "core/timeline/text.h"

#include <algorithm>

namespace modori::life {
namespace {

/// Names the family of a rule that is spelt well but cannot be played, so that it is not taken for a slip.
Message whyNotPlayable(std::string_view lowered, const Message& quoted) {
    const auto has = [&](std::string_view symbols) { return lowered.find_first_of(symbols) != std::string_view::npos; };
    const auto countsFrom = [&](std::size_t first, std::size_t end) {
        return notations::parseCounts(lowered.substr(first, end - first)).has_value();
    };
    const auto beginsWithNumbered = [&](char letter) {
        return lowered.size() > 1 && lowered[0] == letter && lowered[1] >= '0' && lowered[1] <= '9';
    };
    if (lowered.starts_with("map")) {
        return Message("%1 is not a MAP rule, which has 86, 22 or 6 characters of base64 after MAP.", quoted);
    }
    if (beginsWithNumbered('w')) {
        return Message("%1 cannot be played. The number after W must be even, from 0 to 254.", quoted);
    }
    if ((beginsWithNumbered('r') && has(",")) ||
        (text::words(lowered, ",").size() == 5 && lowered.find_first_not_of("0123456789,") == std::string_view::npos)) {
        return Message("%1 is a Larger than Life rule. Only rules of the eight nearest cells can be played.", quoted);
    }
    const std::size_t lastSlash = lowered.rfind('/');
    if ((lowered.find('/') != lastSlash && countsFrom(0, lastSlash)) || beginsWithNumbered('g') ||
        lowered.ends_with("history") || lowered.ends_with("super") || lowered.ends_with("investigator")) {
        return Message("%1 has more than two states, and only two can be played.", quoted);
    }
    if (const std::size_t suffix = lowered.rfind('l'); suffix != std::string_view::npos && countsFrom(0, suffix)) {
        return Message("%1 is a triangular rule, which cannot be played.", quoted);
    }
    if (has("0123456789") && (lowered.ends_with('h') || lowered.ends_with('v'))) {
        return Message("%1 is not a rule that can be played. Counts go up to 6 before H and 4 before V, and take no "
                       "letters.",
                       quoted);
    }
    if (lowered.size() > 3 && !has("/") && !beginsWithNumbered('b') && !beginsWithNumbered('s') && lowered[0] >= 'a') {
        return Message("%1 is not a rule that can be played. Only two-state rules can, spelt as in B3/S23.", quoted);
    }
    return Message("%1 is not a rule. A rule lists the neighbour counts, 0 to 8, for birth and for survival, "
                   "as in B3/S23. Hensel letters may follow a count that has them, as in B2-a/S12.",
                   quoted);
}

/// A Generations rule of two states is an ordinary one.
std::optional<Rule::Table> parseTwoGenerations(std::string_view spelling) {
    const auto split = notations::splitStateCount(spelling);
    return split && split->stateCount == 2 ? std::optional(split->table) : std::nullopt;
}

Rule::Table parseTransitions(std::string_view spelling, const Message& quoted) {
    auto table = notations::parseAny(spelling);
    if (!table) {
        spelling = spellingOfNamed(spelling).value_or(spelling);
        table = notations::parseAny(spelling);
    }
    table = table ? table : parseTwoGenerations(spelling);
    if (!table) {
        throw Error(whyNotPlayable(text::lowered(spelling), quoted));
    }
    return *table;
}

/// The table for the cells that differ from the background, given whether that lives before and after the step.
Rule::Table againstBackground(const Rule::Table& transitions, bool livesBefore, bool livesAfter) {
    Rule::Table table;
    for (std::size_t block = 0; block < neighbourhoodCount; ++block) {
        table[block] = transitions[livesBefore ? neighbourhoodCount - 1 - block : block] != livesAfter;
    }
    return table;
}

} // namespace

Rule Rule::conway() {
    static const Rule rule = parse("B3/S23");
    return rule;
}

Rule Rule::parse(std::string_view spelling) {
    constexpr std::size_t longestSpelling = 10'000;
    const Message quoted = Message::quoted(text::trimmed(spelling));
    const std::string plain = notations::tidied(text::trimmed(spelling).substr(0, longestSpelling));
    spelling = plain;
    const std::size_t colon = spelling.find(':');
    Rule rule;
    rule.transitions_ = parseTransitions(spelling.substr(0, colon), quoted);

    const bool livesWhenOdd = rule.transitions_[0];
    const bool livesWhenEven = livesWhenOdd && rule.transitions_[neighbourhoodCount - 1];
    rule.tables_ = {againstBackground(rule.transitions_, livesWhenEven, livesWhenOdd),
                    againstBackground(rule.transitions_, livesWhenOdd, livesWhenEven)};
    if (colon != std::string_view::npos) {
        rule.grid_ = Grid::parse(spelling.substr(colon + 1));
    }
    return rule;
}

std::string Rule::spelling() const {
    auto spelt = notations::spellCounts(transitions_);
    spelt = spelt ? spelt : notations::spellWolfram(transitions_);
    const std::string board = grid_.spelling();
    return (spelt ? *spelt : notations::spellMap(transitions_)) + (board.empty() ? "" : ":") + board;
}

} // namespace modori::life
