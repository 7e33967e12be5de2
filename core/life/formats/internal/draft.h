#pragma once

#include "core/life/formats/internal/lines.h"
#include "core/life/formats/state_files.h"

namespace modori::life::formats {

/// A PatternFile while it is read: what is the same in every format, which is all but the spelling of cells.
class Draft {
public:
    /// `rule` replaces the file's own. Without `companions` only two states are known, and a History pattern becomes
    /// its live cells.
    explicit Draft(const std::optional<AnyRule>& rule, std::optional<Companions> companions = {});

    /// The text must outlive this.
    void findRulesIn(std::string_view text);

    /// The first rule that a file states is the one that counts. Words after it are a comment.
    void setRule(std::string_view statement, const Line& line);
    [[nodiscard]] const Grid& grid() const { return file_.rule.grid(); }
    /// That the file may have, which under History and Super is not always kept.
    [[nodiscard]] unsigned highestState() const { return highestState_; }
    /// Whether its states above 1 are more than marks.
    [[nodiscard]] bool hasOwnStates() const;
    /// What a state in the file is kept as. Throws for one that the rule lacks, or that two states cannot stand for.
    [[nodiscard]] CellState keptState(std::uint64_t state, const Line& line) const;
    [[nodiscard]] std::size_t planeCount() const { return std::bit_width(ruleOf(file_).stateCount() - 1); }

    void setGeneration(std::string_view digits, const Line& line);
    void setName(std::string_view name);
    void addComment(std::string_view comment);
    /// A "#" line that means nothing special to its format: a name or a comment.
    void addTagged(const Line& line);

    /// Text that is not marked as a comment may follow the last cells, but not stand between them.
    void noteStrayText(const Line& line);
    void requireNoStrayText() const;

    /// Drops the cells that lie outside a bounded grid.
    PatternFile finish(CellStates cells) &&;

private:
    void addRemark(std::string_view remark);
    void addNotice(const Message& notice);

    PatternFile file_;
    bool ruleReplaced_;
    std::optional<Companions> companions_;
    std::string statedRule_;
    unsigned highestState_ = 1;
    std::optional<Line> strayText_;
};

/// Where a pattern of this size begins when its file does not say: the origin, or what centres it on a bounded grid.
Cell defaultCorner(const Grid& grid, Coordinate width, Coordinate height);

/// For the formats that state no position: moves the cells to the middle of a bounded grid.
Pattern centredOn(const Grid& grid, const Pattern& cells);

} // namespace modori::life::formats
