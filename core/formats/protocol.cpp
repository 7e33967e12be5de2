#include "core/formats/protocol.h"

#include "core/timeline/internal/json.h"

#include <algorithm>

namespace modori::protocol {
namespace {

constexpr std::array<std::string_view, 9> farewellNames{"left",     "version", "code",  "locked", "full",
                                                        "replaced", "garbage", "flood", "stalled"};

struct NoteWriter {
    Json operator()(const Hello& note) const {
        return {{"type", "hello"}, {"version", note.version}, {"code", note.code}, {"token", note.token}};
    }
    Json operator()(const Welcome& note) const {
        return {{"type", "welcome"},
                {"version", note.version},
                {"game", note.game},
                {"options", note.options},
                {"chance", note.draws}};
    }
    Json operator()(const Line& note) const {
        Json steps = Json::array();
        for (const Sighting& step : note.steps) {
            steps.push_back(Json::array({step.move, step.draws}));
        }
        return {{"type", "line"}, {"from", note.from}, {"steps", steps}};
    }
    Json operator()(const Proposal& note) const { return {{"type", "move"}, {"step", note.step}, {"move", note.move}}; }
    Json operator()(const TakeBack& note) const {
        return {{"type", "take-back"}, {"step", note.step}, {"steps", note.steps}};
    }
    Json operator()(const Answer& note) const {
        return {{"type", "answer"}, {"step", note.asked.step}, {"steps", note.asked.steps}, {"agreed", note.agreed}};
    }
    Json operator()(const Ping& /*note*/) const { return {{"type", "ping"}}; }
    Json operator()(const Bye& note) const {
        return {{"type", "bye"}, {"reason", farewellNames[static_cast<std::size_t>(note.reason)]}};
    }
};

/// The readers below throw this, or the JSON library's own exception for a missing key or a wrong type.
struct NotANote : std::exception {};

std::uint64_t countIn(const Json& value, std::int64_t most = longestLine) {
    const auto count = integerIn(value, 0, most);
    return count ? *count : throw NotANote();
}

const Json& listIn(const Json& value) {
    return value.is_array() ? value : throw NotANote();
}

std::vector<Draw> drawsIn(const Json& list) {
    std::vector<Draw> draws;
    for (const Json& value : listIn(list)) {
        draws.push_back(static_cast<Draw>(countIn(value, std::numeric_limits<Draw>::max())));
    }
    return draws;
}

Note greetingIn(const Json& json, bool fromGuest) {
    if (const std::uint64_t spoken = countIn(json.at("version")); spoken != version) {
        return fromGuest ? Note(Hello{spoken}) : Note(Welcome{spoken});
    }
    if (fromGuest) {
        return Hello{version, json.at("code").get<std::string>(), json.at("token").get<std::string>()};
    }
    return Welcome{version, json.at("game").get<std::string>(), json.at("options").get<Options>(),
                   drawsIn(json.at("chance"))};
}

Note noteIn(const Json& json) {
    const auto type = json.at("type").get<std::string>();
    if (type == "hello" || type == "welcome") {
        return greetingIn(json, type == "hello");
    }
    if (type == "line") {
        Line line{countIn(json.at("from")), {}};
        for (const Json& step : listIn(json.at("steps"))) {
            line.steps.push_back({step.at(0).get<std::string>(), drawsIn(step.at(1))});
        }
        return line;
    }
    if (type == "move") {
        return Proposal{countIn(json.at("step")), json.at("move").get<std::string>()};
    }
    if (type == "take-back" || type == "answer") {
        const TakeBack asked{countIn(json.at("step")), countIn(json.at("steps"))};
        return type == "answer" ? Note(Answer{asked, json.at("agreed").get<bool>()}) : Note(asked);
    }
    if (type == "bye") {
        const auto reason = std::ranges::find(farewellNames, json.at("reason").get<std::string>());
        return Bye{reason == farewellNames.end() ? Farewell::Left
                                                 : static_cast<Farewell>(reason - farewellNames.begin())};
    }
    return type == "ping" ? Ping{} : throw NotANote();
}

const capability::Hosting& hostingOf(const Session& host) {
    if (const auto* hosting = host.rules().hosting()) {
        return *hosting;
    }
    throw std::logic_error("this game has no guests");
}

} // namespace

std::string encode(const Note& note) {
    return asLine(std::visit(NoteWriter(), note));
}

std::optional<Note> decode(std::string_view line) {
    const auto json = line.size() > longestNote ? std::nullopt : parseJson(line);
    try {
        return json ? std::optional(noteIn(*json)) : std::nullopt;
    } catch (const NotANote&) {
        return std::nullopt;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

std::string encodeWithReport(const Note& note, const AdviceReport& report) {
    Json json = std::visit(NoteWriter(), note);
    json["advice"] = {{"forbidden", report.forbidden}, {"hint", report.hinted}, {"demo", report.demonstrated}};
    if (report.justTaken) {
        json["advice"]["now"] = report.justTaken == Aid::Demo ? "demo" : "hint";
    }
    return asLine(json);
}

std::optional<AdviceReport> reportIn(std::string_view line) {
    const auto json = line.size() > longestNote ? std::nullopt : parseJson(line);
    if (!json || !json->contains("advice")) {
        return std::nullopt;
    }
    try {
        const Json& advice = json->at("advice");
        AdviceReport report{advice.at("forbidden").get<bool>(), advice.at("hint").get<bool>(),
                            advice.at("demo").get<bool>(), std::nullopt};
        if (advice.contains("now")) {
            report.justTaken = advice.at("now").get<std::string>() == "demo" ? Aid::Demo : Aid::Hint;
        }
        return report;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

Welcome welcomeTo(const Session& host) {
    const Seat guest = host.remoteSeat().value();
    const PositionPtr start = host.momentAt({}).position;
    return {version, host.record().setup.game, hostingOf(host).guestOptions(*start, host.record().setup.options, guest),
            hostingOf(host).sightingsOfStart(*start, guest)};
}

Line lineOf(const Session& host, Step from) {
    Line line{from, {}};
    host.walk(from, [&](Place place, const Position& before, const Moment& after) {
        const std::string_view move = host.history().move(place.node);
        line.steps.push_back(
            {std::string(move), hostingOf(host).sightings(before, move, *after.position, host.remoteSeat().value())});
        return true;
    });
    return line;
}

Session join(const Rules& rules, const Welcome& welcome) {
    if (!welcome.options.contains(guestOption)) {
        throw Error(Message("The host has not offered a guest's seat."));
    }
    // It decides nothing, but tells this match from others in the records.
    Seed seed = 0;
    for (const Draw draw : welcome.draws) {
        seed = Random(seed + draw).next() >> 34U;
    }
    Session session(rules, SavedGame{{welcome.game, seed, welcome.options}, History(welcome.draws)});
    if (!session.remoteSeat()) {
        throw Error(Message("The host has not offered a guest's seat."));
    }
    return session;
}

bool continues(const Session& guest, const Welcome& welcome) {
    const Setup& setup = guest.record().setup;
    return setup.game == welcome.game && setup.options == welcome.options &&
           std::ranges::equal(guest.history().draws(rootNode), welcome.draws);
}

std::optional<Message> follow(Session& guest, const Line& line) {
    if (line.from > guest.steps()) {
        return Message("Some moves are missing.");
    }
    Step agreed = line.from;
    auto step = line.steps.begin();
    while (step != line.steps.end() && agreed < guest.steps() &&
           guest.history().move(guest.history().placeAt(agreed + 1).node) == step->move) {
        ++agreed;
        ++step;
    }
    if (agreed < guest.steps()) {
        guest.takeBackTo(agreed);
    }
    for (; step != line.steps.end(); ++step) {
        if (auto refusal = guest.extend(step->move, step->draws)) {
            return refusal;
        }
    }
    return std::nullopt;
}

} // namespace modori::protocol
