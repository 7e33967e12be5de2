#include "core/timeline/saved_game.h"

#include "core/timeline/internal/saved_lines.h"

#include <algorithm>
#include <unordered_map>

namespace modori {
namespace {

constexpr std::string_view formatName = "modori";

/// Each node's number in the file, from which pruned ones are left out.
std::vector<NodeId> numbersInFile(const History& history) {
    std::vector<NodeId> numbers(history.size(), History::noNode);
    for (NodeId id = rootNode, next = rootNode; id < history.size(); ++id) {
        numbers[id] = history.node(id).pruned ? History::noNode : next++;
    }
    return numbers;
}

std::vector<Json> linesOf(const Annotations& annotations, const History& history, std::span<const NodeId> numbers) {
    std::vector<Json> lines;
    for (const auto& [node, name] : annotations.lineNames) {
        if (!history.node(node).pruned) {
            lines.push_back({{"node", numbers[node]}, {"name", name}});
        }
    }
    if (annotations.mainLine != rootNode && !history.node(annotations.mainLine).pruned) {
        lines.push_back({{"node", numbers[annotations.mainLine]}, {"main", true}});
    }
    for (const auto& [place, note] : annotations.bookmarks) {
        if (history.contains(place)) {
            lines.push_back({{"node", numbers[place.node]}, {"at", std::to_string(place.step)}, {"bookmark", note}});
        }
    }
    return lines;
}

// Seeds and steps are written as strings, because many JSON readers round numbers above 2^53.
Json headerOf(const SavedGame& game, std::size_t nodes, std::size_t annotations) {
    Json header{{"format", formatName},
                {"version", savedGameVersion},
                {"game", game.setup.game},
                {"seed", std::to_string(game.setup.seed)},
                {"options", game.setup.options},
                {"chance", game.history.draws(rootNode)},
                {"nodes", nodes},
                {"cursor", std::to_string(game.cursor)}};
    writeAids(header, game.aids);
    if (annotations > 0) {
        header["annotations"] = annotations;
    }
    if (!game.annotations.title.empty()) {
        header["title"] = game.annotations.title;
    }
    if (game.summary) {
        header["summary"] = {{"steps", std::to_string(game.summary->steps)}};
        if (game.summary->standing) {
            writeStanding(header["summary"], *game.summary->standing);
        }
    }
    if (const auto& at = game.rendezvous) {
        header["rendezvous"] = {{"address", at->address}, {"port", at->port}, {"code", at->code}, {"token", at->token}};
    }
    return header;
}

/// A long game is saved three times a second, and building a JSON object for each node would take most of a core.
/// So only the one thing that needs escaping, the move, goes through the library, and once.
class NodeWriter {
public:
    NodeWriter(const History& history, std::span<const NodeId> numbers) : history_(&history), numbers_(numbers) {}

    void append(NodeId id, std::string& bytes) {
        const History::Node& node = history_->node(id);
        if (node.isRun) {
            bytes += R"({"run":")" + std::to_string(node.end - node.start) + '"';
        } else {
            std::string& quoted = quotedMoves_[history_->move(id)];
            bytes.append(R"({"move":)").append(quoted.empty() ? quoted = Json(history_->move(id)).dump() : quoted);
        }
        if (node.seat != Seat::First) {
            bytes += R"(,"seat":2)";
        }
        for (const char* before = R"(,"chance":[)"; const Draw draw : history_->draws(id)) {
            bytes.append(std::exchange(before, ",")).append(std::to_string(draw));
        }
        bytes += history_->draws(id).empty() ? "" : "]";
        if (numbers_[node.parent] != numbers_[id] - 1) {
            bytes += R"(,"parent":)" + std::to_string(numbers_[node.parent]);
        }
        if (node.start != history_->node(node.parent).end) {
            bytes += R"(,"at":")" + std::to_string(node.start) + '"';
        }
        bytes += node.chosen ? "}\n" : ",\"aside\":true}\n";
    }

private:
    const History* history_;
    std::span<const NodeId> numbers_;
    std::unordered_map<std::string_view, std::string> quotedMoves_;
};

std::optional<SavedLine> tryHeader(SavedLines& lines) {
    auto header = lines.tryNext();
    return header && header->holds("format", formatName) ? header : std::nullopt;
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

void annotate(const SavedLine& line, SavedGame& game) {
    line.require(line.count("node") < game.history.size(), "node");
    const auto node = static_cast<NodeId>(line.count("node"));
    if (line.has("name")) {
        game.annotations.lineNames[node] = line.string("name", Annotations::longestName);
    }
    if (line.has("main")) {
        game.annotations.mainLine = node;
    }
    if (line.has("bookmark")) {
        const Place place{node, line.decimal("at")};
        line.require(game.history.contains(place), "at");
        game.annotations.bookmarks[place] = line.string("bookmark", Annotations::longestNote);
    }
}

SavedLine headerIn(SavedLines& lines) {
    if (lines.atEnd()) {
        throw Error(Message("The file is empty."));
    }
    auto header = tryHeader(lines);
    if (!header) {
        throw Error(Message("This is not a saved game, or its beginning is damaged."));
    }
    const std::uint64_t version = header->count("version");
    if (version > savedGameVersion) {
        throw Error(Message("This game was saved by a newer Modori (format %1; this one reads up to %2).", version,
                            savedGameVersion));
    }
    header->require(version > 0, "version");
    return std::move(*header);
}

SavedGame gameIn(const SavedLine& header) {
    SavedGame game{header.setup(), History(header.draws()), header.decimal("cursor"), header.aids(),
                   rendezvousOf(header)};
    if (header.has("title")) {
        game.annotations.title = header.string("title", Annotations::longestName);
    }
    if (header.has("summary")) {
        const SavedLine summary = header.nested("summary");
        game.summary = {summary.decimal("steps"),
                        summary.has("score") ? std::optional(summary.standing()) : std::nullopt};
    }
    return game;
}

} // namespace

std::string encode(const SavedGame& game) {
    const std::vector<NodeId> numbers = numbersInFile(game.history);
    const std::vector<Json> annotations = linesOf(game.annotations, game.history, numbers);
    const std::size_t pruned = std::ranges::count(numbers, History::noNode);
    std::string bytes = asLine(headerOf(game, numbers.size() - pruned - 1, annotations.size()));
    NodeWriter writer(game.history, numbers);
    for (NodeId id = rootNode + 1; id < game.history.size(); ++id) {
        if (!game.history.node(id).pruned) {
            writer.append(id, bytes);
        }
    }
    for (const Json& annotation : annotations) {
        bytes += asLine(annotation);
    }
    return bytes;
}

SavedGame decodeHeader(std::string_view bytes) {
    SavedLines lines(bytes);
    return gameIn(headerIn(lines));
}

SavedGame decode(std::string_view bytes) {
    if (bytes.size() > largestSavedGame) {
        throw Error(Message("A saved game may have at most %1 MiB.", largestSavedGame >> 20U));
    }
    SavedLines lines(bytes);
    const SavedLine header = headerIn(lines);
    SavedGame game = gameIn(header);
    for (std::uint64_t left = header.count("nodes"); left > 0; --left) {
        graftLine(lines.next(), game.history);
    }
    for (std::uint64_t left = header.has("annotations") ? header.count("annotations") : 0; left > 0; --left) {
        annotate(lines.next(), game);
    }
    header.require(lines.atEnd(), "nodes");
    game.history.relink();
    header.require(game.cursor <= game.history.length(), "cursor");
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
