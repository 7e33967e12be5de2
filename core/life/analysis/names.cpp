#include "core/life/analysis/names.h"

#include "core/life/analysis/apgcode.h"
#include "core/life/analysis/ash.h"
#include "core/life/library/catalogue.h"

#include <map>

namespace modori::life {
namespace {

/// By the rule's spelling, and an apgcode or a shape's code. Only the former has an underscore.
using NameIndex = std::map<std::pair<std::string, std::string>, Message>;

NameIndex indexOfNames() {
    NameIndex names;
    // Common in ash, but too dull for the library.
    for (const auto& [code, name] : {std::pair("xs6_356", Message("Ship")),
                                     {"xs7_25ac", Message("Long boat")},
                                     {"xs6_25a4", Message("Barge")},
                                     {"xs8_69ic", Message("Mango")},
                                     {"xs8_25ak8", Message("Long barge")},
                                     {"xs8_35ac", Message("Long ship")},
                                     {"xs6_39c", Message("Aircraft carrier")},
                                     {"xs6_bd", Message("Snake")},
                                     {"xs12_g8o653z11", Message("Ship-tie")},
                                     {"xs14_g88m952z121", Message("Half-bakery")}}) {
        names[{std::string(library::conwaysRule), code}] = name;
    }
    for (const library::Entry& entry : library::catalogue()) {
        const PatternFile file = fileOf(entry);
        names[{file.rule.spelling(), shapeCodeOf(file.cells.cells(), file.rule).value_or("")}] = entry.name;
        if (std::holds_alternative<library::StillLife>(entry.claim) ||
            std::holds_alternative<library::Oscillator>(entry.claim) ||
            std::holds_alternative<library::Spaceship>(entry.claim)) {
            StateEvolver evolver(ruleOf(file), {.threads = 1});
            Chronicle chronicle(evolver, {file.rule, file.cells, 0});
            chronicle.advanceTo(mostGenerationsIdentified, {});
            names[{file.rule.spelling(),
                   apgcodeOf(evolver, chronicle.present(), chronicle.recurrence().value()).value()}] = entry.name;
        }
    }
    return names;
}

} // namespace

std::optional<Message> nameOfObject(const std::string& apgcode, const Rule& rule) {
    static const NameIndex names = indexOfNames();
    const auto found = names.find({spellingWithoutBoard(rule), apgcode});
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Message> nameOfShape(const Pattern& cells, const Rule& rule) {
    constexpr int mostCellsInLibrary = 1000;
    const auto code = cells.population() <= mostCellsInLibrary ? shapeCodeOf(cells.cells(), rule) : std::nullopt;
    return code ? nameOfObject(*code, rule) : std::nullopt;
}

} // namespace modori::life
