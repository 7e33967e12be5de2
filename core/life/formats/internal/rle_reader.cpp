#include "core/life/formats/internal/readers.h"
#include "core/life/formats/internal/rle_body.h"
#include "core/life/formats/internal/stated_rule.h"
#include "core/life/internal/rules/notations.h"
#include "core/life/named_rules.h"
#include "core/timeline/text.h"

namespace modori::life::formats {
namespace {

/// A header is short, though the whole pattern may follow it on its line.
constexpr std::size_t longestRleSetting = 2 * mostDigits + 100;

struct RleCorner {
    BigInt x;
    BigInt y;
};

/// What the lines before the runs say about where they go.
struct RlePlacement {
    std::optional<RleCorner> corner;
    Coordinate width = 0;
    Coordinate height = 0;
};

struct RleSetting {
    std::string key;
    std::string value;
};

void skipAny(std::string_view& text, std::string_view symbols) {
    text.remove_prefix(std::min(text.find_first_not_of(symbols), text.size()));
}

/// A value ends at a blank, or at a comma that no number follows as in "-1, -1".
std::string takeValue(std::string_view& text) {
    std::string value;
    while (!text.empty() && value.size() < longestRleSetting) {
        std::string_view after = text.substr(1);
        if (isOneOf(text[0], " \t,;")) {
            skipAny(after, " \t");
            if (text[0] != ',' || !hasAnyOf(after.substr(0, 1), "0123456789+-")) {
                break;
            }
        }
        if (!isOneOf(text[0], "\"'")) {
            value += text[0];
        }
        text = after;
    }
    return value;
}

/// Takes "key = value" from the front, if that is what stands there.
std::optional<RleSetting> takeSetting(std::string_view& text) {
    skipAny(text, " \t,;");
    const std::size_t equals = text.substr(0, 40).find('=');
    if (equals == std::string_view::npos) {
        return std::nullopt;
    }
    std::string key = text::lowered(text::trimmed(text.substr(0, equals)));
    if (key.empty() || !hasOnly(key, "abcdefghijklmnopqrstuvwxyz")) {
        return std::nullopt;
    }
    text.remove_prefix(equals + 1);
    skipAny(text, " \t");
    std::string value = key == "rule" ? takeRule(text) : takeValue(text);
    return RleSetting{std::move(key), std::move(value)};
}

std::optional<RleCorner> toCorner(std::string_view pair) {
    const auto numbers = text::words(pair.substr(0, longestRleSetting), " \t,");
    const auto x = numbers.size() == 2 ? toBigInt(numbers[0]) : std::nullopt;
    const auto y = x ? toBigInt(numbers[1]) : std::nullopt;
    return y ? std::optional(RleCorner{*x, *y}) : std::nullopt;
}

void readExtendedLine(std::string_view settings, const Line& line, RlePlacement& placement, Draft& draft) {
    while (const auto setting = takeSetting(settings)) {
        if (setting->key == "gen") {
            draft.setGeneration(setting->value, line);
        } else if (setting->key == "pos") {
            placement.corner = toCorner(setting->value);
            if (!placement.corner) {
                throw line.error(
                    Message("Pos must be two whole numbers, as in Pos=-3,7, not %1.", Message::quoted(setting->value)));
            }
        }
    }
}

/// After the rule on a header line, where a remark may stand as well.
bool beginsRuns(std::string_view text) {
    const std::string_view runs = text.substr(0, text.find_first_of("!#"));
    const bool oneClosedWord = hasAnyOf(text, "!") && !hasAnyOf(runs, " \tacdefghijklmn");
    return hasAnyOf(runs, "$") || oneClosedWord || hasOnly(runs, "0123456789boBOAxyz. \t");
}

/// Returns the runs that follow the settings on the line.
std::string_view readHeaderLine(const Line& line, RlePlacement& placement, Draft& draft) {
    std::string_view rest = line.text;
    bool ruleStated = false;
    while (const auto setting = takeSetting(rest)) {
        if (setting->key == "rule") {
            ruleStated = !setting->value.empty();
            draft.setRule(setting->value, line);
        } else if (setting->key == "x" || setting->key == "y") {
            if (!toBigInt(setting->value)) {
                throw line.error(Message("The size %1 must be a whole number, not %2.", setting->key,
                                         Message::quoted(setting->value)));
            }
            (setting->key == "x" ? placement.width : placement.height) =
                text::toNumber<Coordinate>(setting->value).value_or(0);
        }
    }
    if (ruleStated && !beginsRuns(rest)) {
        draft.addComment(rest);
        return {};
    }
    return rest;
}

/// "#R" may also begin a mere comment.
bool spellsRule(std::string_view value) {
    const std::string rule = takeRule(value);
    const bool slashed = hasAnyOf(rule, "/") && !hasAnyOf(rule, ":") && isOneOf(rule[0], "BbSs/012345678");
    return slashed ? value.empty() || notations::parseCounts(text::lowered(rule))
                   : value.empty() && spellingOfNamed(rule);
}

/// Without a regular header the rule may still be stated: alone, before the size, or after other text on its line.
/// Returns the line from its first setting on, or nothing if none of them is the rule.
std::optional<Line> looseHeaderIn(Line line) {
    constexpr std::size_t longestLabel = 1000;
    const std::size_t equals = line.text.substr(0, longestLabel).find('=');
    if (equals == std::string_view::npos || equals == 0) {
        return std::nullopt;
    }
    const std::string before = text::lowered(text::trimmed(line.text.substr(0, equals)));
    line.text.remove_prefix(before.size() - (before.ends_with("rule") ? 4 : 1));
    for (std::string_view rest = line.text; const auto setting = takeSetting(rest);) {
        if (setting->key == "rule") {
            return line;
        }
    }
    return std::nullopt;
}

/// A line that is not marked as anything. Returns whether runs begin on it, and leaves only those in it.
bool readUnmarkedLine(Line& line, bool headerAwaited, RlePlacement& placement, Draft& draft) {
    const auto header = headerAwaited ? std::nullopt : looseHeaderIn(line);
    if (header) {
        line.text = readHeaderLine(*header, placement, draft);
    }
    if (!headerAwaited && isBareRle(line.text)) {
        return true;
    }
    if (!line.text.empty()) {
        draft.addComment(line.text);
    }
    return false;
}

bool hasRleHeader(Lines lines) {
    while (const auto line = lines.next()) {
        if (isRleHeader(line->text)) {
            return true;
        }
    }
    return false;
}

/// Reads up to the first runs, and returns them.
std::optional<Line> readRlePreamble(Lines& lines, RlePlacement& placement, Draft& draft) {
    const bool headerAwaited = hasRleHeader(lines);
    bool headerRead = false;
    std::optional<Line> capitalRule; // Golly takes "#R 23/3" for a comment, so any other rule comes before it.
    std::optional<Line> line;
    while ((line = lines.next())) {
        if (line->text.starts_with('#')) {
            const auto [tag, value] = splitTag(line->text);
            const auto corner = tag == "p" || tag == "r" ? toCorner(value) : std::nullopt;
            if (tag == "cxrle") {
                readExtendedLine(value, *line, placement, draft);
            } else if (corner) {
                placement.corner = placement.corner.value_or(*corner);
            } else if (tag == "r" && line->text[1] == 'r') {
                draft.setRule(value, *line);
            } else if (tag == "r" && spellsRule(value)) {
                capitalRule = line;
            } else {
                draft.addTagged(*line);
            }
        } else if (headerRead ? beginsWith(line->text, "rule") || beginsWith(line->text, "y =")
                              : isRleHeader(line->text)) {
            headerRead = true;
            line->text = readHeaderLine(*line, placement, draft);
            if (!line->text.empty() && !line->text.starts_with('#')) {
                break;
            }
        } else if (headerRead ? !line->text.empty() : readUnmarkedLine(*line, headerAwaited, placement, draft)) {
            break;
        }
    }
    if (capitalRule) {
        draft.setRule(splitTag(capitalRule->text).value, *capitalRule);
    }
    return line;
}

void readRleEpilogue(std::string_view afterEnd, Lines& lines, Draft& draft) {
    if (afterEnd = text::trimmed(afterEnd); !afterEnd.empty()) {
        draft.addComment(afterEnd);
    }
    for (auto line = lines.nextInBlock(); line && !line->text.starts_with("@RULE"); line = lines.nextInBlock()) {
        if (line->text.starts_with('#')) {
            draft.addTagged(*line);
        } else {
            draft.addComment(line->text);
        }
    }
}

std::optional<Cell> nearbyCell(const RleCorner& corner) {
    const bool near = abs(corner.x) <= bigOf(farthest) && abs(corner.y) <= bigOf(farthest);
    return near ? std::optional(Cell{*narrowed(corner.x), *narrowed(corner.y)}) : std::nullopt;
}

} // namespace

bool isRleHeader(std::string_view line) {
    if (!beginsWith(line, "x")) {
        return false;
    }
    // "x = 3" alone may be algebra.
    const auto width = takeSetting(line);
    const auto next = takeSetting(line);
    return width && width->key == "x" && next && (next->key == "y" || next->key == "rule");
}

bool isBareRle(std::string_view line) {
    const std::string_view runs = line.substr(0, line.find('!'));
    const bool closed = runs.size() < line.size();
    if (hasAnyOf(runs, "$")) {
        return hasAnyOf(runs, "boBOA") && (hasOnly(runs, "0123456789boBOxyz$ \t") || hasOnly(runs, "0123456789.A$"));
    }
    // One row alone could be a word, such as "Boo!".
    constexpr std::size_t longestWord = 10;
    return hasAnyOf(runs, "o") && hasOnly(runs, "0123456789bo") &&
           (closed || hasAnyOf(runs, "123456789") || runs.size() > longestWord);
}

CellStates readRle(Lines& lines, Draft& draft) {
    RlePlacement placement;
    auto line = readRlePreamble(lines, placement, draft);
    const auto corner = placement.corner ? nearbyCell(*placement.corner)
                                         : defaultCorner(draft.grid(), placement.width, placement.height);
    RleBody body(draft, corner.value_or(Cell{}));
    for (; line; line = lines.nextInBlock()) {
        if (line->text.starts_with('#')) {
            draft.addTagged(*line);
        } else if (const auto afterEnd = line->text.empty() ? std::nullopt : body.read(*line)) {
            readRleEpilogue(*afterEnd, lines, draft);
            break;
        }
    }
    const CellStates cells = std::move(body).finish();
    return corner ? cells : cells.moved(placement.corner->x, placement.corner->y);
}

} // namespace modori::life::formats
