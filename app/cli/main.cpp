#include "app/cli/play.h"
#include "app/command_line.h"
#include "core/registry.h"
#include "ui/files/game_file.h"

#include <QCoreApplication>

#include <iostream>

namespace modori::app {
namespace {

constexpr std::string_view program = "modori-cli";

std::string help() {
    return "Usage: modori-cli play (GAME | FILE) [--seed N] [--set KEY=VALUE]...\n"
           "\n"
           "Plays Modori's games without a window. It prints one line of JSON at the start and one\n"
           "for each line read: a move, undo, redo, seek N, branch K, hint or save FILE.\n"
           "\n" +
           gameOptionsHelp();
}

void run(const QStringList& arguments) {
    QCommandLineParser parser;
    addGameOptions(parser);
    if (!parseArguments(parser, arguments, program, help())) {
        return;
    }
    const QStringList words = parser.positionalArguments();
    if (words.isEmpty()) {
        throw Error(Message("A command is needed. See modori-cli --help."));
    }
    if (words[0] != "play") {
        throw Error(Message("There is no command %1. See modori-cli --help.", Message::quoted(words[0].toStdString())));
    }
    if (words.size() != 2) {
        throw Error(Message("play takes one game or file. See modori-cli --help."));
    }
    const GameRequest request = gameRequest(parser, words[1]);
    playByLines(request.game.empty() ? files::loadGame(request.file) : startGame(request.setup()), std::cin, std::cout);
}

} // namespace
} // namespace modori::app

int main(int argc, char* argv[]) {
    try {
        std::ios::sync_with_stdio(false);
        const QCoreApplication application(argc, argv);
        modori::app::run(QCoreApplication::arguments());
    } catch (const std::exception& error) {
        return modori::app::reportFailure(modori::app::program, error.what());
    }
    return 0;
}
