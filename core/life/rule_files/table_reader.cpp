#include "core/life/rule_files/section_readers.h"
#include "core/life/rule_files/table_compiler.h"
#include "core/timeline/text.h"

#include <algorithm>
#include <map>

namespace modori::life::rule_files {

namespace {

using formats::Line;

struct TableNeighbourhood {
    std::string_view name;
    std::vector<Cell> order; ///< The centre, and then a ring.
    std::string_view symmetries;
};

const TableNeighbourhood& neighbourhoodNamed(std::string_view name, const Line& line) {
    static const TableNeighbourhood all[] = {
        {"moore",
         {{0, 0}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}},
         "none, permute, rotate4, rotate8, rotate4reflect, rotate8reflect, reflect_horizontal"},
        {"vonneumann",
         {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}},
         "none, permute, rotate4, rotate4reflect, reflect_horizontal"},
        {"hexagonal",
         {{0, 0}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}},
         "none, permute, rotate2, rotate3, rotate6, rotate6reflect"},
        {"onedimensional", {{0, 0}, {-1, 0}, {1, 0}}, "none, permute, reflect"}};
    const auto* found = std::ranges::find(all, text::lowered(name), &TableNeighbourhood::name);
    if (found == std::end(all)) {
        throw line.error(
            Message("The neighbourhood %1 cannot be played. Moore, vonNeumann, hexagonal and oneDimensional can.",
                    Message::quoted(name)));
    }
    return *found;
}

struct TableSymmetry {
    std::size_t turns = 1;
    bool reflects = false;
    bool permutes = false;
};

TableSymmetry symmetryNamed(const std::string& name, const TableNeighbourhood& cells, const Line& line) {
    const auto allowed = text::words(cells.symmetries, ", ");
    if (std::ranges::find(allowed, name) == allowed.end()) {
        throw line.error(
            Message("This neighbourhood has no symmetry %1. It has: %2.", Message::quoted(name), cells.symmetries));
    }
    if (name.starts_with("rotate")) {
        return {static_cast<std::size_t>(name[6] - '0'), name.ends_with("reflect")};
    }
    // To reflect a ring of two is to turn it.
    return {name == "reflect" ? 2U : 1U, name == "reflect_horizontal", name == "permute"};
}

class TableReader {
public:
    void read(const Line& line) {
        if (const auto count = settingIn(line, "n_states"); count && !compiler_) {
            stateCount_ = numberIn(*count, 2, 256, line);
        } else if (const auto cells = settingIn(line, "neighborhood"); cells && !compiler_) {
            cells_ = &neighbourhoodNamed(*cells, line);
        } else if (const auto name = settingIn(line, "symmetries")) {
            begin(line);
            symmetry_ = symmetryNamed(text::lowered(*name), *cells_, line);
        } else if (formats::beginsWith(line.text, "var ") || formats::beginsWith(line.text, "var\t")) {
            begin(line);
            readVariable(line);
        } else {
            begin(line);
            readTransition(line);
        }
    }

    CompiledRule finish(const Line& last) && {
        begin(last);
        return {std::move(*compiler_).finish(), cells_->name == "hexagonal"};
    }

private:
    using SetId = TableCompiler::SetId;

    /// A variable, or a state by its number.
    struct Item {
        std::vector<CellState> states;
        SetId id = 0;
    };

    void begin(const Line& line) {
        if (stateCount_ == 0 || cells_ == nullptr) {
            throw line.error(Message("A table begins with n_states, neighborhood and symmetries."));
        }
        if (!compiler_) {
            compiler_.emplace(stateCount_, cells_->order);
            for (unsigned state = 0; state < stateCount_; ++state) {
                numbers_.push_back({{static_cast<CellState>(state)}, compiler_->idOf(StateSet().set(state))});
            }
        }
    }

    [[nodiscard]] const Item& itemNamed(std::string_view word, const Line& line) const {
        if (const auto variable = variables_.find(word); variable != variables_.end()) {
            return variable->second;
        }
        if (!formats::isDigit(word[0])) {
            throw line.error(
                Message("%1 is neither a state nor a variable that has been defined.", Message::quoted(word)));
        }
        return numbers_[numberIn(word, 0, stateCount_ - 1, line)];
    }

    void readVariable(const Line& line) {
        const auto words = text::words(line.text, " \t={,}");
        if (words.size() < 3) {
            throw line.error(Message("A variable is defined as in var a={1,2}."));
        }
        Item variable;
        StateSet states;
        for (const std::string_view word : std::span(words).subspan(2)) {
            for (const CellState state : itemNamed(word, line).states) {
                variable.states.insert(variable.states.end(), states[state] ? 0 : 1, state);
                states.set(state);
            }
        }
        variable.id = compiler_->idOf(states);
        variables_[words[1]] = std::move(variable);
    }

    [[nodiscard]] std::vector<std::string_view> wordsOfTransition(const Line& line) const {
        const std::size_t length = cells_->order.size() + 1;
        auto words = text::words(line.text, " \t,");
        if (!words.empty() && words[0].size() == length && formats::hasOnly(words[0], "0123456789") &&
            words.size() < length) {
            words.clear();
            for (std::size_t index = 0; index < length; ++index) {
                words.push_back(line.text.substr(index, 1));
            }
        }
        if (words.size() < length) {
            throw line.error(Message("A transition has %1 items in this neighbourhood, unlike %2.", length,
                                     Message::quoted(line.text)));
        }
        words.resize(length); // Golly passes over any more.
        return words;
    }

    void readTransition(const Line& line) {
        const auto words = wordsOfTransition(line);
        std::vector<const Item*> items;
        // Where several values fit, Golly takes the first, and varies the first variable in the alphabet fastest.
        std::map<std::string_view, const Item*> bound;
        std::size_t bindings = 1;
        for (const std::string_view word : words) {
            const Item* item = items.emplace_back(&itemNamed(word, line));
            if (item->states.size() > 1 && std::ranges::count(words, word) > 1 && bound.emplace(word, item).second) {
                bindings *= item->states.size();
                compiler_->requireRoomFor(bindings);
            }
        }
        if (items.back()->states.size() > 1 && !bound.contains(words.back())) {
            throw line.error(Message("The new state %1 is a variable, so it must occur among the old ones.",
                                     Message::quoted(words.back())));
        }
        for (std::size_t binding = 0; binding < bindings; ++binding) {
            std::vector<const Item*> fixed = items;
            for (std::size_t rest = binding; const auto& [name, item] : bound) {
                std::ranges::replace(fixed, item, &numbers_[item->states[rest % item->states.size()]]);
                rest /= item->states.size();
            }
            addInEachSymmetry(fixed);
        }
    }

    void addInEachSymmetry(std::span<const Item* const> items) {
        const std::size_t ring = items.size() - 2;
        std::vector<std::vector<SetId>> images;
        for (std::size_t image = 0; image < symmetry_.turns * (symmetry_.reflects ? 2 : 1); ++image) {
            std::vector<SetId> inputs{items.front()->id};
            for (std::size_t place = 0; place < ring; ++place) {
                const std::size_t from =
                    (image < symmetry_.turns ? place : ring - place) + (image * ring / symmetry_.turns);
                inputs.push_back(items[1 + (from % ring)]->id);
            }
            if (std::ranges::find(images, inputs) == images.end()) {
                compiler_->requireRoomFor(1);
                compiler_->add(images.emplace_back(std::move(inputs)), items.back()->states[0], symmetry_.permutes);
            }
        }
    }

    unsigned stateCount_ = 0;
    const TableNeighbourhood* cells_ = nullptr;
    TableSymmetry symmetry_;
    std::vector<Item> numbers_;
    std::map<std::string_view, Item> variables_;
    std::optional<TableCompiler> compiler_;
};

} // namespace

CompiledRule readTable(std::span<const Line> lines) {
    TableReader reader;
    for (const Line& line : lines.subspan(1)) {
        reader.read(line);
    }
    return std::move(reader).finish(lines.back());
}

} // namespace modori::life::rule_files
