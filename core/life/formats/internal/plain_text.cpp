#include "core/life/formats/internal/plain_text.h"

#include "core/timeline/message.h"

#include <algorithm>
#include <bit>

namespace modori::life::formats {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

enum class Encoding : std::uint8_t { Bytes, Utf16Little, Utf16Big };

/// Without a byte order mark, UTF-16 shows by the zero half of its first two characters.
Encoding encodingOf(std::string_view bytes) {
    const auto zerosFrom = [&](std::size_t first) {
        return bytes.size() >= 4 && bytes[first] == '\0' && bytes[first + 2] == '\0' && bytes[1 - first] != '\0';
    };
    if (bytes.starts_with("\xff\xfe") || zerosFrom(1)) {
        return Encoding::Utf16Little;
    }
    return bytes.starts_with("\xfe\xff") || zerosFrom(0) ? Encoding::Utf16Big : Encoding::Bytes;
}

bool isSurrogate(char32_t code) {
    return code >= 0xD800 && code <= 0xDFFF;
}

char32_t takeUtf16(std::string_view& bytes, Encoding encoding) {
    const auto nextUnit = [&]() -> char32_t {
        if (bytes.size() < 2) {
            return 0;
        }
        const std::size_t high = encoding == Encoding::Utf16Big ? 0 : 1;
        return (static_cast<unsigned char>(bytes[high]) * 256U) + static_cast<unsigned char>(bytes[1 - high]);
    };
    const char32_t first = nextUnit();
    bytes.remove_prefix(std::min<std::size_t>(2, bytes.size()));
    if (!isSurrogate(first)) {
        return first;
    }
    const char32_t second = nextUnit();
    if (first >= 0xDC00 || second < 0xDC00 || !isSurrogate(second)) {
        return replacementCharacter;
    }
    bytes.remove_prefix(2);
    return 0x10000 + ((first - 0xD800) << 10U) + (second - 0xDC00);
}

char32_t fromWindows1252(unsigned char byte) {
    constexpr std::u16string_view from0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    return byte >= 0x80 && byte < 0xA0 ? char32_t{from0x80[byte - 0x80]} : char32_t{byte};
}

/// A byte that begins no valid sequence is taken for Windows-1252.
char32_t takeUtf8(std::string_view& bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length >= 2 && length <= std::min<std::size_t>(4, bytes.size())) {
        constexpr char32_t lowestOfLength[] = {0, 0, 0x80, 0x800, 0x10000};
        char32_t code = lead & (0x7FU >> length);
        bool continued = true;
        for (const char byte : bytes.substr(1, length - 1)) {
            continued = continued && (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
            code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
        }
        if (continued && code >= lowestOfLength[length] && code <= 0x10FFFF && !isSurrogate(code)) {
            bytes.remove_prefix(length);
            return code;
        }
    }
    bytes.remove_prefix(1);
    return fromWindows1252(lead);
}

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned following = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
    for (unsigned left = following; left-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3FU));
    }
}

/// Undoes what browsers and word processors do to text that passes through them.
void appendPlain(std::string& text, char32_t code) {
    constexpr std::u32string_view invisible = U"\x1A\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF";
    constexpr std::u32string_view lineEnds = U"\v\f\u0085\u2028\u2029";
    constexpr std::u32string_view spaces = U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000";
    if (code >= ' ' && code < 0x80) {
        text += static_cast<char>(code);
    } else if (lineEnds.find(code) != std::u32string_view::npos) {
        text += '\n';
    } else if (spaces.find(code) != std::u32string_view::npos) {
        text += ' ';
    } else if (code == U'−') {
        text += '-';
    } else if (code == U'…') {
        text += "...";
    } else if (invisible.find(code) == std::u32string_view::npos) {
        appendUtf8(text, code);
    }
}

bool isPlainAscii(std::string_view bytes) {
    // No early exit, so that the loop is vectorised.
    unsigned char unusual = 0;
    for (const char byte : bytes) {
        const bool printable = static_cast<unsigned char>(byte - ' ') < 0x60;
        unusual |= static_cast<unsigned char>(printable == (byte == '\n'));
    }
    return unusual == 0;
}

} // namespace

std::optional<std::string> normalisedText(std::string_view bytes) {
    if (isPlainAscii(bytes)) {
        return std::nullopt;
    }
    const Encoding encoding = encodingOf(bytes);
    std::string text;
    text.reserve(bytes.size());
    std::size_t returns = 0; // A file that was converted twice ends its lines in CR CR LF.
    bool padded = false;     // Zeros may follow the text, but not interrupt it.
    while (!bytes.empty()) {
        const char32_t code = encoding == Encoding::Bytes ? takeUtf8(bytes) : takeUtf16(bytes, encoding);
        if (code == 0) {
            padded = true;
        } else if (padded) {
            throw Error(Message("It is not a Life pattern: it is neither text nor gzip."));
        } else if (code == '\r') {
            ++returns;
        } else {
            if (returns > 0 && code != '\n') {
                text.append(returns, '\n');
            }
            returns = 0;
            appendPlain(text, code);
        }
    }
    return text;
}

} // namespace modori::life::formats
