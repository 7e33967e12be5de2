#pragma once

#include "core/life/pattern.h"
#include "core/life/rule.h"
#include "core/timeline/message.h"

namespace modori::life {

/// The most that a pattern file may hold, before or after it is unpacked.
inline constexpr std::size_t largestPatternFile = std::size_t{256} << 20U;

/// What a rule of more states, or of a longer reach, has beyond a Rule.
class Family;

struct PatternFile {
    Rule rule = Rule::conway();
    Pattern cells;
    BigInt generation;
    std::string name; ///< Valid UTF-8, like the comments, but otherwise whatever the file said.
    std::vector<std::string> comments;
    std::optional<Message> notice;          ///< Something that the player should know about how the file was read.
    std::shared_ptr<const Family> family{}; ///< Null where `rule` is all there is to the rule.
    /// The cells that have each bit of a state, if any is in a state above 1. `cells` is then those that live.
    std::vector<Pattern> planes{};
};

/// Reads any of the formats, told apart by content. `rule` replaces the file's own. A History pattern is
/// read as its live cells.
/// Throws an Error that gives the line and the cause.
PatternFile readPattern(std::string_view bytes, const std::optional<Rule>& rule = {});

/// Both keep position and generation. RLE throws Error for a pattern that is too large for it.
std::string writeRle(const PatternFile& file);
std::string writeMacrocell(const PatternFile& file);

/// Only the cells, as one line of RLE that ends in "!", counted from the top-left corner of their bounds.
std::string rleBodyOf(const Pattern& cells);
/// Takes nothing but such a line, and puts its corner at the origin. Throws Error.
Pattern fromRleBody(std::string_view body);

} // namespace modori::life
