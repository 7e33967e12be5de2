#include "core/koikoi/internal/policy.h"
#include "tests/tools/koikoi_study/study.h"

#include <cmath>
#include <future>

namespace modori::koikoi::study {
namespace {

using policy::Weights;

/// A number that knows how it changes with each weight, so that the policy's own code gives its gradient.
struct Traced {
    float value = 0;
    std::vector<std::pair<int, float>> slopes;

    Traced operator+(const Traced& other) const {
        Traced sum{value + other.value, slopes};
        sum.slopes.insert(sum.slopes.end(), other.slopes.begin(), other.slopes.end());
        return sum;
    }
    Traced operator*(float factor) const {
        Traced product{value * factor, slopes};
        for (auto& [weight, slope] : product.slopes) {
            slope *= factor;
        }
        return product;
    }
    Traced operator*(const Traced& other) const {
        return {value * other.value, ((*this * other.value) + (other * value)).slopes};
    }
    bool operator>(const Traced& other) const { return value > other.value; }
};

struct TracedWeights {
    const Weights& weights;

    Traced operator[](int index) const { return {weights[index], {{index, 1.0F}}}; }
};

/// Plays every move out in the true deal, and leans towards those that did well. A bonus for entropy keeps the scores
/// proportional to points, so that they also say how likely a player is to choose each move.
void addGradient(const Round& round, const Weights& weights, Weights& gradient) {
    constexpr float temperature = 0.08F;
    const Table& table = round.table();
    const TracedWeights traced{weights};
    const policy::Judgement judgement(traced, round.rules(), table, round.hand(table.turn));
    std::vector<Traced> scores;
    std::vector<float> rewards;
    for (const Move move : table.legalMoves(round.hand(table.turn))) {
        Round next = round;
        next.apply(move);
        policy::playOut(next, weights);
        scores.push_back(judgement.score(move));
        const auto gain = static_cast<float>(std::clamp(next.gain(table.turn), -30, 30));
        rewards.push_back(gain - (temperature * scores.back().value));
    }
    const float highest = std::ranges::max(scores, {}, &Traced::value).value;
    float odds = 0;
    float expected = 0;
    for (std::size_t move = 0; move < scores.size(); ++move) {
        odds += std::exp(scores[move].value - highest);
        expected += std::exp(scores[move].value - highest) * rewards[move];
    }
    for (std::size_t move = 0; move < scores.size(); ++move) {
        const float pull = std::exp(scores[move].value - highest) / odds * (rewards[move] - (expected / odds));
        for (const auto& [weight, slope] : scores[move].slopes) {
            gradient[weight] += pull * slope;
        }
    }
}

/// Now and then a move is made at random, so that the policy also learns to answer players unlike itself.
void addRound(const RuleSet& rules, const Weights& weights, Random& random, Weights& gradient) {
    Chance chance(random.next(), 0);
    for (Round round(rules, Deal::shuffled(rules, chance), Seat::First); !round.finished();) {
        const Table& table = round.table();
        const CardSet hand = round.hand(table.turn);
        const std::vector<Move> moves = table.legalMoves(hand);
        if (moves.size() > 1 && (table.phase == Phase::KoiKoi || random.below(3) == 0)) {
            addGradient(round, weights, gradient);
        }
        round.apply(random.below(12) == 0 ? moves[random.below(moves.size())]
                                          : policy::Judgement(weights, rules, table, hand).best());
    }
}

/// Adam, from a policy that likes every capture alike, with a step that falls to nothing.
Weights learn(const RuleSet& rules, int batches) {
    using namespace policy::at;
    constexpr int roundsInBatch = 400;
    Weights weights{};
    std::fill(weights.begin() + worth, weights.begin() + support, 0.5F);
    for (int row = month; row < callStanding; row += roles) {
        const bool captures = row >= month + (3 * 2 * roles);
        weights[row + 1] = captures ? 1 : -1;
        weights[row + 2] = captures ? 1 : 0;
    }
    Weights mean{};
    Weights square{};
    Random random(1);
    for (int batch = 0; batch < batches; ++batch) {
        Weights gradient{};
        for (int round = 0; round < roundsInBatch; ++round) {
            addRound(rules, weights, random, gradient);
        }
        const float step = 0.04F * static_cast<float>(batches - batch) / static_cast<float>(batches);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            mean[i] += 0.1F * (gradient[i] - mean[i]);
            square[i] += 0.02F * ((gradient[i] * gradient[i]) - square[i]);
            weights[i] += step * mean[i] / (std::sqrt(square[i]) + 0.05F);
        }
    }
    return weights;
}

void write(const char* name, const Weights& weights, std::ostream& out) {
    std::string line = "   ";
    out << "inline constexpr std::array<short, at::end> " << name << "{\n";
    for (const float weight : weights) {
        if (line.size() > 112) {
            out << std::exchange(line, "   ") << '\n';
        }
        line += ' ' + std::to_string(std::lround(weight * 100)) + ',';
    }
    out << line << "\n};\n";
}

} // namespace

void tune(int batches, std::ostream& out) {
    auto standard = std::async(std::launch::async, learn, RuleSet{}, batches);
    const Weights stakes = learn(RuleSet::stakes(), batches);
    out << "#pragma once\n\n#include \"core/koikoi/internal/policy.h\"\n\n// In hundredths. Written by `koikoi_study "
           "tune "
        << batches << "`.\nnamespace modori::koikoi::policy {\n\n// clang-format off\n";
    write("standardWeights", standard.get(), out);
    write("stakesWeights", stakes, out);
    out << "// clang-format on\n\n} // namespace modori::koikoi::policy\n";
}

} // namespace modori::koikoi::study
