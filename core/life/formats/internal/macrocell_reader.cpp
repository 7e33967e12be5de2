#include "core/life/formats/internal/cell_sink.h"
#include "core/life/formats/internal/readers.h"
#include "core/life/formats/internal/writing.h"
#include "core/timeline/text.h"

#include <charconv>

namespace modori::life::formats {
namespace {

constexpr int blockLevel = 3;
constexpr unsigned blockSide = 1U << blockLevel;

/// The nodes of a file by their numbers, turned into a Pattern's nodes as they come: those of one bit of the states.
class MacrocellNodes {
public:
    MacrocellNodes(const Draft& draft, std::size_t bit) : draft_(draft), bit_(bit) {}

    void add(const Line& line) {
        if (nodes_.size() > mostMacrocellNodes) {
            throw line.error(Message("The pattern has more than %1 nodes.", mostMacrocellNodes));
        }
        nodes_.push_back(isDigit(line.text[0]) ? branchFrom(line) : blockFrom(line));
        // Below the nodes, "..." or "***" is an ornament, and must not take the place of the whole pattern.
        if (root_ == 0 || isDigit(line.text[0]) || hasAnyOf(line.text, "$")) {
            root_ = nodes_.size() - 1;
        }
    }

    /// The last node is the root. The format centres it one row lower than a Pattern does.
    Pattern finish() && {
        const Node root = nodes_[root_];
        if (root.content == 0) {
            return {};
        }
        if (root.level > leafLevel) {
            return std::move(builder_).finish(static_cast<NodeIndex>(root.content), root.level).moved(0, 1);
        }
        const Leaf rows = root.level == leafLevel ? lastLeaf_ : leafOf({root.content, 0, 0, 0});
        const Coordinate half = Coordinate{1} << (root.level - 1);
        CellSink sink;
        for (Coordinate row = 0; const std::uint16_t bits : rows) {
            sink.addBits({-half, 1 - half + row++}, bits);
        }
        return std::move(sink).finish();
    }

private:
    struct Node {
        /// Up to `blockLevel` the cells, a row to a byte. Above it a NodeIndex.
        std::uint64_t content = 0;
        int level = 0;
    };

    using Contents = std::array<std::uint64_t, 4>;

    [[nodiscard]] Node blockFrom(const Line& line) const {
        Node node{0, blockLevel};
        unsigned column = 0;
        unsigned row = 0;
        for (const char symbol : line.text) {
            if (symbol == '$') {
                column = 0;
                ++row;
            } else if (symbol != '.' && symbol != '*') {
                throw line.error(
                    Message("A leaf is spelt with only . and * and $, unlike %1.", Message::quoted(line.text)));
            } else if (column >= blockSide || row >= blockSide) {
                throw line.error(Message("A leaf is larger than 8 by 8 cells."));
            } else {
                node.content |= static_cast<std::uint64_t>(symbol == '*') << ((row * blockSide) + column++);
            }
        }
        return bit_ == 0 ? node : Node{0, blockLevel};
    }

    static std::array<std::uint64_t, 5> numbersFrom(const Line& line) {
        std::array<std::uint64_t, 5> numbers{};
        const char* next = std::to_address(line.text.begin());
        const char* const end = std::to_address(line.text.end());
        bool wellFormed = true;
        for (std::uint64_t& number : numbers) {
            while (next != end && (*next == ' ' || *next == '\t')) {
                ++next;
            }
            const auto parsed = std::from_chars(next, end, number);
            wellFormed = wellFormed && parsed.ec == std::errc();
            next = parsed.ptr;
        }
        if (!wellFormed || next != end) {
            throw line.error(
                Message("A node is a level and four node numbers, unlike %1.", Message::quoted(line.text)));
        }
        return numbers;
    }

    static Leaf leafOf(const Contents& blocks) {
        Leaf leaf{};
        for (unsigned row = 0; row < leafSide; ++row) {
            const std::size_t west = row < blockSide ? 0 : 2;
            const unsigned shift = (row % blockSide) * blockSide;
            leaf[row] = static_cast<std::uint16_t>(((blocks[west] >> shift) & 0xFFU) |
                                                   (((blocks[west + 1] >> shift) & 0xFFU) << blockSide));
        }
        return leaf;
    }

    [[nodiscard]] std::uint64_t childOf(int level, std::uint64_t number, const Line& line) const {
        if (level == 1) {
            return (std::uint64_t{draft_.keptState(number, line)} >> bit_) & 1U;
        }
        if (number >= nodes_.size()) {
            throw line.error(
                Message("Node %1 refers to node %2, which does not come before it.", nodes_.size(), number));
        }
        if (number != 0 && nodes_[number].level != level - 1) {
            throw line.error(Message("A node of level %1 refers to node %2, which is of level %3 and not %4.", level,
                                     number, nodes_[number].level, level - 1));
        }
        return nodes_[number].content;
    }

    Node branchFrom(const Line& line) {
        const auto numbers = numbersFrom(line);
        if (numbers[0] < 1 || numbers[0] >= highestLevel) {
            throw line.error(
                Message("The level of a node must be from 1 to %1, not %2.", highestLevel - 1, numbers[0]));
        }
        const auto level = static_cast<int>(numbers[0]);
        Contents children{};
        Quadrants quadrants{};
        for (std::size_t index = 0; index < children.size(); ++index) {
            children[index] = childOf(level, numbers[index + 1], line);
            quadrants[index] = static_cast<NodeIndex>(children[index]);
        }
        if (level > leafLevel) {
            return {builder_.addBranch(level, quadrants), level};
        }
        if (level == leafLevel) {
            lastLeaf_ = leafOf(children);
            return {builder_.addLeaf(lastLeaf_), level};
        }
        const unsigned east = 1U << (level - 1);
        const unsigned south = east * blockSide;
        return {children[0] | (children[1] << east) | (children[2] << south) | (children[3] << (south + east)), level};
    }

    const Draft& draft_;
    std::size_t bit_;
    std::vector<Node> nodes_{Node{}};
    std::size_t root_ = 0;
    PatternBuilder builder_;
    Leaf lastLeaf_{};
};

class MacrocellPlanes {
public:
    /// The rule that is known at the first node says how many there are.
    void add(const Line& line, const Draft& draft) {
        for (const bool first = empty(); first && planes_.size() < draft.planeCount();) {
            planes_.emplace_back(draft, planes_.size());
        }
        for (MacrocellNodes& plane : planes_) {
            plane.add(line);
        }
    }

    [[nodiscard]] bool empty() const { return planes_.empty(); }

    CellStates finish() && {
        std::vector<Pattern> planes;
        planes.reserve(planes_.size());
        for (MacrocellNodes& plane : planes_) {
            planes.push_back(std::move(plane).finish());
        }
        return CellStates(std::move(planes));
    }

private:
    std::vector<MacrocellNodes> planes_;
};

} // namespace

bool isMacrocellHeader(std::string_view line) {
    return beginsWith(line, "[m2]");
}

CellStates readMacrocell(Lines& lines, Draft& draft) {
    for (auto line = lines.next(); line && !isMacrocellHeader(line->text); line = lines.next()) {
        draft.addComment(line->text);
    }
    MacrocellPlanes nodes;
    for (auto line = lines.nextInBlock(); line && !line->text.starts_with("@RULE"); line = lines.nextInBlock()) {
        if (line->text.empty()) {
            continue;
        }
        if (const char first = line->text[0]; isDigit(first) || first == '.' || first == '*' || first == '$') {
            draft.requireNoStrayText();
            nodes.add(*line, draft);
        } else if (first != '#') {
            draft.noteStrayText(*line);
        } else if (const auto [tag, value] = splitTag(line->text); tag == "r") {
            draft.setRule(value, *line);
        } else if (tag == "g") {
            draft.setGeneration(value, *line);
        } else if (!tag.starts_with("frame")) {
            draft.addTagged(*line);
        }
    }
    if (nodes.empty()) {
        draft.requireNoStrayText();
    }
    return std::move(nodes).finish();
}

} // namespace modori::life::formats
