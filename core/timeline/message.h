#pragma once

#include <concepts>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace modori {

/// A sentence for the player: an English pattern with %1 to %9, and its arguments.
/// The two stay apart until the sentence is shown, so that a front end can translate the pattern.
class Message {
public:
    using Translator = std::function<std::string(const std::string& pattern)>;

    Message() = default;

    template <class... Arguments>
    explicit Message(const char* pattern, const Arguments&... arguments)
        : pattern_(pattern), arguments_{toArgument(arguments)...} {}

    /// Text that is shown as it is: never translated, never searched for placeholders.
    static Message verbatim(std::string_view text);

    /// Untrusted input in quotation marks, cut to one short line.
    static Message quoted(std::string_view input);

    [[nodiscard]] std::string text(const Translator& translate = {}) const;

private:
    static Message toArgument(const Message& message) { return message; }
    static Message toArgument(std::string_view text) { return verbatim(text); }
    static Message toArgument(std::integral auto number) { return verbatim(std::to_string(number)); }

    std::string pattern_;
    std::vector<Message> arguments_;
    bool verbatim_ = false;
};

/// Bad input: an option, a file or a rule string. A refused move is not an error, and is returned as a Message.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.text()), message_(std::move(message)) {}

    [[nodiscard]] const Message& message() const { return message_; }

private:
    Message message_;
};

} // namespace modori
