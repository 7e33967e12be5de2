#include "ui/animation/gif_writer.h"

#include "core/timeline/message.h"

#include <gif_lib.h>

#include <array>
#include <mutex>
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
    IndexedFrame frame{.pixels = std::vector<GifPixelType>(after.size(), unchanged)};
    std::vector<std::size_t> changed;
    std::array<std::vector<GifByteType>, 3> channels;
    for (std::size_t at = 0; at < after.size(); ++at) {
        if (before.empty() || before[at] != after[at]) {
            changed.push_back(at);
            channels[0].push_back(static_cast<GifByteType>(qRed(after[at])));
            channels[1].push_back(static_cast<GifByteType>(qGreen(after[at])));
            channels[2].push_back(static_cast<GifByteType>(qBlue(after[at])));
        }
    }
    if (changed.empty()) {
        return frame;
    }
    std::vector<GifByteType> indices(changed.size());
    {
        static std::mutex sorting; // giflib sorts colours by way of a global.
        const std::scoped_lock lock(sorting);
        int colours = unchanged;
        if (GifQuantizeBuffer(static_cast<unsigned>(changed.size()), 1, &colours, channels[0].data(),
                              channels[1].data(), channels[2].data(), indices.data(), frame.palette.data()) != GIF_OK) {
            throw std::bad_alloc();
        }
    }
    // Its own palette has five bits a channel, which would leave stains wherever a piece had been.
    std::array<std::array<std::uint64_t, 4>, unchanged + 1> sums{};
    for (std::size_t at = 0; at < changed.size(); ++at) {
        frame.pixels[changed[at]] = indices[at];
        auto& [red, green, blue, count] = sums[indices[at]];
        red += channels[0][at];
        green += channels[1][at];
        blue += channels[2][at];
        ++count;
    }
    std::ranges::transform(sums, frame.palette.begin(), [](const auto& sum) {
        const auto mean = [count = std::max<std::uint64_t>(sum[3], 1)](std::uint64_t total) {
            return static_cast<GifByteType>((total + (count / 2)) / count);
        };
        return GifColorType{mean(sum[0]), mean(sum[1]), mean(sum[2])};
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
