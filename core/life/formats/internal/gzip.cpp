#include "core/life/formats/internal/plain_text.h"
#include "core/life/formats/pattern_file.h"

#define ZLIB_CONST
#include <zlib.h>

namespace modori::life::formats {
namespace {

/// Hands over the unpacked bytes a piece at a time.
void inflateAll(std::string_view bytes, const std::function<void(std::string_view piece)>& take) {
    constexpr int gzipWrapper = 16;
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + gzipWrapper) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> ender(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());

    std::string piece(std::size_t{1} << 16U, '\0');
    while (true) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = static_cast<uInt>(piece.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw Error(status == Z_BUF_ERROR ? Message("Its gzip data is cut short.")
                                              : Message("Its gzip data is damaged."));
        }
        take(std::string_view(piece).substr(0, piece.size() - stream.avail_out));
        if (status == Z_STREAM_END) {
            // One file may hold several members, end to end.
            if (!isGzip(bytes.substr(bytes.size() - stream.avail_in))) {
                return;
            }
            inflateReset(&stream);
        }
    }
}

} // namespace

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

std::string gunzipped(std::string_view bytes) {
    // Anything larger is measured first and unpacked again, so that refusing a file takes little memory.
    constexpr std::size_t keptUnmeasured = std::size_t{16} << 20U;
    std::string unpacked;
    std::size_t size = 0;
    inflateAll(bytes, [&](std::string_view piece) {
        size += piece.size();
        if (size > largestPatternFile) {
            throw Error(Message("It unpacks to more than %1 MiB.", largestPatternFile >> 20U));
        }
        if (size <= keptUnmeasured) {
            unpacked += piece;
        }
    });
    if (size > keptUnmeasured) {
        unpacked.clear();
        unpacked.reserve(size);
        inflateAll(bytes, [&](std::string_view piece) { unpacked += piece; });
    }
    return unpacked;
}

} // namespace modori::life::formats
