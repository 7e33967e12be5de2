#include "core/life/formats/internal/rle_body.h"

namespace modori::life::formats {
namespace {

constexpr std::uint64_t statesPerPrefix = 24;

/// What one character does to a run, as masks, so that reading it takes no branch.
struct RunStep {
    std::uint8_t digit = 0;
    std::int8_t isDigit = 0;
    std::int8_t lives = 0;
    bool known = false;
};

constexpr auto runSteps = [] {
    std::array<RunStep, 256> steps{};
    for (std::uint8_t digit = 0; digit < 10; ++digit) {
        steps['0' + digit] = {digit, -1, 0, true};
    }
    steps['b'] = {0, 0, 0, true};
    steps['o'] = {0, 0, -1, true};
    return steps;
}();

constexpr std::uint64_t widened(std::int8_t mask) {
    return static_cast<std::uint64_t>(std::int64_t{mask});
}

constexpr bool isStateLetter(char symbol) {
    return symbol >= 'A' && symbol <= 'X';
}

/// States from 25 on are two letters, as in "pA".
constexpr bool isPrefixedState(std::string_view text, std::size_t index) {
    return text[index] >= 'p' && text[index] <= 'y' && index + 1 < text.size() && isStateLetter(text[index + 1]);
}

Message tooFarAcross() {
    return Message("The counts make the pattern more than %1 cells across.", farthest);
}

} // namespace

std::optional<std::string_view> RleBody::read(const Line& line) {
    line_ = line;
    ++linesRead_;
    for (std::size_t index = 0; index < line.text.size();) {
        index = count_ ? index : readShortRuns(line.text, index);
        if (index == line.text.size()) {
            break;
        }
        if (line.text[index] == '!') {
            count_.reset();
            return line.text.substr(index + 1);
        }
        index += readSymbol(index);
    }
    return std::nullopt;
}

/// Nearly all of a large file is short runs of b and o in no order that a processor could predict. This gathers them
/// into words without branching on them, and stops before the first run that needs more care.
std::size_t RleBody::readShortRuns(std::string_view text, std::size_t index) {
    constexpr std::uint64_t longestRun = 32;
    std::uint64_t word = 0;
    std::uint64_t filled = 0;
    std::uint64_t count = 0;
    const auto flush = [&] {
        sink_.addBits({corner_.x + next_.x, corner_.y + next_.y}, word);
        next_.x += static_cast<Coordinate>(filled);
        word = filled = 0;
    };
    const std::size_t start = index;
    for (; index < text.size(); ++index) {
        const RunStep step = runSteps[static_cast<unsigned char>(text[index])];
        const std::uint64_t inCount = widened(step.isDigit);
        const std::uint64_t nextCount = ((count * 10) + step.digit) & inCount;
        // A count of 0 wraps round, and is left to the careful path too.
        if (!step.known || ((nextCount - 1) & inCount) >= longestRun) {
            break;
        }
        const std::uint64_t length = (count + static_cast<std::uint64_t>(count == 0)) & ~inCount;
        word |= (((std::uint64_t{1} << length) - 1) & widened(step.lives)) << filled;
        filled += length;
        count = nextCount;
        if (filled > longestRun) {
            flush();
        }
    }
    flush();
    if (next_.x > farthest) {
        throw line_.error(tooFarAcross());
    }
    while (index > start && isDigit(text[index - 1])) {
        --index;
    }
    return index;
}

std::size_t RleBody::readSymbol(std::size_t index) {
    const std::string_view text = line_.text;
    const char symbol = text[index];
    if (isDigit(symbol)) {
        addDigit(symbol);
    } else if (symbol == '$') {
        advance(next_.y);
        next_.x = 0;
    } else if (symbol == '#' && index > 0 && isOneOf(text[index - 1], " \t")) {
        return text.size() - index;
    } else if (symbol != ' ' && symbol != '\t') {
        const CellState state = isOneOf(symbol, "bo") ? CellState{symbol == 'o'} : stateOfLetter(index);
        const Cell first{corner_.x + next_.x, corner_.y + next_.y};
        const Coordinate length = advance(next_.x);
        for (std::size_t bit = 0; state >> bit != 0; ++bit) {
            if ((state >> bit) % 2 == 1) {
                (bit == 0 ? sink_ : higherSinks_[bit - 1]).addRun(first, length);
            }
        }
        return isPrefixedState(text, index) ? 2 : 1;
    }
    return 1;
}

CellState RleBody::stateOfLetter(std::size_t index) {
    const std::string_view text = line_.text;
    const char symbol = text[index];
    const auto stateOf = [](char letter, char first) { return static_cast<std::uint64_t>(letter - first) + 1; };
    if (isStateLetter(symbol) && draft_.hasOwnStates()) {
        return draft_.keptState(stateOf(symbol, 'A'), line_);
    }
    if (symbol == '.' || symbol == 'A') {
        if (symbol == 'A' && !sawStateLetter_ && draft_.highestState() == 1) {
            requireNoProse(index, true);
        }
        sawStateLetter_ = true;
        return symbol == 'A' ? 1 : 0;
    }
    if (draft_.highestState() > 1 && !draft_.hasOwnStates() && (isStateLetter(symbol) || isOneOf(symbol, "acdef")) &&
        (draft_.highestState() > statesPerPrefix || isOneOf(symbol, "BCDEFacdef"))) {
        return draft_.keptState(stateOf(symbol, symbol < 'a' ? 'A' : 'a'), line_);
    }
    if (isOneOf(symbol, "BOXYZ")) {
        if (!capitalAsState_) {
            requireNoProse(index, true);
            capitalAsState_ = line_.error(
                Message("%1 is a state that this rule does not have. A cell is b or o.", quotedCharacter(text, index)));
        }
        sawCapitalO_ = sawCapitalO_ || symbol == 'O';
        return symbol == 'B' ? 0 : 1;
    }
    if (isStateLetter(symbol) && !hasAnyOf(text, "acdefghijklmn")) {
        return draft_.keptState(stateOf(symbol, 'A'), line_);
    }
    if (isPrefixedState(text, index)) {
        return draft_.keptState((stateOf(symbol, 'p') * statesPerPrefix) + stateOf(text[index + 1], 'A'), line_);
    }
    requireMark(index);
    return 1;
}

// Old files mark some live cells with p to z.
void RleBody::requireMark(std::size_t index) {
    const std::string_view text = line_.text;
    const char symbol = text[index];
    if (symbol < 'p' || symbol > 'z') {
        throw meaningless(index);
    }
    if (!isOneOf(symbol, marksSeen_)) {
        requireNoProse(index, hasOnly(text, "boxyz!"));
        marksSeen_ += symbol;
    }
}

/// Words such as "story" and "BOX" are made of symbols for cells. So any symbol but b and o must first appear in what
/// is plainly RLE: beside a count or a $, or perhaps at the very beginning.
void RleBody::requireNoProse(std::size_t index, bool mayBeginBody) const {
    const std::string_view text = line_.text;
    const std::size_t blank = text.find_last_of(" \t", index);
    const std::size_t start = blank == std::string_view::npos ? 0 : blank + 1;
    const std::string_view word = text.substr(start, text.find_first_of(" \t", index) - start);
    const bool amongRuns = hasAnyOf(word, "$") || (hasAnyOf(word, "123456789") && word == text) ||
                           (hasAnyOf(text, "$") && (word.size() == 1 || hasAnyOf(word, "123456789")));
    const bool beginsBody = mayBeginBody && linesRead_ == 1 && start == 0;
    if (!amongRuns && !beginsBody) {
        throw meaningless(index);
    }
}

Error RleBody::meaningless(std::size_t index) const {
    return line_.error(Message("%1 has no meaning in RLE, where cells are b and o, rows end in $ and the pattern "
                               "ends in !.",
                               quotedCharacter(line_.text, index)));
}

void RleBody::addDigit(char digit) {
    const Coordinate sofar = count_.value_or(0);
    if (sofar > farthest / 10) {
        throw line_.error(Message("A count is larger than %1.", farthest));
    }
    count_ = (sofar * 10) + (digit - '0');
}

Coordinate RleBody::advance(Coordinate& position) {
    const Coordinate count = count_.value_or(1);
    count_.reset();
    if (count == 0) {
        throw line_.error(Message("A count is 0."));
    }
    if (count > farthest - position) {
        throw line_.error(tooFarAcross());
    }
    position += count;
    return count;
}

CellStates RleBody::finish() && {
    if (count_) {
        throw line_.error(Message("The pattern ends in the middle of a run, after the count %1.", *count_));
    }
    if (capitalAsState_ && (sawStateLetter_ || !sawCapitalO_)) {
        throw Error(*capitalAsState_);
    }
    std::vector planes{std::move(sink_).finish()};
    for (CellSink& sink : higherSinks_) {
        planes.push_back(std::move(sink).finish());
    }
    return CellStates(std::move(planes));
}

} // namespace modori::life::formats
