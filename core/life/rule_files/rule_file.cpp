#include "core/life/rule_files/rule_file.h"

#include "core/life/families/generations.h"
#include "core/life/formats/internal/plain_text.h"
#include "core/life/planes/tree_kernel.h"
#include "core/life/rule_files/section_readers.h"
#include "core/timeline/text.h"

#include <algorithm>
#include <mutex>

namespace modori::life {

namespace {

using formats::Line;

/// Electrons run along a wire: a head becomes a tail and then wire again, and one or two heads beside wire start one.
constexpr std::string_view wireWorld = R"(@RULE WireWorld
@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var a={0,1,2,3}
var b={a}
var c={0,2,3}
var d={c}
var e={c}
var f={c}
var g={c}
var h={c}
var i={a}
var j={a}
var k={a}
var l={a}
var m={a}
var n={a}
1,a,b,i,j,k,l,m,n,2
2,a,b,i,j,k,l,m,n,3
3,1,a,c,d,e,f,g,h,1
@COLORS
1 40 130 255
2 240 80 60
3 200 150 50
)";

/// The lines that say something of the sections that count, each after the line that opens it.
struct RuleSections {
    std::vector<Line> rule; ///< The first table or tree.
    std::vector<Line> colours;
    std::vector<Line> names;

    explicit RuleSections(std::string_view text) {
        std::vector<Line>* section = nullptr;
        formats::Lines lines(text);
        while (auto line = lines.next()) {
            line->text = text::trimmed(line->text.substr(0, line->text.find('#')));
            if (line->text.starts_with('@')) {
                section = sectionOpenedBy(text::words(line->text).front());
            }
            if (section != nullptr && !line->text.empty()) {
                section->push_back(*line);
            }
        }
    }

    [[nodiscard]] std::string definitionOf(std::string_view name) const {
        std::string definition = "@RULE " + std::string(name) + '\n';
        for (const auto* section : {&rule, &colours, &names}) {
            for (const Line& line : *section) {
                definition.append(line.text) += '\n';
            }
        }
        return definition;
    }

private:
    std::vector<Line>* sectionOpenedBy(std::string_view word) {
        const std::map<std::string_view, std::vector<Line>*> known{
            {"@TABLE", &rule}, {"@TREE", &rule}, {"@COLORS", &colours}, {"@NAMES", &names}};
        const auto found = known.find(word);
        return found != known.end() && found->second->empty() ? found->second : nullptr;
    }
};

/// The numbers that a line begins with. Words after them are a remark.
std::vector<std::uint8_t> bytesIn(const Line& line) {
    std::vector<std::uint8_t> numbers;
    for (const std::string_view word : text::words(line.text, " \t,")) {
        const auto number = text::toNumber<std::uint8_t>(word);
        if (!number) {
            break;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

class FileRule final : public Family {
public:
    FileRule(std::string_view name, const RuleSections& sections)
        : name_(name), definition_(sections.definitionOf(name)),
          compiled_((sections.rule.front().text.starts_with("@TABLE") ? rule_files::readTable
                                                                      : rule_files::readTree)(sections.rule)) {
        constexpr std::array<CellState, 9> nothing{};
        constexpr std::array<std::uint16_t, 1> middle{4};
        std::array<CellState, 9> next{};
        compiled_.tree->step(nothing.data(), 3, middle, next.data());
        if (next != nothing) {
            throw emptySpaceMustStayEmpty();
        }
        std::ranges::for_each(sections.colours, std::bind_front(&FileRule::readColour, this));
        std::ranges::for_each(sections.names, std::bind_front(&FileRule::readName, this));
    }

    [[nodiscard]] unsigned stateCount() const override { return compiled_.tree->stateCount(); }
    [[nodiscard]] std::string spelling(const Rule& /*rule*/) const override { return name_; }
    [[nodiscard]] std::string_view definition() const override { return definition_; }
    [[nodiscard]] std::optional<Colour> colourOf(CellState state) const override { return colours_[state]; }
    [[nodiscard]] bool isHexagonal(const Rule& /*rule*/) const override { return compiled_.hexagonal; }
    [[nodiscard]] std::shared_ptr<const RuleTree> tree(const Rule& /*rule*/) const override { return compiled_.tree; }

    [[nodiscard]] Message nameOf(CellState state) const override {
        if (const auto named = names_.find(state); named != names_.end()) {
            return Message::verbatim(named->second);
        }
        if (definition_ == wireWorld) {
            return std::array{Message("Empty"), Message("Electron head"), Message("Electron tail"), Message("Wire")}.at(
                state);
        }
        return state == 0 ? Message("Empty") : Message("State %1", state);
    }

    [[nodiscard]] std::unique_ptr<const planes::Kernel> kernel(const Rule& /*rule*/) const override {
        return std::make_unique<planes::TreeKernel>(compiled_.tree);
    }

private:
    void readColour(const Line& line) {
        const auto n = bytesIn(line);
        for (unsigned state = 1; n.size() >= 6 && state < stateCount(); ++state) {
            const auto between = [&](std::size_t part) {
                const int steps = std::max(1, static_cast<int>(stateCount()) - 2);
                return static_cast<std::uint8_t>(n[part] +
                                                 ((n[part + 3] - n[part]) * static_cast<int>(state - 1) / steps));
            };
            colours_[state] = Colour{between(0), between(1), between(2)};
        }
        if (n.size() == 4 || n.size() == 5) {
            colours_[n[0]] = Colour{n[1], n[2], n[3]};
        }
    }

    void readName(const Line& line) {
        const std::size_t blank = line.text.find_first_of(" \t");
        if (const auto state = text::toNumber<CellState>(line.text.substr(0, blank));
            state && blank != std::string_view::npos) {
            names_[*state] = text::trimmed(line.text.substr(blank));
        }
    }

    std::string name_;
    std::string definition_;
    rule_files::CompiledRule compiled_;
    std::array<std::optional<Colour>, 256> colours_;
    std::map<CellState, std::string> names_;
};

/// Where the next one begins. A comment may speak of one too.
std::size_t nextRuleIn(std::string_view text, std::size_t from) {
    std::size_t found = text.find("@RULE", from);
    while (found != std::string_view::npos && text[text.rfind('\n', found) + 1] == '#') {
        found = text.find("@RULE", text.find('\n', found));
    }
    return found;
}

} // namespace

std::shared_ptr<const Family> readRuleFile(std::string_view name, std::string_view bytes) try {
    if (bytes.size() > Companions::largest) {
        throw Error(Message("It is larger than %1 MiB.", Companions::largest >> 20U));
    }
    const auto normalised = formats::normalisedText(bytes);
    const RuleSections sections(normalised ? *normalised : bytes);
    if (sections.rule.empty()) {
        throw Error(Message("It has neither a @TABLE nor a @TREE."));
    }
    static std::mutex guard;
    static std::shared_ptr<const Family> last;
    if (const std::scoped_lock lock(guard); last && last->definition() == sections.definitionOf(name)) {
        return last;
    }
    auto compiled = std::make_shared<FileRule>(name, sections);
    const std::scoped_lock lock(guard);
    return last = std::move(compiled);
} catch (const Error& error) {
    throw Error(Message("The rule %1 cannot be read. %2", Message::quoted(name), error.message()));
}

bool isRuleName(std::string_view name) {
    constexpr std::size_t longestName = 200;
    return !name.empty() && name.size() <= longestName && !name.starts_with('.') &&
           !formats::hasAnyOf(name, "/\\:*?<>|\"' ,;(#") &&
           std::ranges::none_of(name, [](char symbol) { return static_cast<unsigned char>(symbol) < ' '; });
}

std::shared_ptr<const Family> findRuleFile(std::string_view name, const Companions& shelf) {
    if (const auto bytes = isRuleName(name) && shelf.find ? shelf.find(std::string(name) + ".rule") : std::nullopt) {
        return readRuleFile(name, *bytes);
    }
    return name == "WireWorld" ? readRuleFile(name, wireWorld) : nullptr;
}

Message missingRuleFile(std::string_view name, const Companions& shelf) {
    if (shelf.folder.empty()) {
        return Message("%1 is not a rule that Modori knows, and its rule file, %2.rule, is missing.",
                       Message::quoted(name), name);
    }
    return Message("%1 is not a rule that Modori knows. Put its rule file, %2.rule, beside the pattern or in %3.",
                   Message::quoted(name), name, shelf.folder);
}

std::optional<Message> whyNoRuleFileHelps(std::string_view name) {
    const std::string lowered = text::lowered(name);
    if (lowered == "jvn29" || lowered == "jvn-29" || lowered == "nobili32" || lowered == "hutton32") {
        return Message("%1 is one of von Neumann's rules, which are built into Golly, and cannot be played here.",
                       Message::quoted(name));
    }
    if (lowered.starts_with("3d") && formats::hasAnyOf(lowered, "/")) {
        return Message("%1 is a 3D rule. Only flat ones can be played.", Message::quoted(name));
    }
    return std::nullopt;
}

Companions withRulesIn(std::string_view text, Companions shelf) {
    shelf.find = [text, outside = std::move(shelf.find)](const std::string& fileName) -> std::optional<std::string> {
        for (std::size_t start = nextRuleIn(text, 0), end = 0; start != std::string_view::npos; start = end) {
            end = nextRuleIn(text, text.find('\n', start));
            const std::string_view rule = text.substr(start, end - start);
            const auto words = text::words(rule.substr(0, rule.find('\n')));
            if (words.size() > 1 && text::lowered(words[1]) + ".rule" == text::lowered(fileName)) {
                // Blank lines in place of the pattern, so that a fault is given its line in the file.
                return std::string(std::ranges::count(text.substr(0, start), '\n'), '\n').append(rule);
            }
        }
        return outside ? outside(fileName) : std::nullopt;
    };
    return shelf;
}

} // namespace modori::life
