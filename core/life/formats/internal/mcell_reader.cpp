#include "core/life/formats/internal/readers.h"
#include "core/life/formats/internal/rle_body.h"
#include "core/timeline/text.h"

#include <algorithm>

namespace modori::life::formats {

namespace {

/// What the lines of an MCell file say, which they may do in any order.
struct McellParts {
    std::optional<Line> gollyRule;
    std::optional<Line> rule;
    std::string game = "life";
    std::string size; ///< As a board's is spelt.
    bool wraps = false;
    std::string runs; ///< As RLE.
    std::size_t firstRow = 0;

    void read(Line line, Draft& draft) {
        const auto [tag, value] = splitTag(line.text);
        line.text = value;
        if (tag == "golly" || (tag == "rule" && !rule)) {
            (tag == "golly" ? gollyRule : rule) = line;
        } else if (tag == "game") {
            game = value;
        } else if (tag == "board") {
            size = text::lowered(value);
            std::ranges::replace(size, 'x', ',');
        } else if (tag == "wrap") {
            wraps = value == "1";
        } else if (tag == "d") {
            draft.addComment(value);
        } else if (tag == "l") {
            firstRow = runs.empty() ? line.number : firstRow;
            for (const char symbol : value) {
                runs += symbol >= 'a' && symbol <= 'j' ? static_cast<char>(symbol - 'a' + 'p') : symbol;
            }
        }
    }

    [[nodiscard]] Line ruleLine() const {
        const std::string kind = text::lowered(game);
        if (!gollyRule && rule && kind != "life" && kind != "generations" && kind != "larger than life") {
            throw rule->error(
                Message("MCell's rules of the kind %1 cannot be played. Life, Generations and Larger than "
                        "Life can, and a rule file that a #GOLLY line names.",
                        Message::quoted(game)));
        }
        return gollyRule.value_or(rule.value_or(Line{"B3/S23", 1}));
    }
};

} // namespace

bool isMcellHeader(std::string_view line) {
    return beginsWith(line, "#mcell");
}

CellStates readMcell(Lines& lines, Draft& draft) {
    McellParts parts;
    while (const auto line = lines.next()) {
        if (line->text.starts_with('#')) {
            parts.read(*line, draft);
        }
    }
    const Line rule = parts.ruleLine();
    std::string spelling(rule.text);
    if (!parts.size.empty() && !hasAnyOf(spelling, ":")) {
        spelling.append(parts.wraps ? ":T" : ":P").append(parts.size);
    }
    draft.setRule(spelling, rule);

    RleBody body(draft, {});
    body.read({parts.runs, parts.firstRow});
    const CellStates cells = std::move(body).finish();
    const auto area = draft.grid() == Grid() ? std::nullopt : cells.area();
    return area ? cells.moved(bigOf(-(area->right + 1) / 2), bigOf(-(area->bottom + 1) / 2)) : cells;
}

} // namespace modori::life::formats
