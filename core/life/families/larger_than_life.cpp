#include "core/life/families/larger_than_life.h"

#include "core/life/families/generations.h"
#include "core/life/planes/decay_kernel.h"
#include "core/life/planes/range_verdict.h"
#include "core/timeline/text.h"

#include <algorithm>
#include <set>

namespace modori::life {

namespace {

using planes::CountRange;
using CountRanges = std::vector<CountRange>;

/// Each is spelt with its letter.
enum class Outline : char { Square = 'M', Diamond = 'N', Circle = 'C', Cross = '+', Hexagon = 'H' };

struct RangeTerms {
    Coordinate range = 1;
    unsigned stateCount = 2;
    Outline outline = Outline::Square;
    CountRanges survivals; ///< Of the neighbours alone, in order, and none touching the next.
    CountRanges births;

    [[nodiscard]] bool counts(Coordinate x, Coordinate y) const {
        switch (outline) {
        case Outline::Diamond: return std::abs(x) + std::abs(y) <= range;
        case Outline::Circle: return (x * x) + (y * y) <= range * (range + 1);
        case Outline::Cross: return x == 0 || y == 0;
        case Outline::Hexagon: return std::abs(x - y) <= range;
        case Outline::Square: break;
        }
        return true;
    }

    /// Each row of the neighbourhood, from its first cell to just after its last.
    [[nodiscard]] std::vector<planes::RangeRule::Difference> stretches() const {
        std::vector<planes::RangeRule::Difference> rows;
        for (Coordinate y = -range; y <= range; ++y) {
            auto& [end, first] = rows.emplace_back(planes::RangeRule::Difference{{range + 1, y}, {-range, y}});
            for (; !counts(first.x, y); ++first.x) {
            }
            for (; !counts(end.x - 1, y); --end.x) {
            }
        }
        return rows;
    }

    [[nodiscard]] std::uint32_t cellCount() const {
        Coordinate cells = 0;
        for (const auto& [end, first] : stretches()) {
            cells += end.x - first.x;
        }
        return static_cast<std::uint32_t>(cells);
    }
};

/// What is left of a cell's stretches less those of the cell above it, when equal sums have cancelled.
std::vector<planes::RangeRule::Difference> differencesFromAbove(std::span<const planes::RangeRule::Difference> whole) {
    std::map<Cell, int> weights;
    for (const auto& [added, taken] : whole) {
        ++weights[added];
        --weights[taken];
        --weights[{added.x, added.y - 1}];
        ++weights[{taken.x, taken.y - 1}];
    }
    std::array<std::vector<Cell>, 2> bySign;
    for (const auto& [place, weight] : weights) {
        std::fill_n(std::back_inserter(bySign[weight > 0 ? 0 : 1]), std::abs(weight), place);
    }
    std::vector<planes::RangeRule::Difference> differences;
    std::ranges::transform(bySign[0], bySign[1], std::back_inserter(differences),
                           [](Cell added, Cell taken) { return planes::RangeRule::Difference{added, taken}; });
    return differences;
}

std::string spellRanges(const CountRanges& ranges) {
    std::string list;
    for (const auto [least, most] : ranges) {
        list += (list.empty() ? "" : ",") + std::to_string(least) + (most > least ? '-' + std::to_string(most) : "");
    }
    return list;
}

class LargerThanLife final : public Family {
public:
    explicit LargerThanLife(RangeTerms terms) : terms_(std::move(terms)) {}

    [[nodiscard]] unsigned stateCount() const override { return terms_.stateCount; }
    [[nodiscard]] Message nameOf(CellState state) const override { return nameOfDecayState(state, terms_.stateCount); }
    [[nodiscard]] bool isHexagonal(const Rule& /*rule*/) const override { return terms_.outline == Outline::Hexagon; }
    [[nodiscard]] std::shared_ptr<const RuleTree> tree(const Rule& /*rule*/) const override { return nullptr; }

    [[nodiscard]] std::string spelling(const Rule& /*rule*/) const override {
        return 'R' + std::to_string(terms_.range) + ",C" + std::to_string(terms_.stateCount) + ",S" +
               spellRanges(terms_.survivals) + ",B" + spellRanges(terms_.births) +
               (terms_.outline == Outline::Square ? "" : std::string(",N") + static_cast<char>(terms_.outline));
    }

    [[nodiscard]] std::unique_ptr<const planes::Kernel> kernel(const Rule& /*rule*/) const override {
        planes::RangeRule rule{.shape = {.reach = terms_.range}, .whole = terms_.stretches(), .births = terms_.births};
        rule.fromAbove = differencesFromAbove(rule.whole);
        for (const auto [least, most] : terms_.survivals) {
            rule.survivals.push_back({least + 1, most + 1});
        }
        return std::make_unique<planes::DecayKernel>(terms_.stateCount, terms_.range,
                                                     std::bind_front(planes::judgeByRange, std::move(rule)));
    }

private:
    RangeTerms terms_;
};

/// Reads the terms between the commas, in lower case.
class RangeReader {
public:
    explicit RangeReader(std::string_view spelling) : quoted_(Message::quoted(spelling)) {}

    void read(std::string_view term) {
        const bool continues = term[0] >= '0' && term[0] <= '9';
        if (!continues) {
            letter_ = term[0];
            term.remove_prefix(1);
        }
        if (continues ? letter_ != 's' && letter_ != 'b' : !seen_.insert(letter_).second) {
            throw misspelt();
        }
        switch (letter_) {
        case 'r': terms_.range = numberIn(term); break;
        case 'c': terms_.stateCount = std::max(2U, numberIn(term)); break;
        case 'm': middle_ = numberIn(term); break;
        case 's': addRange(term, terms_.survivals); break;
        case 'b': addRange(term, terms_.births); break;
        case 'n': terms_.outline = outlineIn(term); break;
        default: throw misspelt();
        }
    }

    RangeTerms finish() && {
        if (!seen_.contains('s') || !seen_.contains('b') || middle_ > 1) {
            throw misspelt();
        }
        if (terms_.range < 1 || terms_.range > longestRange) {
            throw Error(Message("The range of a rule is from 1 to %1, not %2.", longestRange, terms_.range));
        }
        requireStateCount(terms_.stateCount);
        terms_.survivals = tidiedRanges(terms_.survivals, middle_);
        terms_.births = tidiedRanges(terms_.births, 0);
        if (!terms_.births.empty() && terms_.births.front().least == 0) {
            throw emptySpaceMustStayEmpty();
        }
        return std::move(terms_);
    }

private:
    [[nodiscard]] Error misspelt() const {
        return Error(
            Message("%1 is not a Larger than Life rule, which gives its range, states, survivals and births as "
                    "in R5,C2,S33-57,B34-45.",
                    quoted_));
    }

    [[nodiscard]] std::uint32_t numberIn(std::string_view digits) const {
        const auto number = text::toNumber<std::uint32_t>(digits);
        if (!number) {
            throw misspelt();
        }
        return *number;
    }

    void addRange(std::string_view term, CountRanges& ranges) const {
        const auto ends = text::words(term, ".-");
        if (ends.size() > 2 || (ends.empty() && !term.empty())) {
            throw misspelt();
        }
        if (!ends.empty()) {
            ranges.push_back({numberIn(ends.front()), numberIn(ends.back())});
        }
    }

    static Outline outlineIn(std::string_view name) {
        if (const std::size_t found = std::string_view("mnc+h").find(name); name.size() == 1 && found < 5) {
            return static_cast<Outline>("MNC+H"[found]);
        }
        const std::map<char, Message> others{{'*', Message("star")},         {'#', Message("hash")},
                                             {'2', Message("Euclidean")},    {'3', Message("tripod")},
                                             {'@', Message("custom")},       {'a', Message("asterisk")},
                                             {'b', Message("checkerboard")}, {'d', Message("aligned checkerboard")},
                                             {'g', Message("Gaussian")},     {'l', Message("triangular")},
                                             {'w', Message("weighted")},     {'x', Message("saltire")}};
        const auto other = others.find(name.empty() ? ' ' : name[0]);
        throw Error(Message("The %1 neighbourhood cannot be played. NM, NN, NC, N+ and NH can.",
                            other == others.end() ? Message::quoted(name) : other->second));
    }

    /// In order, joined where they touch, and without the `own` count of the cell itself.
    [[nodiscard]] CountRanges tidiedRanges(CountRanges ranges, std::uint32_t own) const {
        const std::uint32_t cells = terms_.cellCount();
        std::ranges::sort(ranges);
        CountRanges tidy;
        for (const auto [least, most] : ranges) {
            if (least > most || most > cells - 1 + middle_) {
                throw Error(Message("The counts of %1 must rise, from 0 to at most %2.", quoted_, cells - 1 + middle_));
            }
            if (most < own || least - std::min(least, own) >= cells) {
                continue;
            }
            const CountRange range{least - std::min(least, own), std::min(most - own, cells - 1)};
            if (!tidy.empty() && range.least <= tidy.back().most + 1) {
                tidy.back().most = std::max(tidy.back().most, range.most);
            } else {
                tidy.push_back(range);
            }
        }
        return tidy;
    }

    Message quoted_;
    RangeTerms terms_;
    std::uint32_t middle_ = 0;
    char letter_ = 0;
    std::set<char> seen_;
};

} // namespace

std::shared_ptr<const Family> parseLargerThanLife(std::string_view spelling) {
    std::string lowered = text::lowered(spelling);
    if (const auto n = text::words(spelling, ",");
        n.size() == 5 && lowered.find_first_not_of("0123456789,") == std::string::npos) {
        lowered = std::string("r").append(n[0]).append(",m1,b").append(n[1]).append("-").append(n[2]);
        lowered.append(",s").append(n[3]).append("-").append(n[4]);
    }
    const std::size_t comma = lowered.find(',');
    if (!lowered.starts_with('r') || comma == std::string::npos ||
        lowered.find_first_not_of("0123456789", 1) != comma) {
        return nullptr;
    }
    RangeReader reader(spelling);
    for (const std::string_view term : text::words(lowered, ",")) {
        reader.read(term);
    }
    return std::make_shared<LargerThanLife>(std::move(reader).finish());
}

void requireBoardForReach(const AnyRule& rule) {
    const Grid& grid = rule.rule.grid();
    const bool plainTorus =
        grid.surface() == Grid::Surface::Torus && grid.across().shift == 0 && grid.down().shift == 0;
    if (dynamic_cast<const LargerThanLife*>(rule.family.get()) != nullptr && grid.surface() != Grid::Surface::Plane &&
        !plainTorus) {
        throw Error(
            Message("Larger than Life is played on a plane or on a torus with no shift, not on %1.", grid.spelling()));
    }
}

} // namespace modori::life
