#pragma once

#include "core/timeline/session.h"

#include <variant>

/// What a host and a guest say to each other: a line of JSON for each note. See docs/network.md.
namespace modori::protocol {

inline constexpr std::uint64_t version = 1;
inline constexpr std::size_t longestNote = std::size_t{64} << 10U;

/// Why a link was ended. Each side words it for itself, so no text of a peer's is ever shown.
enum class Farewell : std::uint8_t { Left, Version, Code, Locked, Full, Replaced, Garbage, Flood, Stalled };

struct Hello {
    std::uint64_t version = protocol::version; ///< Of another version, nothing else is read.
    std::string code;
    std::string token;
    bool operator==(const Hello&) const = default;
};

/// The start of the guest's copy of the game.
struct Welcome {
    std::uint64_t version = protocol::version;
    std::string game;
    Options options;
    std::vector<Draw> draws;
    bool operator==(const Welcome&) const = default;
};

/// A move as the guest sees it.
struct Sighting {
    std::string move;
    std::vector<Draw> draws;
    bool operator==(const Sighting&) const = default;
};

/// The line of play is its first `from` steps, and then these.
struct Line {
    Step from = 0;
    std::vector<Sighting> steps;
    bool operator==(const Line&) const = default;
};

/// The guest's move. It is made only if the line has exactly `step` steps, so it can never be made twice.
struct Proposal {
    Step step = 0;
    std::string move;
    bool operator==(const Proposal&) const = default;
};

/// Asks to take the moves back to `step`. It lapses once the line no longer has `steps` steps.
struct TakeBack {
    Step step = 0;
    Step steps = 0;
    bool operator==(const TakeBack&) const = default;
};

struct Answer {
    TakeBack asked;
    bool agreed = false;
    bool operator==(const Answer&) const = default;
};

struct Ping {
    bool operator==(const Ping&) const = default;
};

struct Bye {
    Farewell reason = Farewell::Left;
    bool operator==(const Bye&) const = default;
};

using Note = std::variant<Hello, Welcome, Line, Proposal, TakeBack, Answer, Ping, Bye>;

/// With its line end.
std::string encode(const Note& note);
/// Nothing for a line that is not a note.
std::optional<Note> decode(std::string_view line);

/// What one side says about advice. It is no Note, but an extra key on one, which older versions ignore.
struct AdviceReport {
    bool forbidden = false; ///< To both players. Only the host's word counts.
    bool hinted = false;    ///< The sender has had a hint or a review in this match.
    bool demonstrated = false;
    std::optional<Aid> justTaken;
    bool operator==(const AdviceReport&) const = default;
};

std::string encodeWithReport(const Note& note, const AdviceReport& report);
/// Nothing for a line that carries none.
std::optional<AdviceReport> reportIn(std::string_view line);

/// These two are all that a host tells of its game. The session must have a remote seat.
Welcome welcomeTo(const Session& host);
Line lineOf(const Session& host, Step from);

/// The guest's copy. Throws Error for a game that cannot be, or is not one for a guest.
Session join(const Rules& rules, const Welcome& welcome);
/// Whether a game that was joined earlier is the one being offered.
bool continues(const Session& guest, const Welcome& welcome);
/// Brings the guest's line into agreement, as far as the moves are possible, and otherwise says why not.
[[nodiscard]] std::optional<Message> follow(Session& guest, const Line& line);

} // namespace modori::protocol
