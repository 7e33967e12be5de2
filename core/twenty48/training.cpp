#include "core/twenty48/training.h"

#include "core/twenty48/internal/binary.h"
#include "core/twenty48/internal/learner.h"
#include "core/twenty48/internal/network.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>

namespace modori::twenty48 {
namespace {

constexpr binary::Format trainingFormat{"Modori 2048 training", 1};

/// Most weights are never met, so each block of them is saved as a mask and then only the others.
constexpr std::uint32_t blockSize = 64;

} // namespace

struct Trainer::Progress {
    Seed seed = 0;
    std::atomic<std::uint64_t> games;
    std::atomic<std::uint64_t> moves;
    LearntWeights weights;
};

Tally& Tally::operator+=(const Tally& other) {
    moves += other.moves;
    games += other.games;
    points += other.points;
    for (const auto& [tile, count] : other.gamesByLargestTile) {
        gamesByLargestTile[tile] += count;
    }
    return *this;
}

Trainer::Trainer(Seed seed) : progress_(std::make_unique<Progress>()) {
    progress_->seed = seed;
}

Trainer::Trainer(Trainer&&) noexcept = default;
Trainer& Trainer::operator=(Trainer&&) noexcept = default;
Trainer::~Trainer() = default;

std::uint64_t Trainer::movesLearnt() const {
    return progress_->moves;
}

Tally Trainer::trainUpTo(std::uint64_t goal, int threads) {
    const auto work = [&progress = *progress_, goal] {
        Tally tally;
        while (progress.moves < goal) {
            const Tally game = learnFromGame(progress.weights, Random(progress.seed, progress.games++).next());
            progress.moves += game.moves;
            tally += game;
        }
        return tally;
    };
    std::vector<std::future<Tally>> others(std::max(threads, 1) - 1);
    std::ranges::generate(others, [&work] { return std::async(std::launch::async, work); });
    Tally tally = work();
    for (auto& other : others) {
        tally += other.get();
    }
    return tally;
}

void Trainer::save(const std::function<void(std::string_view piece)>& write) const {
    constexpr std::size_t pieceBytes = std::size_t{1} << 20U;
    const LearntWeights& weights = progress_->weights;
    std::string piece = binary::headerOf(trainingFormat);
    binary::put(piece, progress_->seed);
    binary::put(piece, progress_->games.load());
    binary::put(piece, progress_->moves.load());
    for (std::uint32_t first = 0; first < weightCount; first += blockSize) {
        std::uint64_t met = 0;
        for (std::uint32_t i = 0; i < blockSize; ++i) {
            met |= static_cast<std::uint64_t>(weights.coherence[first + i].absoluteSum > 0) << i;
        }
        if (met == 0) {
            continue;
        }
        binary::put(piece, first);
        binary::put(piece, met);
        for (; met != 0; met &= met - 1) {
            binary::put(piece, weights.values[first + std::countr_zero(met)]);
            binary::put(piece, weights.coherence[first + std::countr_zero(met)]);
        }
        if (piece.size() >= pieceBytes) {
            write(std::exchange(piece, {}));
        }
    }
    binary::put(piece, weightCount);
    write(piece);
}

Trainer Trainer::resume(std::string_view saved) {
    binary::takeHeader(saved, trainingFormat);
    Trainer trainer(binary::take<Seed>(saved));
    Progress& progress = *trainer.progress_;
    progress.games = binary::take<std::uint64_t>(saved);
    progress.moves = binary::take<std::uint64_t>(saved);
    for (auto first = binary::take<std::uint32_t>(saved); first != weightCount;
         first = binary::take<std::uint32_t>(saved)) {
        if (first > weightCount - blockSize) {
            throw binary::damaged();
        }
        for (auto met = binary::take<std::uint64_t>(saved); met != 0; met &= met - 1) {
            const auto value = binary::take<float>(saved);
            const auto coherence = binary::take<Coherence>(saved);
            constexpr float absurd = 1e12F;
            const bool sound = std::abs(value) < absurd && std::abs(coherence.sum) <= coherence.absoluteSum &&
                               std::isfinite(coherence.absoluteSum);
            if (!sound) {
                throw binary::damaged();
            }
            progress.weights.values[first + std::countr_zero(met)] = value;
            progress.weights.coherence[first + std::countr_zero(met)] = coherence;
        }
    }
    if (!saved.empty()) {
        throw binary::damaged();
    }
    return trainer;
}

std::string Trainer::pack(std::size_t mostBytes) const {
    return packNetwork(progress_->weights, mostBytes);
}

} // namespace modori::twenty48
