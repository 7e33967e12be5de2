#include "core/life/internal/rules/notations.h"
#include "core/timeline/text.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <new>

namespace modori::life::notations {

std::string inPlainLetters(std::string_view typed) {
    std::string plain;
    icu::StringByteSink<std::string> sink(&plain);
    UErrorCode status = U_ZERO_ERROR;
    if (const auto* compatibility = icu::Normalizer2::getNFKCInstance(status)) {
        compatibility->normalizeUTF8(0, {typed.data(), static_cast<std::int32_t>(typed.size())}, sink, nullptr, status);
    }
    if (status > U_ZERO_ERROR) {
        throw std::bad_alloc();
    }
    // What the keys for / - and , give while a Japanese input method is on, and a typeset minus.
    constexpr std::pair<std::string_view, char> signs[] = {{"・", '/'}, {"ー", '-'}, {"、", ','}, {"−", '-'}};
    for (const auto& [sign, meant] : signs) {
        for (std::size_t found = plain.find(sign); found != std::string::npos; found = plain.find(sign, found)) {
            plain.replace(found, sign.size(), 1, meant);
        }
    }
    return plain;
}

// Two sizes of a board must not become one number.
std::string tidied(std::string_view typed) {
    const auto isDigit = [](char symbol) { return symbol >= '0' && symbol <= '9'; };
    const std::string plain = inPlainLetters(typed);
    std::string joined;
    bool inBoard = false;
    for (const std::string_view word : text::words(plain)) {
        joined.append(inBoard && isDigit(joined.back()) && isDigit(word.front()) ? " " : "").append(word);
        inBoard = inBoard || word.find(':') != std::string_view::npos;
    }
    return joined;
}

} // namespace modori::life::notations
