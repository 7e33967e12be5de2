#include "core/life/internal/rules/notations.h"
#include "core/timeline/text.h"

namespace modori::life::notations {

std::optional<Rule::Table> parseAny(std::string_view spelling) {
    const std::string lowered = text::lowered(spelling);
    auto table = parseCounts(lowered);
    table = table ? table : parseMap(spelling);
    return table ? table : parseWolfram(lowered);
}

std::optional<CountedStates> splitStateCount(std::string_view spelling) {
    constexpr std::string_view digits = "0123456789";
    const std::string lowered = text::lowered(spelling);
    // The count is the digits from `first` to `end`, and the rule is what is left without those from `cut` to `uncut`.
    const auto parted = [&](std::size_t first, std::size_t end, std::size_t cut, std::size_t uncut) {
        const auto count = text::toNumber<std::uint64_t>(lowered.substr(first, end - first));
        const auto table = count ? parseAny(std::string(spelling).erase(cut, uncut - cut)) : std::nullopt;
        return table ? std::optional(CountedStates{*table, *count}) : std::nullopt;
    };
    if (const std::size_t lists = lowered.find_first_of("bs");
        (lowered.starts_with('g') || lowered.starts_with('c')) && lists != std::string::npos) {
        return parted(1, lists - (lowered[lists - 1] == '/' ? 1 : 0), 0, lists);
    }
    const std::size_t end = lowered.find_last_not_of("hv") + 1;
    const std::string_view counted = std::string_view(lowered).substr(0, end);
    const std::size_t first = counted.find_last_not_of(digits) + 1;
    for (const std::string_view mark : {"/", "/c", "/g", "_", "_c", "c", "g"}) {
        if (counted.substr(0, first).ends_with(mark)) {
            return parted(first, end, first - mark.size(), end);
        }
    }
    return std::nullopt;
}

} // namespace modori::life::notations
