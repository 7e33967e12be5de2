#include "core/formats/internal/saved_game_writer.h"

#include "core/formats/internal/saved_lines.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace modori {
namespace {

/// As much of the text as the reader will take. Mending bytes that are not UTF-8 lengthens it, so that comes first.
std::string fittedText(const std::string& text, std::size_t longest) {
    std::string valid = Json::parse(asLine(text)).get<std::string>();
    std::size_t length = std::min(valid.size(), longest);
    while ((static_cast<unsigned char>(valid[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    return valid.erase(length);
}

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
        if (node < history.size() && !history.node(node).pruned) {
            lines.push_back({{"node", numbers[node]}, {"name", fittedText(name, Annotations::longestName)}});
        }
    }
    if (annotations.mainLine != rootNode && annotations.mainLine < history.size() &&
        !history.node(annotations.mainLine).pruned) {
        lines.push_back({{"node", numbers[annotations.mainLine]}, {"main", true}});
    }
    for (const auto& [place, note] : annotations.bookmarks) {
        if (history.contains(place)) {
            lines.push_back({{"node", numbers[place.node]},
                             {"at", std::to_string(place.step)},
                             {"bookmark", fittedText(note, Annotations::longestNote)}});
        }
    }
    for (const NodeId node : annotations.reviewed) {
        if (node < history.size() && !history.node(node).pruned) {
            lines.push_back({{"node", numbers[node]}, {"reviewed", true}});
        }
    }
    return lines;
}

void addProgress(Json& header, const SavedGame& game, std::size_t annotations) {
    header["cursor"] = std::to_string(game.cursor);
    writeAids(header, game.aids);
    if (annotations > 0) {
        header["annotations"] = annotations;
    }
    if (!game.annotations.title.empty()) {
        header["title"] = fittedText(game.annotations.title, Annotations::longestName);
    }
    for (const auto& [name, note] : game.annotations.boardNotes) {
        header["board"][name] = fittedText(note, Annotations::longestBoardNote);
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
            bytes += R"(,"seat":)" + std::to_string(indexOf(node.seat) + 1);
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

/// `header`, completed, and then the nodes from `first` on and the annotations.
std::string linesAfter(Json header, const SavedGame& game, NodeId first) {
    const std::vector<NodeId> numbers = numbersInFile(game.history);
    const std::vector<Json> annotations = linesOf(game.annotations, game.history, numbers);
    header["nodes"] =
        std::count_if(numbers.begin() + first, numbers.end(), [](NodeId n) { return n != History::noNode; });
    addProgress(header, game, annotations.size());
    std::string bytes = asLine(header);
    NodeWriter writer(game.history, numbers);
    for (NodeId id = first; id < game.history.size(); ++id) {
        if (!game.history.node(id).pruned) {
            writer.append(id, bytes);
        }
    }
    for (const Json& annotation : annotations) {
        bytes += asLine(annotation);
    }
    return bytes;
}

/// Whether the node has the same line in both, given that all those before it do.
bool isUnchanged(NodeId id, const History& before, const History& after) {
    const auto written = [id](const History& history) {
        const History::Node& node = history.node(id);
        return std::tuple(node.start, node.end, node.parent, node.seat, node.isRun, node.chosen, node.pruned,
                          history.move(id));
    };
    return written(before) == written(after) && std::ranges::equal(before.draws(id), after.draws(id));
}

} // namespace

Error savedGameTooLarge() {
    return Error(Message("A saved game may have at most %1 MiB.", largestSavedGame >> 20U));
}

// Seeds and steps are written as strings, because many JSON readers round numbers above 2^53.
std::string savedFileOf(const SavedGame& game, const Options& options, int version) {
    Json header{{"format", savedGameFormat}, {"version", version},
                {"game", game.setup.game},   {"seed", std::to_string(game.setup.seed)},
                {"options", options},        {"chance", game.history.draws(rootNode)}};
    if (game.puzzle) {
        header["puzzle"] = jsonOf(*game.puzzle);
    }
    if (game.ghost) {
        header["ghost"] = {{"kind", ghostNames[static_cast<std::size_t>(game.ghost->kind)]},
                           {"code", game.ghost->code}};
    }
    std::string bytes = linesAfter(std::move(header), game, rootNode + 1);
    if (bytes.size() > largestSavedGame) {
        throw savedGameTooLarge();
    }
    return bytes;
}

std::string savedUpdateOf(const SavedGame& before, const SavedGame& after) {
    const std::size_t shared = std::min(before.history.size(), after.history.size());
    NodeId first = rootNode + 1;
    std::size_t kept = 0;
    for (; first < shared && isUnchanged(first, before.history, after.history); ++first) {
        kept += after.history.node(first).pruned ? 0 : 1;
    }
    return linesAfter({{"keep", kept}}, after, first);
}

} // namespace modori
