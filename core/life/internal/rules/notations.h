#pragma once

#include "core/life/rule.h"

/// The ways to write down a table of transitions. Parsing gives nothing for text in another notation, and spelling
/// gives nothing for a table that the notation cannot express.
namespace modori::life::notations {

/// Full-width letters, digits, signs and spaces as ASCII.
std::string inPlainLetters(std::string_view typed);

/// In plain letters, and without the blanks that mean nothing.
std::string tidied(std::string_view typed);

/// Birth and survival counts, with Hensel letters or a closing H or V. Takes lower case.
std::optional<Rule::Table> parseCounts(std::string_view spelling);
std::optional<std::string> spellCounts(const Rule::Table& table);

/// "MAP" and the table in base64.
std::optional<Rule::Table> parseMap(std::string_view spelling);
std::string spellMap(const Rule::Table& table);

/// A one-dimensional rule such as "w30", which draws each generation below the last. Takes lower case.
std::optional<Rule::Table> parseWolfram(std::string_view spelling);
std::optional<std::string> spellWolfram(const Rule::Table& table);

/// Any of the three.
std::optional<Rule::Table> parseAny(std::string_view spelling);

struct CountedStates {
    Rule::Table table;
    std::uint64_t stateCount = 2;
};

/// One of them with a number of states: "345/2/4", "B3/S23/C3", "B2/S34/3H", "g3b3s23".
std::optional<CountedStates> splitStateCount(std::string_view spelling);

} // namespace modori::life::notations
