#include "core/life/formats/internal/writing.h"
#include "core/life/internal/numbering.h"
#include "core/life/internal/pattern_tree.h"
#include "core/life/states/aligned_planes.h"
#include "core/life/states/family.h"

namespace modori::life {
namespace {

Error tooLargeForMacrocell() {
    return Error(Message("The pattern is too large for a file, which holds up to %1 nodes, %2 levels and %3 MiB.",
                         formats::mostMacrocellNodes, highestLevel - 1, largestPatternFile >> 20U));
}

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
        if (block == 0) {
            return 0;
        }
        const auto [index, isNew] = blocks_.enter(block);
        if (isNew) {
            std::string line;
            for (std::uint64_t rows = block; rows != 0; rows >>= blockSide) {
                for (std::uint64_t row = rows & 0xFFU; row != 0; row >>= 1U) {
                    line += (row & 1U) != 0 ? '*' : '.';
                }
                line += '$';
            }
            blockNumbers_.push_back(addLine(line));
        }
        return blockNumbers_[index];
    }

    std::size_t addLine(std::string_view line) {
        text_.append(line) += '\n';
        if (++lines_ > formats::mostMacrocellNodes || text_.size() > largestPatternFile) {
            throw tooLargeForMacrocell();
        }
        SlowWork::report(lines_, branchNumbers_.size() + (5 * leafNumbers_.size()));
        return lines_;
    }

    const Pattern& cells_;
    std::string& text_;
    std::vector<std::size_t> leafNumbers_;
    std::vector<std::size_t> branchNumbers_;
    Numbering<std::uint64_t> blocks_;
    std::vector<std::size_t> blockNumbers_;
    std::size_t lines_ = 0;
};

/// With more than two states the format has no leaves: its smallest node is four states.
class StateMacrocellSpeller {
public:
    StateMacrocellSpeller(const AlignedPlanes& planes, std::string& text) : planes_(planes), text_(text) {}

    NodeIndex spell(const AlignedPlanes::Nodes& nodes, int level) {
        if (nodes == AlignedPlanes::Nodes{}) {
            return 0;
        }
        NodeIndex& number = numbers_[{level, nodes}];
        if (number == 0 && level == leafLevel) {
            Leaves leaves{};
            std::ranges::transform(nodes, leaves.begin(), [this](NodeIndex node) { return planes_.leafAt(node); });
            number = spellPart(leaves, {}, level);
        } else if (number == 0) {
            const auto part = [&](std::size_t quadrant) {
                return spell(planes_.quadrantOf(nodes, quadrant), level - 1);
            };
            number = addNode({{part(0), part(1), part(2), part(3)}, level});
        }
        return number;
    }

private:
    using Leaves = std::array<Leaf, std::tuple_size_v<AlignedPlanes::Nodes>>;

    /// At level 0, the state of the cell.
    NodeIndex spellPart(const Leaves& leaves, Cell corner, int level) {
        if (level == 0) {
            NodeIndex state = 0;
            for (std::size_t bit = 0; bit < leaves.size(); ++bit) {
                state |= ((NodeIndex{leaves[bit][corner.y]} >> corner.x) & 1U) << bit;
            }
            return state;
        }
        const auto part = [&](std::size_t quadrant) {
            return spellPart(leaves, cornerOfQuadrant(corner, level, quadrant), level - 1);
        };
        return addNode({{part(0), part(1), part(2), part(3)}, level});
    }

    NodeIndex addNode(const Branch& node) {
        if (node.quadrants == Quadrants{}) {
            return 0;
        }
        const auto [index, isNew] = lines_.enter(node);
        if (isNew) {
            text_ += std::to_string(node.level);
            for (const NodeIndex child : node.quadrants) {
                text_ += ' ' + std::to_string(child);
            }
            text_ += '\n';
        }
        if (index >= formats::mostMacrocellNodes || text_.size() > largestPatternFile) {
            throw tooLargeForMacrocell();
        }
        return index + 1;
    }

    const AlignedPlanes& planes_;
    std::string& text_;
    std::map<std::pair<int, AlignedPlanes::Nodes>, NodeIndex> numbers_;
    Numbering<Branch> lines_;
};

} // namespace

std::string writeMacrocell(const PatternFile& file) {
    std::string text = "[M2] (Modori)\n#R " + ruleOf(file).spelling() + '\n';
    if (file.generation != 0) {
        text += "#G " + formats::generationOf(file) + '\n';
    }
    text += formats::commentLinesOf(file);
    // The format centres its root one row lower than a Pattern does. Moving it also shares all equal nodes.
    if (file.family) {
        const AlignedPlanes planes(statesOf(file).moved(0, -1));
        if (planes.level() >= highestLevel) {
            throw tooLargeForMacrocell();
        }
        StateMacrocellSpeller(planes, text).spell(planes.root(), planes.level());
        return text;
    }
    const Pattern cells = file.cells.moved(0, -1);
    if (cells.level() >= highestLevel) {
        throw tooLargeForMacrocell();
    }
    MacrocellSpeller(cells, text).spell(cells.root(), cells.level());
    return text;
}

} // namespace modori::life
