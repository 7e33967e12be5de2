#pragma once

#include "core/twenty48/internal/learner.h"

namespace modori::twenty48 {

/// A trained n-tuple network, with its weights rounded to 16 bits.
class Network {
public:
    /// Reads what `packNetwork` wrote. Throws Error for anything else.
    explicit Network(std::string_view packed);

    /// The one that is built in. The first call unpacks it.
    static const Network& shipped();

    /// The points that are still to come, from a board that has slid and awaits its new tile.
    [[nodiscard]] float outlookOf(Bitboard slid) const {
        int sum = 0;
        for (const std::uint32_t feature : featuresOf(slid)) {
            sum += weights_[feature];
        }
        return static_cast<float>(sum) * pointsPerUnit_;
    }

private:
    Pages<std::int16_t> weights_;
    float pointsPerUnit_ = 0;
};

/// resources/2048/network.bin, which is part of the program and costs no memory until it is read.
std::string_view shippedNetworkBytes();

/// Leaves out the weights that were met least, as many as it must to fit. They then count as 0.
std::string packNetwork(const LearntWeights& weights, std::size_t mostBytes);

} // namespace modori::twenty48
