#include "core/life/formats/pattern_file.h"

#include "core/life/families/history.h"
#include "core/life/formats/internal/plain_text.h"
#include "core/life/formats/internal/readers.h"
#include "core/life/formats/internal/rle_body.h"
#include "core/life/formats/internal/scripts.h"
#include "core/timeline/text.h"

namespace modori::life {
namespace {

using namespace formats;

enum class Format : std::uint8_t { Rle, Macrocell, Mcell, Lif, Apgcode, Plaintext };

std::optional<Format> formatByHeader(const Line& line) {
    if (isRleHeader(line.text)) {
        return Format::Rle;
    }
    if (isMacrocellHeader(line.text)) {
        return Format::Macrocell;
    }
    if (isMcellHeader(line.text)) {
        return Format::Mcell;
    }
    if (beginsWith(line.text, "3d version")) {
        throw line.error(Message("This is a 3D pattern. Only flat ones can be played."));
    }
    if (line.number == 1 && line.text.starts_with("@RULE")) {
        throw Error(Message(
            "This is a rule file, and no pattern. Open a pattern that names the rule, or type its name under Rules."));
    }
    return isLifHeader(line.text) ? std::optional(Format::Lif) : std::nullopt;
}

/// Gathers what the lines of a text that has no header say of its format.
struct FormatByCells {
    std::optional<Format> found;
    bool hasBlocks = false;
    bool hasBangComment = false;

    void read(std::string_view line) {
        hasBlocks = hasBlocks || isLifBlockStart(line);
        hasBangComment = hasBangComment || line.starts_with('!');
        if (isOneOf(line[0], "#!")) {
            return;
        }
        if (isBareRle(line)) {
            found = Format::Rle;
        } else if (isApgcode(line)) {
            found = Format::Apgcode;
        } else if (hasOnly(line, ".O*") && (hasBlocks || hasBangComment)) {
            found = hasBlocks ? Format::Lif : Format::Plaintext;
        }
    }
};

/// A header decides wherever it stands, since any text may come before it. Failing that, the first cells do.
/// Throws Error if a program leads up to them, unless that has a code block of its own.
Format formatOf(Lines lines) {
    FormatByCells byCells;
    std::optional<Format> byHeader;
    std::optional<Error> script;
    for (auto line = lines.next(); line && !byHeader; line = lines.next()) {
        if (!byCells.found && line->afterFence) {
            script.reset();
        }
        if (line->text.empty()) {
            continue;
        }
        byHeader = formatByHeader(*line);
        if (!byHeader && !byCells.found) {
            byCells.read(line->text);
            if (const auto why = script || byCells.found ? std::nullopt : whyScript(line->text)) {
                script = line->error(*why);
            }
        }
    }
    if (script) {
        throw Error(*script);
    }
    return byHeader.value_or(byCells.found.value_or(Format::Plaintext));
}

CellStates readCells(Lines& lines, Draft& draft) {
    switch (formatOf(lines)) {
    case Format::Rle: return readRle(lines, draft);
    case Format::Macrocell: return readMacrocell(lines, draft);
    case Format::Mcell: return readMcell(lines, draft);
    case Format::Lif: return readLif(lines, draft);
    case Format::Apgcode: return readApgcode(lines, draft);
    case Format::Plaintext: break;
    }
    if (auto cells = readPlaintext(lines, draft)) {
        return *std::move(cells);
    }
    throw Error(
        Message("It is not a Life pattern: it holds no RLE, plaintext, Life 1.05 or 1.06, macrocell or apgcode."));
}

Message tooManyCells() {
    return Message("The cells fill more than %1 squares of 16 by 16. Only a macrocell file can hold so many.",
                   mostSpeltLeaves);
}

PatternFile readInto(Draft draft, std::string_view bytes) {
    if (bytes.size() > largestPatternFile) {
        throw Error(Message("It is larger than %1 MiB.", largestPatternFile >> 20U));
    }
    if (bytes.starts_with("PK\3\4")) {
        throw Error(Message("This is a zip archive. Unpack it, and open the pattern that it holds."));
    }
    std::string converted;
    if (isGzip(bytes)) {
        converted = gunzipped(bytes);
        bytes = converted;
    }
    if (auto normalised = normalisedText(bytes)) {
        converted = *std::move(normalised);
        bytes = converted;
    }
    if (hasOnly(bytes, " \t\n")) {
        throw Error(Message("It is empty."));
    }
    draft.findRulesIn(bytes);
    Lines lines(bytes);
    try {
        CellStates cells = readCells(lines, draft);
        return std::move(draft).finish(std::move(cells));
    } catch (const CellSink::TooManyCells&) {
        throw Line{{}, lines.number()}.error(tooManyCells());
    }
}

/// One bit of the states of a move's cells, in b and o. What is not a state is left for fromRleBody to refuse.
std::string planeOfBody(std::string_view body, unsigned bit) {
    std::string plane;
    for (std::size_t index = 0; index < body.size(); ++index) {
        const std::string_view ahead = body[index] == '[' ? body.substr(index + 1, 4) : std::string_view();
        const std::size_t digits = ahead.find(']');
        const auto state = digits < ahead.size() ? text::toNumber<CellState>(ahead.substr(0, digits)) : std::nullopt;
        if (state) {
            plane += (*state >> bit) % 2 == 1 ? 'o' : 'b';
            index += digits + 1;
        } else {
            plane += body[index] == 'o' && bit > 0 ? 'b' : body[index];
        }
    }
    return plane;
}

} // namespace

PatternFile readPattern(std::string_view bytes, const std::optional<Rule>& rule) {
    return readInto(Draft(rule ? std::optional(AnyRule{*rule, nullptr}) : std::nullopt), bytes);
}

PatternFile readPatternWithStates(std::string_view bytes, const std::optional<AnyRule>& rule,
                                  const Companions& companions) {
    return readInto(Draft(rule, companions), bytes);
}

CellStates statesUnder(const AnyRule& rule, const PatternFile& file) {
    const bool marked = file.family == history::family();
    if (marked && rule.family != file.family) {
        return file.cells;
    }
    const unsigned stateCount = !marked && rule.family == history::family() ? 2 : rule.stateCount();
    CellStates kept = statesOf(file);
    if (ruleOf(file).stateCount() > stateCount) {
        for (const auto& [state, cells] : kept.byState()) {
            kept = state < stateCount ? kept : kept.without(cells);
        }
    }
    return kept;
}

CellStates fromStateBody(std::string_view body) {
    if (!hasAnyOf(body, "[")) {
        return fromRleBody(body);
    }
    std::vector<Pattern> planes(std::numeric_limits<CellState>::digits);
    for (unsigned bit = 0; bit < planes.size(); ++bit) {
        planes[bit] = fromRleBody(planeOfBody(body, bit));
    }
    return CellStates(std::move(planes));
}

Pattern fromRleBody(std::string_view body) {
    if (!body.ends_with('!') || !hasOnly(body.substr(0, body.size() - 1), "0123456789bo$")) {
        throw Error(Message("%1 is not a line of RLE, such as bo$2bo$3o!.", Message::quoted(body)));
    }
    const Draft draft(std::nullopt);
    RleBody runs(draft, {});
    try {
        runs.read({body, 1});
        return std::move(runs).finish().plane(0);
    } catch (const CellSink::TooManyCells&) {
        throw Error(tooManyCells());
    }
}

} // namespace modori::life
