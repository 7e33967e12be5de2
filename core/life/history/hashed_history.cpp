#include "core/life/history/hashed_history.h"

#include "core/life/history/block_tree.h"
#include "core/life/internal/pattern_tree.h"

namespace modori::life::history {
namespace {

class HashedEngine : public StateEngine {
public:
    HashedEngine(const Rule& rule, EngineLimits limits) : stepper_(rule), budget_(limits.memory) {}

    // When memory is full all is forgotten but the present. A stride that fills it even then is shortened.
    std::optional<CellStates> advance(const CellStates& cells, const BigInt& /*from*/, const BigInt& generations,
                                      const std::stop_token& stop) override {
        stop_ = stop;
        Branch root = tree_.rootOf(cells);
        int longest = mostGenerationBits;
        bool afresh = false;
        for (BigInt left = generations; left > 0;) {
            const int stride = std::min(longest, static_cast<int>(mpz_sizeinbase(left.get_mpz_t(), 2)) - 1);
            try {
                root = after(root, stride);
                left -= BigInt(1) << stride;
                afresh = false;
            } catch (const Interrupted&) {
                if (stop.stop_requested()) {
                    return std::nullopt;
                }
                const CellStates present = tree_.cellsOf(root);
                forget();
                if (afresh && stride == 0) {
                    throw Error(Message("The pattern has grown too large for the memory that Life may use."));
                }
                longest = afresh ? stride * 3 / 4 : longest;
                root = tree_.rootOf(present);
                afresh = true;
            }
        }
        return tree_.cellsOf(root);
    }

private:
    struct Interrupted {};
    static constexpr NodeIndex unknown = ~NodeIndex{0};

    void forget() {
        tree_ = {};
        asked_ = {};
        answers_ = std::vector<NodeIndex>();
    }

    /// A Numbering may take twice the room of its keys, and 16 bytes more for each.
    [[nodiscard]] bool isFull() const {
        const std::size_t bytes = (tree_.blockCount() * ((2 * sizeof(Block)) + 16)) +
                                  (tree_.branchCount() * ((2 * sizeof(Branch)) + 16)) + (answers_.size() * 40);
        return bytes > budget_ || std::max(tree_.branchCount(), answers_.size()) > mostScratchNodes / 2;
    }

    /// 2^stride generations later. The margin is wide enough for the speed of light.
    Branch after(const Branch& root, int stride) {
        const Branch wide = tree_.widened(root, std::max(root.level + 2, stride + 3));
        return withoutMargin({tree_.quadrantsOf(future(wide, stride)), wide.level - 1},
                             [this](NodeIndex node) { return tree_.quadrantsOf(node); });
    }

    /// The middle of a square after 2^stride generations, or after a quarter of its side if that is less.
    NodeIndex future(const Branch& square, int stride) {
        const NodeIndex node = tree_.branch(square);
        if (node == 0) {
            return 0;
        }
        stride = std::min(stride, square.level - 2);
        const NodeIndex question = asked_.enter({node, static_cast<NodeIndex>(stride)}).number;
        answers_.resize(asked_.keys().size(), unknown);
        if (answers_[question] == unknown) {
            if (stop_.stop_requested() || isFull()) {
                throw Interrupted();
            }
            const NodeIndex answer =
                square.level == leafLevel + 1 ? stepped(square, 1 << stride) : futureByParts(square, stride);
            answers_[question] = answer;
        }
        return answers_[question];
    }

    NodeIndex futureByParts(const Branch& square, int stride) {
        const int level = square.level - 1;
        const auto sixteenth = [&](std::size_t x, std::size_t y) {
            return tree_.quadrantsOf(square.quadrants[(x / 2) + (y / 2 * 2)])[(x % 2) + (y % 2 * 2)];
        };
        std::array<NodeIndex, 9> nine{};
        for (std::size_t index = 0; index < nine.size(); ++index) {
            const std::size_t x = index % 3;
            const std::size_t y = index / 3;
            const Branch part{{sixteenth(x, y), sixteenth(x + 1, y), sixteenth(x, y + 1), sixteenth(x + 1, y + 1)},
                              level};
            nine[index] = stride == square.level - 2 ? future(part, stride) : middleOf(part);
        }
        const auto from = [&](std::size_t first) {
            return future({{nine[first], nine[first + 1], nine[first + 3], nine[first + 4]}, level}, stride);
        };
        return tree_.branch({{from(0), from(1), from(3), from(4)}, level});
    }

    NodeIndex middleOf(const Branch& square) {
        if (square.level == leafLevel + 1) {
            return stepped(square, 0);
        }
        const auto inner = [&](std::size_t quadrant) {
            return tree_.quadrantsOf(square.quadrants[quadrant])[3 - quadrant];
        };
        return tree_.branch({{inner(0), inner(1), inner(2), inner(3)}, square.level - 1});
    }

    NodeIndex stepped(const Branch& square, int generations) {
        const auto block = [&](std::size_t quadrant) { return tree_.blockAt(square.quadrants[quadrant]); };
        return tree_.leaf(stepper_.middleAfter({block(0), block(1), block(2), block(3)}, generations));
    }

    SquareStepper stepper_;
    std::size_t budget_;
    std::stop_token stop_;
    BlockTree tree_;
    Numbering<std::array<NodeIndex, 2>> asked_; ///< A node and a stride.
    std::vector<NodeIndex> answers_;
};

} // namespace

std::unique_ptr<StateEngine> hashedEngine(const Rule& rule, EngineLimits limits) {
    return std::make_unique<HashedEngine>(rule, limits);
}

} // namespace modori::life::history
