#include "core/life/formats/internal/cell_sink.h"
#include "core/life/formats/internal/readers.h"
#include "core/timeline/text.h"

namespace modori::life::formats {
namespace {

Cell lifPosition(std::string_view pair, const Line& line) {
    const auto toCoordinate = [](std::string_view digits) {
        const auto number = text::toNumber<Coordinate>(digits.substr(digits.starts_with('+') ? 1 : 0));
        return number && *number >= -farthest && *number <= farthest ? number : std::nullopt;
    };
    constexpr std::size_t longestPair = 1000;
    const auto numbers = text::words(pair.size() > longestPair ? "" : pair.substr(0, pair.find('#')), " \t,;");
    const auto x = numbers.size() == 2 ? toCoordinate(numbers[0]) : std::nullopt;
    const auto y = x ? toCoordinate(numbers[1]) : std::nullopt;
    if (!y) {
        throw line.error(Message("A position is two whole numbers, each within %1 of 0, unlike %2.", farthest,
                                 Message::quoted(pair)));
    }
    return {*x, *y};
}

void addLifRow(CellSink& sink, Cell first, const Line& line) {
    for (std::size_t index = 0; index < line.text.size(); ++index) {
        if (isOneOf(line.text[index], "*Oo")) {
            sink.addBits({first.x + static_cast<Coordinate>(index), first.y}, 1);
        } else if (line.text[index] != '.') {
            throw line.error(
                Message("%1 is not a cell. A dead cell is . and a live one is *.", quotedCharacter(line.text, index)));
        }
    }
}

} // namespace

bool isLifHeader(std::string_view line) {
    if (!beginsWith(line, "#life")) {
        return false;
    }
    const auto [tag, version] = splitTag(line);
    return tag == "life" && (version.empty() || version.starts_with("1.0"));
}

bool isLifBlockStart(std::string_view line) {
    return beginsWith(line, "#p") && hasOnly(line.substr(2), "0123456789+-, \t");
}

Pattern readLif(Lines& lines, Draft& draft) {
    CellSink sink;
    Cell rowStart;
    bool begun = false;
    bool hasCells = false;
    while (const auto line = begun ? lines.nextInBlock() : lines.next()) {
        const std::string_view content = line->text;
        if (content.empty()) {
            continue;
        }
        if (isLifHeader(content)) {
            begun = true;
        } else if (content.starts_with('#')) {
            const auto [tag, value] = splitTag(content);
            if (tag == "p") {
                begun = true;
                rowStart = value.empty() ? Cell{} : lifPosition(value, *line);
            } else if (tag == "r") {
                draft.setRule(value, *line);
            } else {
                draft.addTagged(*line);
            }
        } else if (!begun) {
            draft.addComment(content);
        } else if (isOneOf(content[0], "0123456789+-") && !hasOnly(content, "-")) {
            draft.requireNoStrayText();
            sink.addBits(lifPosition(content, *line), 1);
            hasCells = true;
        } else if (isOneOf(content[0], ".*") || hasOnly(content, ".*Oo")) {
            draft.requireNoStrayText();
            addLifRow(sink, rowStart, *line);
            ++rowStart.y;
            hasCells = true;
        } else {
            draft.noteStrayText(*line);
        }
    }
    if (!hasCells) {
        draft.requireNoStrayText();
    }
    return std::move(sink).finish();
}

} // namespace modori::life::formats
