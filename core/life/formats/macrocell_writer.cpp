#include "core/life/formats/internal/comment_lines.h"

#include <unordered_map>

namespace modori::life {
namespace {

/// Writes each node once, after its children, and numbers it by its line.
class MacrocellSpeller {
public:
    MacrocellSpeller(const Pattern& cells, std::string& text)
        : cells_(cells), text_(text), leafNumbers_(cells.leaves().size()), branchNumbers_(cells.branches().size()) {}

    std::size_t spell(NodeIndex node, int level) {
        std::size_t& number = (level == leafLevel ? leafNumbers_ : branchNumbers_)[node];
        if (node != 0 && number == 0) {
            std::string line = std::to_string(level);
            for (std::size_t quadrant = 0; quadrant < 4; ++quadrant) {
                line += ' ';
                line +=
                    std::to_string(level == leafLevel ? spellBlock(blockOf(cells_.leaves()[node], quadrant))
                                                      : spell(cells_.branches()[node].quadrants[quadrant], level - 1));
            }
            number = addLine(line);
        }
        return number;
    }

private:
    static constexpr std::size_t blockSide = leafSide / 2;

    /// The format's leaves are 8x8 cells, here a row to a byte.
    static std::uint64_t blockOf(const Leaf& leaf, std::size_t quadrant) {
        std::uint64_t block = 0;
        for (std::size_t row = 0; row < blockSide; ++row) {
            const std::uint64_t bits = leaf[(quadrant / 2 * blockSide) + row];
            block |= ((bits >> (quadrant % 2 * blockSide)) & 0xFFU) << (row * blockSide);
        }
        return block;
    }

    std::size_t spellBlock(std::uint64_t block) {
        std::size_t& number = blockNumbers_[block];
        if (block != 0 && number == 0) {
            std::string line;
            for (std::uint64_t rows = block; rows != 0; rows >>= blockSide) {
                for (std::uint64_t row = rows & 0xFFU; row != 0; row >>= 1U) {
                    line += (row & 1U) != 0 ? '*' : '.';
                }
                line += '$';
            }
            number = addLine(line);
        }
        return number;
    }

    std::size_t addLine(std::string_view line) {
        text_.append(line) += '\n';
        return ++lines_;
    }

    const Pattern& cells_;
    std::string& text_;
    std::vector<std::size_t> leafNumbers_;
    std::vector<std::size_t> branchNumbers_;
    std::unordered_map<std::uint64_t, std::size_t> blockNumbers_;
    std::size_t lines_ = 0;
};

} // namespace

std::string writeMacrocell(const PatternFile& file) {
    std::string text = "[M2] (Modori)\n#R " + file.rule.spelling() + '\n';
    if (file.generation != 0) {
        text += "#G " + file.generation.get_str() + '\n';
    }
    text += formats::commentLinesOf(file);
    // The format centres its root one row lower than a Pattern does.
    const Pattern cells = file.cells.moved(0, -1).compacted();
    MacrocellSpeller(cells, text).spell(cells.root(), cells.level());
    return text;
}

} // namespace modori::life
