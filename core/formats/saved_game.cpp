#include "core/formats/saved_game.h"

#include "core/formats/internal/saved_game_writer.h"
#include "core/formats/internal/saved_lines.h"
#include "core/timeline/slow_work.h"

#include <algorithm>
#include <utility>

namespace modori {
namespace {

std::optional<SavedLine> tryHeader(SavedLines& lines) {
    auto header = lines.tryNext();
    return header && header->holds("format", savedGameFormat) ? header : std::nullopt;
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
    line.require(seat >= 1 && std::in_range<std::underlying_type_t<Seat>>(seat - 1), "seat");

    const std::vector<Draw> draws = line.draws();
    History::Entry entry{.move = {}, .draws = draws, .seat = seatAt(seat - 1)};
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
    if (line.has("reviewed")) {
        game.annotations.reviewed.insert(node);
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

/// `latest` is the header, or the update that has taken its place.
SavedGame gameIn(const SavedLine& header, const SavedLine& latest) {
    SavedGame game{header.setup(), History(header.draws()), latest.decimal("cursor"), latest.aids(),
                   rendezvousOf(latest)};
    if (latest.has("title")) {
        game.annotations.title = latest.string("title", Annotations::longestName);
    }
    if (latest.has("board")) {
        const SavedLine notes = latest.nested("board");
        for (const auto& note : latest.field("board", Json::value_t::object).items()) {
            game.annotations.boardNotes[note.key()] = notes.string(note.key().c_str(), Annotations::longestBoardNote);
        }
    }
    if (header.has("puzzle")) {
        game.puzzle = header.nested("puzzle").puzzleTerms();
    }
    if (header.has("ghost")) {
        const SavedLine ghost = header.nested("ghost");
        game.ghost = {static_cast<Ghost::Kind>(ghost.oneOf("kind", ghostNames)), ghost.string("code")};
    }
    if (latest.has("summary")) {
        const SavedLine summary = latest.nested("summary");
        game.summary = {summary.decimal("steps"),
                        summary.has("score") ? std::optional(summary.standing()) : std::nullopt};
    }
    return game;
}

/// The lines that follow a header or an update.
struct SavedBody {
    std::vector<UnreadLine> nodes;
    std::vector<UnreadLine> annotations;
};

/// Nothing when the file ends too soon.
std::optional<SavedBody> bodyAfter(const SavedLine& header, SavedLines& lines) {
    const auto take = [&lines](std::uint64_t count, std::vector<UnreadLine>& taken) {
        while (taken.size() < count && !lines.atEnd()) {
            taken.push_back(lines.take());
        }
        return taken.size() == count;
    };
    SavedBody body;
    const bool isWhole = take(header.count("nodes"), body.nodes) &&
                         take(header.has("annotations") ? header.count("annotations") : 0, body.annotations);
    return isWhole ? std::optional(std::move(body)) : std::nullopt;
}

/// Brings the body up to date, and gives the last update that is whole, if there is one.
std::optional<SavedLine> applyUpdates(SavedLines& lines, SavedBody& body) {
    // A crash may have cut the last one short, in the middle of a line or between two.
    lines.dropLastIfUnreadable();
    std::optional<SavedLine> latest;
    while (!lines.atEnd()) {
        SavedLine update = lines.next();
        update.require(update.count("keep") <= body.nodes.size(), "keep");
        auto added = bodyAfter(update, lines);
        if (!added) {
            break;
        }
        body.nodes.resize(update.count("keep"));
        body.nodes.insert(body.nodes.end(), added->nodes.begin(), added->nodes.end());
        body.annotations = std::move(added->annotations);
        latest = std::move(update);
    }
    return latest;
}

} // namespace

std::string encode(const SavedGame& game) {
    return savedFileOf(game, game.setup.options, plainFormat);
}

SavedGame decodeHeader(std::string_view bytes) {
    SavedLines lines(bytes);
    const SavedLine header = headerIn(lines);
    SavedGame game = gameIn(header, header);
    if (header.count("version") >= updatedFormat) {
        game.summary.reset();
    }
    return game;
}

SavedGame decode(std::string_view bytes) {
    if (bytes.size() > largestSavedGame) {
        throw savedGameTooLarge();
    }
    SavedLines lines(bytes);
    const SavedLine header = headerIn(lines);
    auto body = bodyAfter(header, lines);
    if (!body) {
        throw Error(Message("The saved game is damaged: it is cut short."));
    }
    const auto update = header.count("version") >= updatedFormat ? applyUpdates(lines, *body) : std::nullopt;
    const SavedLine& latest = update ? *update : header;
    SavedGame game = gameIn(header, latest);
    for (const UnreadLine& line : body->nodes) {
        SlowWork::report(game.history.size(), body->nodes.size());
        graftLine(line.read(), game.history);
    }
    for (const UnreadLine& line : body->annotations) {
        annotate(line.read(), game);
    }
    header.require(lines.atEnd(), "nodes");
    game.history.relink();
    latest.require(game.cursor <= game.history.length(), "cursor");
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
