#pragma once

#include "core/life/formats/internal/cell_sink.h"
#include "core/life/formats/internal/draft.h"

namespace modori::life::formats {

/// Reads the runs of an RLE file a line at a time. A count may be parted from its symbol by the end of a line.
class RleBody {
public:
    /// `corner` is within `farthest` of the origin.
    RleBody(const Draft& draft, Cell corner) : draft_(draft), corner_(corner), higherSinks_(draft.planeCount() - 1) {}

    /// What follows the closing "!", once that has been reached.
    std::optional<std::string_view> read(const Line& line);
    CellStates finish() &&;

private:
    std::size_t readShortRuns(std::string_view text, std::size_t index);
    /// Returns how many characters it took: those of one state, or the rest of the line for a comment.
    std::size_t readSymbol(std::size_t index);
    CellState stateOfLetter(std::size_t index);
    void requireMark(std::size_t index);
    void requireNoProse(std::size_t index, bool mayBeginBody) const;
    [[nodiscard]] Error meaningless(std::size_t index) const;
    void addDigit(char digit);
    /// Moves the column or the row on by the count, which it uses up and returns.
    Coordinate advance(Coordinate& position);

    const Draft& draft_;
    Cell corner_;
    CellSink sink_;
    std::vector<CellSink> higherSinks_; ///< One for each further bit of a state.
    Line line_;
    Cell next_; ///< Counted from the corner.
    std::optional<Coordinate> count_;

    std::size_t linesRead_ = 0;
    std::string marksSeen_;
    /// B and O are states 2 and 15, unless the whole file turns out to be two-state RLE in capitals.
    std::optional<Error> capitalAsState_;
    bool sawCapitalO_ = false;
    bool sawStateLetter_ = false;
};

} // namespace modori::life::formats
