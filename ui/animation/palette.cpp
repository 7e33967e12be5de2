#include "ui/animation/palette.h"

#include <algorithm>
#include <limits>

namespace modori::ui {
namespace {

/// Colours that agree in six bits of each channel are not told apart.
constexpr std::size_t binCount = std::size_t{1} << 18U;

std::size_t binOf(QRgb colour) {
    return (((qRed(colour) / 4 * 64) + (qGreen(colour) / 4)) * 64) + (qBlue(colour) / 4);
}

struct Shade {
    QRgb colour = 0;
    std::int64_t pixels = 0;
    std::int64_t distance = std::numeric_limits<int>::max(); ///< Squared, to the nearest colour that has been chosen.
};

std::int64_t squaredDistance(QRgb one, QRgb other) {
    const std::int64_t red = qRed(one) - qRed(other);
    const std::int64_t green = qGreen(one) - qGreen(other);
    const std::int64_t blue = qBlue(one) - qBlue(other);
    return (red * red) + (green * green) + (blue * blue);
}

/// One for each bin that has pixels. A majority vote finds its colour, so that a flat ground stays exact.
std::vector<Shade> shadesOf(std::span<const QRgb> pixels) {
    std::vector<Shade> shades(binCount);
    std::vector<int> votes(binCount);
    for (const QRgb pixel : pixels) {
        const std::size_t bin = binOf(pixel);
        if (votes[bin] == 0) {
            shades[bin].colour = pixel;
        }
        votes[bin] += shades[bin].colour == pixel ? 1 : -1;
        ++shades[bin].pixels;
    }
    std::erase_if(shades, [](const Shade& shade) { return shade.pixels == 0; });
    return shades;
}

} // namespace

// Each colour is that of the shade which is worst served so far.
Palette::Palette(std::span<const QRgb> pixels, std::size_t most) : indexByBin_(binCount) {
    std::vector<Shade> shades = shadesOf(pixels);
    while (colours_.size() < std::min(most, shades.size())) {
        const QRgb chosen = std::ranges::max_element(shades, {}, [](const Shade& shade) {
                                return shade.pixels * shade.distance;
                            })->colour;
        for (Shade& shade : shades) {
            if (const std::int64_t distance = squaredDistance(shade.colour, chosen); distance < shade.distance) {
                shade.distance = distance;
                indexByBin_[binOf(shade.colour)] = static_cast<std::uint8_t>(colours_.size());
            }
        }
        colours_.push_back(chosen);
    }
}

std::uint8_t Palette::indexOf(QRgb pixel) const {
    return indexByBin_[binOf(pixel)];
}

} // namespace modori::ui
