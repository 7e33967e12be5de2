#pragma once

#include "core/life/formats/internal/lines.h"
#include "core/life/states/rule_tree.h"

namespace modori::life::rule_files {

struct CompiledRule {
    std::shared_ptr<const RuleTree> tree;
    bool hexagonal = false;
};

/// Each takes the line that opens its section, and then those that say something, without their comments.
/// They throw an Error that gives the line and the cause.
CompiledRule readTable(std::span<const formats::Line> lines);
CompiledRule readTree(std::span<const formats::Line> lines);

/// The value of a line such as "n_states: 4" or "num_nodes=12", if it has that key, which is in lower case.
std::optional<std::string_view> settingIn(const formats::Line& line, std::string_view key);
/// Throws unless the word is a number from `least` to `most`.
unsigned numberIn(std::string_view word, std::size_t least, std::size_t most, const formats::Line& line);

} // namespace modori::life::rule_files
