#include "core/timeline/saved_game.h"

#include "core/timeline/internal/json.h"
#include "core/timeline/text.h"

#include <algorithm>

namespace modori {
namespace {

constexpr std::string_view formatName = "modori";
constexpr std::size_t longestSavedLine = std::size_t{64} << 20U;
constexpr std::array<std::string_view, 3> aidNames{"rewind", "hint", "demo"};

// Seeds and steps are written as strings, because many JSON readers round numbers above 2^53.
Json headerOf(const SavedGame& game) {
    Json header{{"format", formatName},
                {"version", savedGameVersion},
                {"game", game.setup.game},
                {"seed", std::to_string(game.setup.seed)},
                {"options", game.setup.options},
                {"chance", game.history.draws(rootNode)},
                {"nodes", game.history.size() - 1},
                {"cursor", std::to_string(game.cursor)}};
    for (const Aid aid : game.aids) {
        header["aids"].push_back(aidNames[static_cast<std::size_t>(aid)]);
    }
    if (const auto& at = game.rendezvous) {
        header["rendezvous"] = {{"address", at->address}, {"port", at->port}, {"code", at->code}, {"token", at->token}};
    }
    return header;
}

Json lineOf(const History& history, NodeId id) {
    const History::Node& node = history.node(id);
    Json line = Json::object();
    if (node.isRun) {
        line["run"] = std::to_string(node.end - node.start);
    } else {
        line["move"] = history.move(id);
    }
    if (node.seat != Seat::First) {
        line["seat"] = indexOf(node.seat) + 1;
    }
    if (!history.draws(id).empty()) {
        line["chance"] = history.draws(id);
    }
    if (node.parent != id - 1) {
        line["parent"] = node.parent;
    }
    if (node.start != history.node(node.parent).end) {
        line["at"] = std::to_string(node.start);
    }
    if (!node.chosen) {
        line["aside"] = true;
    }
    return line;
}

/// One line of a saved game, whose members throw an Error that gives the line and the field.
class SavedLine {
public:
    SavedLine(Json object, std::size_t number) : object_(std::move(object)), number_(number) {}

    [[nodiscard]] bool has(const char* key) const { return object_.contains(key); }

    [[nodiscard]] bool holds(const char* key, std::string_view text) const {
        return has(key) && object_[key].is_string() && string(key) == text;
    }

    [[nodiscard]] const Json& field(const char* key, Json::value_t type) const {
        require(has(key) && object_[key].type() == type, key);
        return object_[key];
    }

    [[nodiscard]] const std::string& string(const char* key) const {
        return field(key, Json::value_t::string).get_ref<const std::string&>();
    }

    [[nodiscard]] std::uint64_t count(const char* key) const {
        return field(key, Json::value_t::number_unsigned).get<std::uint64_t>();
    }

    [[nodiscard]] std::uint64_t decimal(const char* key) const {
        const auto number = text::toNumber<std::uint64_t>(string(key));
        require(number.has_value(), key);
        return number.value_or(0);
    }

    [[nodiscard]] std::vector<Draw> draws() const {
        std::vector<Draw> draws;
        if (has("chance")) {
            for (const Json& value : field("chance", Json::value_t::array)) {
                const auto draw = integerIn(value, 0, std::numeric_limits<Draw>::max());
                require(draw.has_value(), "chance");
                draws.push_back(static_cast<Draw>(draw.value_or(0)));
            }
        }
        return draws;
    }

    [[nodiscard]] SavedLine nested(const char* key) const { return {field(key, Json::value_t::object), number_}; }

    void require(bool isRight, const char* key) const {
        if (!isRight) {
            throw Error(Message("The saved game is damaged: line %1 has a missing or wrong \"%2\".", number_, key));
        }
    }

private:
    Json object_;
    std::size_t number_;
};

/// Hands out the lines that are not blank, whatever ends them.
class SavedLines {
public:
    explicit SavedLines(std::string_view bytes) : rest_(bytes) { skipBlanks(); }

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }

    std::optional<SavedLine> tryNext() {
        const auto endsLine = [](char c) { return c == '\n' || c == '\r'; };
        const std::string_view line(rest_.begin(), std::ranges::find_if(rest_, endsLine));
        auto value = line.size() > longestSavedLine ? std::nullopt : parseJson(line);
        if (!value || !value->is_object()) {
            return std::nullopt;
        }
        SavedLine parsed(std::move(*value), number_);
        rest_.remove_prefix(line.size());
        skipBlanks();
        return parsed;
    }

    SavedLine next() {
        if (atEnd()) {
            throw Error(Message("The saved game is damaged: it is cut short."));
        }
        auto line = tryNext();
        if (!line) {
            throw Error(Message("The saved game is damaged: line %1 cannot be read.", number_));
        }
        return std::move(*line);
    }

private:
    void skipBlanks() {
        const std::string_view blanks = rest_.substr(0, rest_.find_first_not_of(" \t\r\n"));
        number_ += static_cast<std::size_t>(std::ranges::count(blanks, '\n'));
        rest_.remove_prefix(blanks.size());
    }

    std::string_view rest_;
    std::size_t number_ = 1;
};

std::optional<SavedLine> tryHeader(SavedLines& lines) {
    auto header = lines.tryNext();
    return header && header->holds("format", formatName) ? header : std::nullopt;
}

Setup setupOf(const SavedLine& header) {
    Setup setup{header.string("game"), header.decimal("seed"), {}};
    for (const auto& [key, value] : header.field("options", Json::value_t::object).items()) {
        header.require(value.is_string(), "options");
        setup.options[key] = value.get<std::string>();
    }
    return setup;
}

std::set<Aid> aidsOf(const SavedLine& header) {
    std::set<Aid> aids;
    if (header.has("aids")) {
        for (const Json& name : header.field("aids", Json::value_t::array)) {
            const auto* const known = std::ranges::find(aidNames, name.is_string() ? name.get<std::string>() : "");
            header.require(known != aidNames.end(), "aids");
            aids.insert(static_cast<Aid>(known - aidNames.begin()));
        }
    }
    return aids;
}

std::optional<Rendezvous> rendezvousOf(const SavedLine& header) {
    if (!header.has("rendezvous")) {
        return std::nullopt;
    }
    const SavedLine at = header.nested("rendezvous");
    at.require(at.count("port") <= std::numeric_limits<std::uint16_t>::max(), "port");
    return Rendezvous{at.string("address"), static_cast<std::uint16_t>(at.count("port")), at.string("code"),
                      at.string("token")};
}

void graftLine(const SavedLine& line, History& history) {
    const std::uint64_t parent = line.has("parent") ? line.count("parent") : history.size() - 1;
    line.require(parent < history.size(), "parent");
    Place from{static_cast<NodeId>(parent), history.node(static_cast<NodeId>(parent)).end};
    if (line.has("at")) {
        from.step = line.decimal("at");
        line.require(history.contains(from), "at");
    }
    const std::uint64_t seat = line.has("seat") ? line.count("seat") : 1;
    line.require(seat == 1 || seat == 2, "seat");

    const std::vector<Draw> draws = line.draws();
    History::Entry entry{.move = {}, .draws = draws, .seat = static_cast<Seat>(seat - 1)};
    if (line.has("run")) {
        entry.runLength = line.decimal("run");
        line.require(entry.runLength > 0 && entry.runLength <= longestLine - from.step, "run");
    } else {
        entry.move = line.string("move");
        line.require(from.step < longestLine, "move");
    }
    const bool aside = line.has("aside") && line.field("aside", Json::value_t::boolean).get<bool>();
    history.graft(from, entry, !aside);
}

} // namespace

std::string encode(const SavedGame& game) {
    std::string bytes = headerOf(game).dump() + '\n';
    for (NodeId id = rootNode + 1; id < game.history.size(); ++id) {
        bytes += lineOf(game.history, id).dump();
        bytes += '\n';
    }
    return bytes;
}

SavedGame decode(std::string_view bytes) {
    if (bytes.size() > largestSavedGame) {
        throw Error(Message("A saved game may have at most %1 MiB.", largestSavedGame >> 20U));
    }
    SavedLines lines(bytes);
    if (lines.atEnd()) {
        throw Error(Message("The file is empty."));
    }
    const auto header = tryHeader(lines);
    if (!header) {
        throw Error(Message("This is not a saved game, or its beginning is damaged."));
    }
    const std::uint64_t version = header->count("version");
    if (version > savedGameVersion) {
        throw Error(Message("This game was saved by a newer Modori (format %1; this one reads up to %2).", version,
                            savedGameVersion));
    }
    header->require(version > 0, "version");

    SavedGame game{setupOf(*header), History(header->draws()), header->decimal("cursor"), aidsOf(*header),
                   rendezvousOf(*header)};
    for (std::uint64_t left = header->count("nodes"); left > 0; --left) {
        graftLine(lines.next(), game.history);
    }
    header->require(lines.atEnd(), "nodes");
    game.history.relink();
    header->require(game.cursor <= game.history.length(), "cursor");
    return game;
}

bool isFromNewerVersion(std::string_view bytes) {
    try {
        SavedLines lines(bytes);
        const auto header = tryHeader(lines);
        return header && header->count("version") > savedGameVersion;
    } catch (const Error&) {
        return false;
    }
}

} // namespace modori
