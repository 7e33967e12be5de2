#include "core/timeline/message.h"

namespace modori {

Message Message::verbatim(std::string_view text) {
    Message message;
    message.pattern_ = text;
    message.verbatim_ = true;
    return message;
}

Message Message::quoted(std::string_view input) {
    constexpr std::size_t longest = 60;
    const auto continuesCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    std::size_t length = std::min(input.size(), longest);
    while (length > 0 && length < input.size() && continuesCharacter(input[length])) {
        --length;
    }
    std::string shown = "\"";
    for (const char byte : input.substr(0, length)) {
        shown += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
    return verbatim(shown + (length < input.size() ? "...\"" : "\""));
}

std::string Message::text(const Translator& translate) const {
    if (verbatim_) {
        return pattern_;
    }
    const std::string pattern = translate ? translate(pattern_) : pattern_;
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool marked = pattern[i] == '%' && i + 1 < pattern.size();
        const auto argument = marked ? static_cast<std::size_t>(pattern[i + 1] - '1') : arguments_.size();
        if (argument < arguments_.size()) {
            result += arguments_[argument].text(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace modori
