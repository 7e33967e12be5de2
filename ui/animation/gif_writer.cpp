#include "ui/animation/gif_writer.h"

#include "core/timeline/message.h"
#include "ui/animation/palette.h"

#include <gif_lib.h>

#include <array>
#include <span>

namespace modori::ui {
namespace {

constexpr int unchanged = 255; ///< The transparent colour.
constexpr int bitsAPixel = 8;

struct IndexedFrame {
    std::array<GifColorType, unchanged + 1> palette{};
    std::vector<GifPixelType> pixels;
};

std::span<const QRgb> pixelsOf(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()), static_cast<std::size_t>(image.sizeInBytes()) / 4};
}

/// `before` is empty for the first frame.
IndexedFrame changesBetween(std::span<const QRgb> before, std::span<const QRgb> after) {
    const auto hasChanged = [&](std::size_t at) { return before.empty() || before[at] != after[at]; };
    std::vector<QRgb> changed;
    for (std::size_t at = 0; at < after.size(); ++at) {
        if (hasChanged(at)) {
            changed.push_back(after[at]);
        }
    }
    const Palette palette(changed, unchanged);
    IndexedFrame frame{.pixels = std::vector<GifPixelType>(after.size(), unchanged)};
    for (std::size_t at = 0; at < after.size(); ++at) {
        if (hasChanged(at)) {
            frame.pixels[at] = palette.indexOf(after[at]);
        }
    }
    std::ranges::transform(palette.colours(), frame.palette.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    return frame;
}

int appendBytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

} // namespace

void GifWriter::Closer::operator()(GifFileType* file) const {
    EGifCloseFile(file, nullptr);
}

GifWriter::GifWriter(QSize size) : file_(EGifOpen(&bytes_, appendBytes, nullptr)) {
    if (!file_) {
        throw std::bad_alloc();
    }
    EGifSetGifVersion(file_.get(), true);
    require(EGifPutScreenDesc(file_.get(), size.width(), size.height(), bitsAPixel, 0, nullptr));
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    require(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(file_.get(), looping.size(), looping.data()));
    require(EGifPutExtensionBlock(file_.get(), forEver.size(), forEver.data()));
    require(EGifPutExtensionTrailer(file_.get()));
}

GifWriter::~GifWriter() = default;

void GifWriter::add(const QImage& picture, std::chrono::milliseconds time) {
    const QImage image = picture.convertToFormat(QImage::Format_RGB32);
    IndexedFrame frame = changesBetween(pixelsOf(previous_), pixelsOf(image));
    previous_ = image;

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(time.count() / 10), unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    require(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const ColorMapObject palette{unchanged + 1, bitsAPixel, false, frame.palette.data()};
    require(EGifPutImageDesc(file_.get(), 0, 0, image.width(), image.height(), false, &palette));
    require(EGifPutLine(file_.get(), frame.pixels.data(), static_cast<int>(frame.pixels.size())));
}

QByteArray GifWriter::finish() {
    file_.reset();
    return std::move(bytes_);
}

void GifWriter::require(int status) const {
    if (status != GIF_OK) {
        const char* cause = GifErrorString(file_->Error);
        throw Error(Message("The GIF could not be made: %1", std::string(cause != nullptr ? cause : "?")));
    }
}

} // namespace modori::ui
