#include "core/life/named_rules.h"

#include "core/timeline/text.h"

#include <map>

namespace modori::life {
namespace {

constexpr std::pair<std::string_view, std::string_view> otherRuleNames[] = {{"Life", "B3/S23"},
                                                                            {"Conway", "B3/S23"},
                                                                            {"Conway Life", "B3/S23"},
                                                                            {"Game of Life", "B3/S23"},
                                                                            {"Conway's Game of Life", "B3/S23"},
                                                                            {"34 Life", "B34/S34"},
                                                                            {"Amoeba", "B357/S1358"},
                                                                            {"AntiLife", "B0123478/S01234678"},
                                                                            {"Assimilation", "B345/S4567"},
                                                                            {"Coagulations", "B378/S235678"},
                                                                            {"Day Night", "B3678/S34678"},
                                                                            {"DotLife", "B3/S023"},
                                                                            {"DryLife", "B37/S23"},
                                                                            {"DryLife without Death", "B37/S012345678"},
                                                                            {"EightLife", "B3/S238"},
                                                                            {"Flakes", "B3/S012345678"},
                                                                            {"Flock", "B3/S12"},
                                                                            {"Fredkin", "B1357/S02468"},
                                                                            {"Gnarl", "B1/S1"},
                                                                            {"Holstein", "B35678/S4678"},
                                                                            {"HoneyLife", "B38/S238"},
                                                                            {"Just Friends", "B2-a/S12"},
                                                                            {"Live Free or Die", "B2/S0"},
                                                                            {"Long Life", "B345/S5"},
                                                                            {"LowDeath", "B368/S238"},
                                                                            {"LowLife", "B3/S13"},
                                                                            {"Maze with Mice", "B37/S12345"},
                                                                            {"Mazectric", "B3/S1234"},
                                                                            {"Mazectric with Mice", "B37/S1234"},
                                                                            {"Move", "B368/S245"},
                                                                            {"Pedestrian Life", "B38/S23"},
                                                                            {"Persian Rug", "B234/S"},
                                                                            {"Pseudo Life", "B357/S238"},
                                                                            {"Serviettes", "B234/S"},
                                                                            {"Stains", "B3678/S235678"},
                                                                            {"Vote", "B5678/S45678"},
                                                                            {"Vote 4/5", "B4678/S35678"},
                                                                            {"Walled Cities", "B45678/S2345"},
                                                                            {"Bosco", "R5,C2,S33-57,B34-45"}};

std::string keyOfName(std::string_view name) {
    std::string key = text::lowered(name);
    for (const auto& [sign, word] :
         {std::pair<std::string_view, std::string_view>{"&", "and"}, {"×", "x"}, {"’", ""}}) {
        if (const std::size_t found = key.find(sign); found != std::string::npos) {
            key.replace(found, sign.size(), word);
        }
    }
    std::erase_if(key, [](char symbol) { return std::string_view(" \t-_'\"").find(symbol) != std::string_view::npos; });
    return key;
}

} // namespace

std::span<const NamedRule> presetRules() {
    static const NamedRule presets[] = {{Message("Conway's Life"), "B3/S23"},
                                        {Message("HighLife"), "B36/S23"},
                                        {Message("Day and Night"), "B3678/S34678"},
                                        {Message("Maze"), "B3/S12345"},
                                        {Message("Coral"), "B3/S45678"},
                                        {Message("Seeds"), "B2/S"},
                                        {Message("Life without Death"), "B3/S012345678"},
                                        {Message("Replicator"), "B1357/S1357"},
                                        {Message("Diamoeba"), "B35678/S5678"},
                                        {Message("2×2"), "B36/S125"},
                                        {Message("Morley"), "B368/S245"},
                                        {Message("Anneal"), "B4678/S35678"},
                                        {Message("tlife"), "B3/S2-i34q"},
                                        {Message("Hexagonal Life"), "B2/S34H"},
                                        {Message("Brian's Brain"), "/2/3"},
                                        {Message("Star Wars"), "345/2/4"},
                                        {Message("Bosco's rule"), "R5,C2,S33-57,B34-45"},
                                        {Message("WireWorld"), "WireWorld"}};
    return presets;
}

std::optional<std::string_view> spellingOfNamed(std::string_view name) {
    static const auto spellings = [] {
        std::map<std::string, std::string_view> byKey;
        for (const NamedRule& preset : presetRules()) {
            byKey.emplace(keyOfName(preset.name.text()), preset.spelling);
        }
        for (const auto& [other, spelling] : otherRuleNames) {
            byKey.emplace(keyOfName(other), spelling);
        }
        return byKey;
    }();
    const auto found = spellings.find(keyOfName(name));
    return found == spellings.end() ? std::nullopt : std::optional(found->second);
}

} // namespace modori::life
