#include "app/command_line.h"

#include "core/registry.h"
#include "core/timeline/text.h"
#include "ui/files/game_file.h"

#include <QFileInfo>

#include <iostream>

namespace modori::app {
namespace {

std::string gameList() {
    std::string list;
    for (const Rules* rules : allGames()) {
        list.append(list.empty() ? "" : ", ").append(rules->id());
    }
    return list;
}

Seed seedFrom(const std::string& text) {
    const auto seed = text::toNumber<Seed>(text);
    if (!seed) {
        throw Error(Message("The seed must be a whole number from 0 to %1, not %2.", std::numeric_limits<Seed>::max(),
                            Message::quoted(text)));
    }
    return *seed;
}

} // namespace

Setup GameRequest::setup() const {
    Setup setup{game, seed ? *seed : freshSeed(), {}};
    if (!file.isEmpty()) {
        ImportedGame imported = files::importGame(file, setup.seed);
        reportNotice(imported.notice);
        setup = std::move(imported.setup);
    }
    for (const auto& [key, value] : options) {
        setup.options[key] = value;
    }
    return setup;
}

void addGameOptions(QCommandLineParser& parser) {
    parser.addOptions({{"seed", {}, "N"}, {"set", {}, "KEY=VALUE"}});
}

bool parseArguments(QCommandLineParser& parser, const QStringList& arguments, std::string_view program,
                    std::string_view help) {
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption(QStringList{"v", "version"})});
    if (!parser.parse(arguments)) {
        throw Error(Message("%1 See %2 --help.", parser.errorText().toStdString(), program));
    }
    if (parser.isSet("help")) {
        std::cout << help;
        return false;
    }
    if (parser.isSet("version")) {
        std::cout << program << " " MODORI_VERSION "\n";
        return false;
    }
    return true;
}

GameRequest gameRequest(const QCommandLineParser& parser, const QString& target) {
    GameRequest request;
    if (parser.isSet("seed")) {
        request.seed = seedFrom(parser.value("seed").toStdString());
    }
    for (const QString& setting : parser.values("set")) {
        const qsizetype equals = setting.indexOf('=');
        if (equals < 1) {
            throw Error(Message("--set takes KEY=VALUE, not %1.", Message::quoted(setting.toStdString())));
        }
        request.options[setting.left(equals).trimmed().toStdString()] = setting.mid(equals + 1).toStdString();
    }
    if (findGame(target.toStdString()) != nullptr) {
        request.game = target.toStdString();
        return request;
    }
    if (!QFileInfo::exists(target) && !target.contains('/') && !target.contains('.')) {
        throw Error(Message("There is no game or file %1. The games are: %2.", Message::quoted(target.toStdString()),
                            gameList()));
    }
    if (request.wantsNewGame() && files::isSavedGame(target)) {
        throw Error(Message("--seed and --set start a new game, so they cannot go with a saved one."));
    }
    request.file = target;
    return request;
}

std::string gameOptionsHelp() {
    return "GAME is one of " + gameList() +
           ". FILE is a saved game or a Life pattern.\n"
           "\n"
           "  --seed N           Decide all chance from this number.\n"
           "  --set KEY=VALUE    Set one of the game's options, such as level=3.\n"
           "  -h, --help         Show this help.\n"
           "  -v, --version      Show the version.\n";
}

void reportNotice(const std::optional<Message>& notice) {
    if (notice) {
        std::cerr << notice->text() << '\n';
    }
}

int reportFailure(std::string_view program, std::string_view cause) {
    std::string line(cause);
    std::ranges::replace(line, '\n', ' ');
    std::cerr << program << ": " << line << '\n';
    return 2;
}

} // namespace modori::app
