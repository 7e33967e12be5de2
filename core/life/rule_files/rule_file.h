#pragma once

#include "core/life/states/family.h"

namespace modori::life {

/// Compiles the text of a rule file. The last one is remembered, as opening a game reads its rule more than once.
/// Throws an Error that gives the line and the cause.
std::shared_ptr<const Family> readRuleFile(std::string_view name, std::string_view bytes);

/// Whether it can be the name of a file in a folder, and of nothing outside that.
bool isRuleName(std::string_view name);

/// From the shelf, or else one of Modori's own. Null if there is none.
std::shared_ptr<const Family> findRuleFile(std::string_view name, const Companions& shelf);
Message missingRuleFile(std::string_view name, const Companions& shelf);
/// For the rules that Golly has built in, and Modori does not play.
std::optional<Message> whyNoRuleFileHelps(std::string_view name);

/// A shelf on which the rules that a text holds come first. It must not outlive the text.
Companions withRulesIn(std::string_view text, Companions shelf);

} // namespace modori::life
