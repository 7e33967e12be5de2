#include "core/life/states/family.h"

#include "core/life/families/generations.h"
#include "core/life/families/history.h"
#include "core/life/families/larger_than_life.h"
#include "core/life/formats/internal/stated_rule.h"
#include "core/life/internal/rules/notations.h"
#include "core/life/named_rules.h"
#include "core/life/rule_files/rule_file.h"
#include "core/timeline/text.h"

namespace modori::life {

namespace {

bool looksOnlyAt(const Rule::Table& table, unsigned neighbours) {
    for (unsigned block = 0; block < neighbourhoodCount; ++block) {
        if (table[block] != table[block & (neighbours | centreCell)]) {
            return false;
        }
    }
    return true;
}

std::optional<Rule> twoStateRule(std::string_view spelling) try { return Rule::parse(spelling); } catch (const Error&) {
    return std::nullopt;
}

/// Nothing for text in none of the notations. `typed` has no board.
std::optional<AnyRule> parseNotation(std::string_view typed) {
    if (const auto rule = twoStateRule(typed)) {
        return AnyRule{*rule, nullptr};
    }
    const std::string plain = notations::tidied(typed);
    const formats::MarkedRule marked = formats::splitMarks(plain);
    if (const auto rule = marked.highestState > 1 ? twoStateRule(marked.plain) : std::nullopt) {
        return AnyRule{*rule, history::family()};
    }
    const std::string_view spelling = spellingOfNamed(plain).value_or(plain);
    if (auto family = parseLargerThanLife(spelling)) {
        return AnyRule{Rule::conway(), std::move(family)};
    }
    return parseGenerations(spelling);
}

/// It was meant as counts of neighbours, so no file is missing.
bool looksLikeCounts(std::string_view typed) {
    const std::string lowered = text::lowered(notations::tidied(typed));
    const std::size_t first = lowered.find_first_not_of("bsw");
    return first == std::string::npos || (first < 2 && lowered[first] >= '/' && lowered[first] <= '9') ||
           lowered.starts_with("map") || !isRuleName(typed);
}

AnyRule parseWithoutBoard(std::string_view typed, const Companions& shelf) {
    if (auto rule = parseNotation(typed)) {
        return *std::move(rule);
    }
    if (auto family = findRuleFile(spellingOfNamed(typed).value_or(typed), shelf)) {
        return {Rule::conway(), std::move(family)};
    }
    if (const auto why = whyNoRuleFileHelps(typed)) {
        throw Error(*why);
    }
    if (!looksLikeCounts(typed)) {
        throw Error(missingRuleFile(typed, shelf));
    }
    return {Rule::parse(formats::splitMarks(typed).plain), nullptr}; // This throws, and names the slip.
}

} // namespace

unsigned neighboursUnder(const Rule& rule) {
    for (const unsigned neighbours : {vonNeumannCells, hexagonalCells}) {
        if (looksOnlyAt(rule.table(Parity::Even), neighbours)) {
            return neighbours;
        }
    }
    return mooreCells;
}

std::string spellingWithoutBoard(const Rule& rule) {
    const std::string whole = rule.spelling();
    return whole.substr(0, whole.find(':'));
}

bool Family::isHexagonal(const Rule& rule) const {
    return AnyRule{rule, nullptr}.isHexagonal();
}

AnyRule AnyRule::parse(std::string_view spelling, const Companions& shelf) {
    constexpr std::size_t longestSpelling = 10'000;
    const std::string typed = notations::inPlainLetters(text::trimmed(spelling).substr(0, longestSpelling));
    const std::size_t colon = std::min(typed.find(':'), typed.size());
    AnyRule parsed = parseWithoutBoard(text::trimmed(std::string_view(typed).substr(0, colon)), shelf);
    if (colon < typed.size()) {
        parsed.rule = Rule::parse(parsed.rule.spelling() + typed.substr(colon));
        requireBoardForReach(parsed);
    }
    return parsed;
}

std::string AnyRule::spellingWithoutBoard() const {
    return family ? family->spelling(rule) : life::spellingWithoutBoard(rule);
}

std::string AnyRule::spelling() const {
    const std::string board = rule.grid().spelling();
    return spellingWithoutBoard() + (board.empty() ? "" : ":") + board;
}

bool AnyRule::isHexagonal() const {
    return family ? family->isHexagonal(rule)
                  : neighboursUnder(rule) == hexagonalCells && spellingWithoutBoard().ends_with('H');
}

} // namespace modori::life
