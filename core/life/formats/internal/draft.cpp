#include "core/life/formats/internal/draft.h"

#include "core/life/families/history.h"
#include "core/life/formats/internal/stated_rule.h"
#include "core/life/formats/internal/viewer_script.h"
#include "core/life/rule_files/rule_file.h"
#include "core/timeline/text.h"

namespace modori::life::formats {
namespace {

constexpr std::size_t mostComments = 10'000;
constexpr std::size_t longestComment = 4'000;

std::string shortened(std::string_view comment) {
    std::size_t length = std::min(comment.size(), longestComment);
    while (length < comment.size() && (static_cast<unsigned char>(comment[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    return std::string(comment.substr(0, length));
}

bool liesOn(const Grid& grid, const Bounds& bounds) {
    const Area area = grid.area();
    return bounds.left >= bigOf(area.left) && bounds.left + bounds.width - 1 <= bigOf(area.right) &&
           bounds.top >= bigOf(area.top) && bounds.top + bounds.height - 1 <= bigOf(area.bottom);
}

} // namespace

Draft::Draft(const std::optional<AnyRule>& rule, std::optional<Companions> companions)
    : ruleReplaced_(rule.has_value()), companions_(std::move(companions)) {
    if (rule) {
        file_.rule = rule->rule;
        file_.family = rule->family;
        highestState_ = hasOwnStates() ? rule->stateCount() - 1 : 1;
    }
}

void Draft::findRulesIn(std::string_view text) {
    if (companions_) {
        companions_ = withRulesIn(text, *std::move(companions_));
    }
}

bool Draft::hasOwnStates() const {
    return file_.family && file_.family != history::family();
}

void Draft::setRule(std::string_view statement, const Line& line) {
    if (!statedRule_.empty() || statement.empty()) {
        return;
    }
    const std::string_view whole = statement;
    statedRule_ = takeRule(statement);
    if (statedRule_.empty()) {
        statedRule_ = whole;
    } else {
        addRemark(statement);
    }
    const MarkedRule marked = splitMarks(statedRule_);
    if (!ruleReplaced_) {
        try {
            const AnyRule rule =
                companions_ ? AnyRule::parse(statedRule_, *companions_) : AnyRule{Rule::parse(marked.plain), nullptr};
            file_.rule = rule.rule;
            file_.family = rule.family;
        } catch (const Error& error) {
            throw line.error(error.message());
        }
    }
    highestState_ = hasOwnStates() ? file_.family->stateCount() - 1 : marked.highestState;
}

CellState Draft::keptState(std::uint64_t state, const Line& line) const {
    if (state > highestState_) {
        throw line.error(
            Message("A cell has state %1, which %2 does not have.", state,
                    Message::quoted(highestState_ > 1 && !hasOwnStates() ? statedRule_ : ruleOf(file_).spelling())));
    }
    if (hasOwnStates()) {
        return static_cast<CellState>(state);
    }
    if (file_.family) {
        const CellState nearest = state % 2 == 1 ? history::alive : history::onceAlive;
        return state <= history::wall ? static_cast<CellState>(state) : nearest;
    }
    if (state == history::wall) {
        throw line.error(Message("This %1 pattern has boundary cells (state 6), so it would run differently with "
                                 "two states.",
                                 Message::quoted(statedRule_)));
    }
    return static_cast<CellState>(state % 2);
}

void Draft::setGeneration(std::string_view digits, const Line& line) {
    const auto generation = toBigInt(digits);
    if (!generation || *generation < 0) {
        throw line.error(Message("The generation must be a whole number from 0, of up to %1 digits, not %2.",
                                 mostDigits, Message::quoted(digits)));
    }
    file_.generation = *generation;
}

void Draft::setName(std::string_view name) {
    if (file_.name.empty()) {
        file_.name = shortened(name);
    } else {
        addComment(name);
    }
}

void Draft::addComment(std::string_view comment) {
    if (file_.comments.size() < mostComments && !(comment.empty() && file_.comments.empty())) {
        file_.comments.push_back(shortened(comment));
    }
}

void Draft::addRemark(std::string_view remark) {
    if (const std::size_t start = remark.find_first_not_of(" \t,;"); start != std::string_view::npos) {
        addComment(remark.substr(start));
    }
}

void Draft::addNotice(const Message& notice) {
    file_.notice = file_.notice ? Message("%1 %2", *file_.notice, notice) : notice;
}

void Draft::addTagged(const Line& line) {
    const auto [tag, value] = splitTag(line.text);
    if (tag == "n") {
        setName(value);
    } else {
        addComment(tag == "c" || tag == "d" || tag == "o" ? value : text::trimmed(line.text.substr(1)));
    }
}

void Draft::noteStrayText(const Line& line) {
    requireNoGarbledRow(line);
    strayText_ = strayText_.value_or(line);
    addComment(line.text);
}

void Draft::requireNoStrayText() const {
    if (strayText_) {
        throw strayText_->error(Message("%1 is neither cells nor a comment.", Message::quoted(strayText_->text)));
    }
}

PatternFile Draft::finish(CellStates cells) && {
    while (!file_.comments.empty() && file_.comments.back().empty()) {
        file_.comments.pop_back();
    }
    if (highestState_ > 1 && !file_.family) {
        addNotice(Message("This %1 pattern was opened as %2, without its marks and history.",
                          Message::quoted(statedRule_), file_.rule.spelling()));
    } else if (highestState_ > history::wall && !hasOwnStates()) {
        addNotice(Message("This %1 pattern was opened as %2. Its states above 6 became alive or once alive.",
                          Message::quoted(statedRule_), ruleOf(file_).spelling()));
    }
    if (const auto bounds = grid() == Grid() ? std::nullopt : cells.occupied().bounds();
        bounds && !liesOn(grid(), *bounds)) {
        cells = cells.within(grid().area());
        addNotice(Message("Cells that lie outside the board %1 were left out.", grid().spelling()));
    }
    if (scriptPlacesCells(file_.comments)) {
        addNotice(Message("The viewer script in its comments places more cells, which were left out."));
    }
    return withStates(std::move(file_), cells);
}

Cell defaultCorner(const Grid& grid, Coordinate width, Coordinate height) {
    if (grid == Grid()) {
        return {};
    }
    const auto fits = [](Coordinate size, const Grid::Axis& axis) {
        return size > 0 && size <= (axis.length == 0 ? farthest : axis.length);
    };
    if (fits(width, grid.across()) && fits(height, grid.down())) {
        return {-(width / 2), -(height / 2)};
    }
    return {-(grid.across().length / 2), -(grid.down().length / 2)};
}

Pattern centredOn(const Grid& grid, const Pattern& cells) {
    if (grid == Grid() || cells.empty()) {
        return cells;
    }
    const Area area = *cells.area();
    const Cell corner = defaultCorner(grid, area.width(), area.height());
    return cells.moved(bigOf(corner.x - area.left), bigOf(corner.y - area.top));
}

} // namespace modori::life::formats
