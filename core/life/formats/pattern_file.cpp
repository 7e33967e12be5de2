#include "core/life/formats/pattern_file.h"

#include "core/life/formats/internal/plain_text.h"
#include "core/life/formats/internal/readers.h"
#include "core/life/formats/internal/rle_body.h"

namespace modori::life {
namespace {

using namespace formats;

enum class Format : std::uint8_t { Rle, Macrocell, Lif, Apgcode, Plaintext };

/// A header decides wherever it stands, since any text may come before it. Failing that, the first cells do.
Format formatOf(Lines lines) {
    std::optional<Format> byCells;
    bool hasBlocks = false;
    bool hasBangComment = false;
    while (const auto line = lines.next()) {
        const std::string_view content = line->text;
        if (content.empty()) {
            continue;
        }
        if (isRleHeader(content)) {
            return Format::Rle;
        }
        if (isMacrocellHeader(content)) {
            return Format::Macrocell;
        }
        if (isLifHeader(content)) {
            return Format::Lif;
        }
        if (beginsWith(content, "#mcell")) {
            throw line->error(Message("This is an MCell file, which cannot be read. Save it as RLE."));
        }
        hasBlocks = hasBlocks || isLifBlockStart(content);
        hasBangComment = hasBangComment || content.starts_with('!');
        if (byCells || isOneOf(content[0], "#!")) {
            continue;
        }
        if (isBareRle(content)) {
            byCells = Format::Rle;
        } else if (isApgcode(content)) {
            byCells = Format::Apgcode;
        } else if (hasOnly(content, ".O*") && (hasBlocks || hasBangComment)) {
            byCells = hasBlocks ? Format::Lif : Format::Plaintext;
        }
    }
    return byCells.value_or(Format::Plaintext);
}

Pattern readCells(Lines& lines, Draft& draft) {
    switch (formatOf(lines)) {
    case Format::Rle: return readRle(lines, draft);
    case Format::Macrocell: return readMacrocell(lines, draft);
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

} // namespace

PatternFile readPattern(std::string_view bytes, const std::optional<Rule>& rule) {
    if (bytes.size() > largestPatternFile) {
        throw Error(Message("It is larger than %1 MiB.", largestPatternFile >> 20U));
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
    Lines lines(bytes);
    Draft draft(rule);
    try {
        Pattern cells = readCells(lines, draft);
        return std::move(draft).finish(std::move(cells));
    } catch (const CellSink::TooManyCells&) {
        throw Line{{}, lines.number()}.error(tooManyCells());
    }
}

Pattern fromRleBody(std::string_view body) {
    if (!body.ends_with('!') || !hasOnly(body.substr(0, body.size() - 1), "0123456789bo$")) {
        throw Error(Message("%1 is not a line of RLE, such as bo$2bo$3o!.", Message::quoted(body)));
    }
    const Draft draft(std::nullopt);
    RleBody runs(draft, {});
    try {
        runs.read({body, 1});
        return std::move(runs).finish();
    } catch (const CellSink::TooManyCells&) {
        throw Error(tooManyCells());
    }
}

} // namespace modori::life
