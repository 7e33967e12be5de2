#include "core/life/states/family.h"

#include "core/life/formats/internal/stated_rule.h"
#include "core/life/history/history.h"
#include "core/timeline/text.h"

namespace modori::life {

AnyRule AnyRule::parse(std::string_view spelling) {
    const formats::MarkedRule marked = formats::splitMarks(text::trimmed(spelling));
    if (marked.highestState == history::wall) {
        return {Rule::parse(marked.plain), history::family()};
    }
    return {Rule::parse(spelling), nullptr};
}

std::string AnyRule::spelling() const {
    if (!family) {
        return rule.spelling();
    }
    const std::string board = rule.grid().spelling();
    return family->spelling(rule) + (board.empty() ? "" : ":") + board;
}

} // namespace modori::life
