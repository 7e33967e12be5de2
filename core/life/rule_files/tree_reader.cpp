#include "core/life/rule_files/section_readers.h"
#include "core/timeline/text.h"

namespace modori::life::rule_files {

using formats::Line;

std::optional<std::string_view> settingIn(const Line& line, std::string_view key) {
    const std::string_view rest =
        formats::beginsWith(line.text, key) ? text::trimmed(line.text.substr(key.size())) : "";
    return rest.starts_with(':') || rest.starts_with('=') ? std::optional(text::trimmed(rest.substr(1))) : std::nullopt;
}

unsigned numberIn(std::string_view word, std::size_t least, std::size_t most, const Line& line) {
    const auto number = text::toNumber<unsigned>(word);
    if (!number || *number < least || *number > most) {
        throw line.error(
            Message("%1 stands where a number from %2 to %3 belongs.", Message::quoted(word), least, most));
    }
    return *number;
}

namespace {

unsigned treeSetting(std::span<const Line> lines, std::string_view key, std::size_t least, std::size_t most) {
    for (const Line& line : lines.first(std::min<std::size_t>(lines.size(), 4))) {
        if (const auto value = settingIn(line, key)) {
            return numberIn(*value, least, most, line);
        }
    }
    throw lines.front().error(Message("A tree begins with num_states, num_neighbors and num_nodes."));
}

} // namespace

CompiledRule readTree(std::span<const Line> lines) {
    const Line& opening = lines.front();
    const unsigned stateCount = treeSetting(lines, "num_states", 2, 256);
    const unsigned depth = treeSetting(lines, "num_neighbors", 4, 8) + 1;
    const unsigned nodeCount = treeSetting(lines, "num_nodes", 1, RuleTree::mostEntries / stateCount);
    if (depth != 5 && depth != 9) {
        throw opening.error(Message("A tree has 4 or 8 neighbours, not %1.", depth - 1));
    }
    if (lines.size() - 4 != nodeCount) {
        throw opening.error(Message("The tree has %1 nodes, and num_nodes says %2.", lines.size() - 4, nodeCount));
    }
    struct Known {
        RuleTree::Node node;
        unsigned depth;
    };
    std::vector<Known> known;
    RuleTree::Builder builder(stateCount);
    for (const Line& line : lines.subspan(4)) {
        const auto words = text::words(line.text);
        if (words.size() != stateCount + 1) {
            throw line.error(Message("A node is its depth and %1 entries, one for each state.", stateCount));
        }
        const unsigned own = numberIn(words[0], 1, known.empty() ? 1 : depth, line);
        RuleTree::Entries entries;
        for (const std::string_view word : std::span(words).subspan(1)) {
            const unsigned number = numberIn(word, 0, (own == 1 ? stateCount : known.size()) - 1, line);
            if (own > 1 && known[number].depth != own - 1) {
                throw line.error(Message("A node of depth %1 refers to node %2, which is of depth %3.", own, number,
                                         known[number].depth));
            }
            entries += own == 1 ? RuleTree::Node{number} : known[number].node;
        }
        known.push_back({builder.add(entries), own});
    }
    if (known.back().depth != depth) {
        throw lines.back().error(Message("The last node is the root, and must be of depth %1.", depth));
    }
    return {std::move(builder).finish(known.back().node, std::span(RuleTree::mooreOrder).last(depth))};
}

} // namespace modori::life::rule_files
