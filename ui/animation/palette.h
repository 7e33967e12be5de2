#pragma once

#include <QRgb>

#include <cstdint>
#include <span>
#include <vector>

namespace modori::ui {

/// A few colours that stand for those of a picture. giflib's own choice puts red rings on a green mat, and Qt's is a
/// fixed cube.
class Palette {
public:
    /// `most` is at most 256.
    Palette(std::span<const QRgb> pixels, std::size_t most);

    [[nodiscard]] const std::vector<QRgb>& colours() const { return colours_; }
    /// For one of the picture's pixels.
    [[nodiscard]] std::uint8_t indexOf(QRgb pixel) const;

private:
    std::vector<QRgb> colours_;
    std::vector<std::uint8_t> indexByBin_;
};

} // namespace modori::ui
