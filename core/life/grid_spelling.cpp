#include "core/life/grid.h"
#include "core/timeline/message.h"
#include "core/timeline/text.h"

namespace modori::life {
namespace {

/// Digits and nothing else, up to `longestSide`.
std::optional<Coordinate> parseDistance(std::string_view digits) {
    const auto number = text::toNumber<std::uint32_t>(digits);
    return number && *number <= longestSide ? std::optional<Coordinate>(*number) : std::nullopt;
}

/// A length, then perhaps a star, then perhaps a signed shift: "30", "30*", "30-2", "30*+1".
std::optional<Grid::Axis> parseAxis(std::string_view spelling) {
    Grid::Axis axis;
    if (const std::size_t sign = spelling.find_first_of("+-"); sign != std::string_view::npos) {
        const auto shift = parseDistance(spelling.substr(sign + 1));
        if (!shift) {
            return std::nullopt;
        }
        axis.shift = spelling[sign] == '-' ? -*shift : *shift;
        spelling = spelling.substr(0, sign);
    }
    axis.twisted = spelling.ends_with('*');
    const auto length = parseDistance(spelling.substr(0, spelling.size() - (axis.twisted ? 1 : 0)));
    axis.length = length.value_or(0);
    return length ? std::optional(axis) : std::nullopt;
}

std::optional<Grid::Surface> parseSurface(std::string_view spelling) {
    using enum Grid::Surface;
    for (const Grid::Surface surface : {Plane, Torus, KleinBottle, CrossSurface, Sphere}) {
        if (text::lowered(spelling.substr(0, 1)) == text::lowered(std::string{static_cast<char>(surface)})) {
            return surface;
        }
    }
    return std::nullopt;
}

std::string spellAxis(const Grid::Axis& axis, bool showTwist) {
    std::string spelling = std::to_string(axis.length) + (axis.twisted && showTwist ? "*" : "");
    if (axis.shift != 0) {
        spelling.append(axis.shift > 0 ? "+" : "").append(std::to_string(axis.shift));
    }
    return spelling;
}

} // namespace

Grid Grid::parse(std::string_view spelling) {
    const auto surface = parseSurface(spelling);
    if (!surface) {
        throw Error(Message("%1 is not a board. A board begins with P (plane), T (torus), K (Klein bottle), "
                            "C (cross-surface) or S (sphere).",
                            Message::quoted(spelling)));
    }
    const std::string_view size = spelling.substr(1);
    const std::size_t comma = size.find(',');
    const auto across = parseAxis(size.substr(0, comma));
    const auto down =
        comma == std::string_view::npos ? Axis{across.value_or(Axis{}).length} : parseAxis(size.substr(comma + 1));
    if (!across || !down) {
        throw Error(Message("%1 is not a board. Its letter is followed by a width and a height up to %2, as in T30,20.",
                            Message::quoted(spelling), longestSide));
    }
    Grid grid;
    grid.surface_ = *surface;
    grid.across_ = *across;
    grid.down_ = *down;
    grid.requirePossible();
    grid.normalise();
    return grid;
}

void Grid::requirePossible() const {
    const bool klein = surface_ == Surface::KleinBottle;
    const bool shifted = across_.shift != 0 || down_.shift != 0;
    const bool unbounded = across_.length == 0 || down_.length == 0;
    if ((across_.twisted || down_.twisted) && (!klein || across_.twisted == down_.twisted)) {
        throw Error(Message("Only a Klein bottle takes a star, and on one of its two sizes."));
    }
    if (shifted && !klein && surface_ != Surface::Torus) {
        throw Error(Message("Only a torus or a Klein bottle can have a shift."));
    }
    if (across_.shift != 0 && down_.shift != 0) {
        throw Error(Message("A board can have a shift on its width or on its height, but not on both."));
    }
    if (klein && (across_.twisted ? down_ : across_).shift != 0) {
        throw Error(Message("The shift of a Klein bottle goes on the size that has the star."));
    }
    if (unbounded && (shifted || (surface_ != Surface::Plane && surface_ != Surface::Torus))) {
        throw Error(Message("Only a plane, or a torus without a shift, can have a size of 0 for unbounded."));
    }
    if (surface_ == Surface::Sphere && across_.length != down_.length) {
        throw Error(Message("A sphere is as high as it is wide."));
    }
}

void Grid::normalise() {
    if (across_.length == 0 && down_.length == 0) {
        surface_ = Surface::Plane;
    } else if (surface_ == Surface::KleinBottle) {
        down_.twisted = !across_.twisted;
    } else if (surface_ == Surface::CrossSurface) {
        across_.twisted = down_.twisted = true;
    }
    for (Axis* axis : {&across_, &down_}) {
        if (axis->shift != 0) {
            axis->shift %= axis->length;
        }
        // As in Golly, any shift of a twisted edge acts as 1, and an edge of odd length has none.
        if (axis->shift != 0 && axis->twisted) {
            axis->shift = axis->length % 2 == 0 ? 1 : 0;
        }
    }
}

std::string Grid::spelling() const {
    if (*this == Grid()) {
        return {};
    }
    const bool klein = surface_ == Surface::KleinBottle;
    const std::string width = static_cast<char>(surface_) + spellAxis(across_, klein);
    return surface_ == Surface::Sphere ? width : width + ',' + spellAxis(down_, klein);
}

} // namespace modori::life
