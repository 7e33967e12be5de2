#include "app/cli/life.h"
#include "app/cli/play.h"
#include "app/cli/puzzle.h"
#include "app/cli/review.h"
#include "app/cli/train.h"
#include "app/command_line.h"
#include "app/process.h"
#include "core/registry.h"
#include "ui/files/game_file.h"

#include <QCoreApplication>

#include <iostream>

namespace modori::app {
namespace {

constexpr std::string_view program = "modori-cli";

std::string help() {
    return "Usage: modori-cli play (GAME | FILE) [--seed N] [--set KEY=VALUE]...\n"
           "       modori-cli life FILE [--generations N] [--rule RULE] [--rules FOLDER] [--out FILE] [--threads N]\n"
           "       modori-cli identify FILE [--generations N] [--rule RULE] [--rules FOLDER]\n"
           "       modori-cli review FILE [--summary]\n"
           "       modori-cli puzzle GAME [--seed N] [--level L] --out FILE\n"
           "       modori-cli train [FILE] [--moves N] [--out FILE] [--seed N] [--threads N]\n"
           "\n"
           "play runs a game without a window. It prints one line of JSON at the start and one for\n"
           "each line read: a move, undo, redo, seek N, branch K, hint or save FILE.\n" +
           gameOptionsHelp() +
           "\n"
           "life advances a pattern, and prints its generation, population, rule, bounds and states as JSON.\n"
           "\n"
           "  --generations N    How far, such as 1000 or 2^30. The default is 0.\n"
           "  --rule RULE        Replace the file's rule, such as B36/S23, /2/3, WireWorld or B3/S23:T64,64.\n"
           "  --rules FOLDER     Look for rule files there too.\n"
           "  --out FILE         Write the result as RLE (.rle) or macrocell (.mc).\n"
           "  --threads N        Use at most this many. The default is one for each core.\n"
           "\n"
           "identify runs a pattern until it is an earlier generation again, perhaps moved, and prints\n"
           "that generation, the period, the movement and the apgcode as JSON.\n"
           "\n"
           "  --generations N    How far to look. The default is 10000.\n"
           "  --rule RULE        Replace the file's rule.\n"
           "  --rules FOLDER     Look for rule files there too.\n"
           "\n"
           "review grades each human move on a saved game's active line, a line of JSON for each.\n"
           "\n"
           "  --summary          Print only the accuracy, the turning points, and luck and skill.\n"
           "\n"
           "puzzle writes a saved game whose line misses a goal, and prints the goal, its deadline,\n"
           "the last step from which it can be reached, and the moves that do so, as JSON.\n"
           "\n"
           "  --seed N           The same seed and level give the same puzzle.\n"
           "  --level L          From 1, the default, to 5.\n"
           "\n"
           "train teaches the network of 2048's advisor, and prints its progress as lines of JSON.\n"
           "The training is kept in FILE (2048.training by default), and goes on from there when\n"
           "it is run again. Ctrl+C saves it and stops.\n"
           "\n"
           "  --moves N          Stop at this many moves in all. The default is 2000000000.\n"
           "  --out FILE         Then write the network in the form that the advisor reads.\n"
           "  --seed N           Decide the games of a new training. The default is 1.\n"
           "  --threads N        Use this many. Only with 1 is the result reproducible.\n";
}

void play(const QCommandLineParser& parser, const QString& target, std::ostream& out) {
    const GameRequest request = gameRequest(parser, target);
    const bool resumes = !request.file.isEmpty() && files::isSavedGame(request.file);
    playByLines(resumes ? files::loadGame(request.file) : startGame(request.setup()), std::cin, out);
}

struct Command {
    QStringView name;
    const char* operand; ///< What its one plain argument is.
    QStringList options; ///< Each takes a value.
    void (*run)(const QCommandLineParser& parser, const QString& operand, std::ostream& out);
    const char* usualOperand = nullptr;
    QStringList switches; ///< Options that take no value.
};

const std::array commands{
    Command{u"play", "game or file", gameOptions(), play},
    Command{u"life", "pattern file", {"generations", "rule", "rules", "out", "threads"}, advancePattern},
    Command{u"identify", "pattern file", {"generations", "rule", "rules"}, identifyPattern},
    Command{u"review", "saved game", {}, reviewFile, nullptr, {"summary"}},
    Command{u"puzzle", "game", {"seed", "level", "out"}, writePuzzle},
    Command{u"train", "training file", {"moves", "out", "seed", "threads"}, train, "2048.training"},
};

void addSwitches(QCommandLineParser& parser, const Command& command) {
    for (const QString& name : command.switches) {
        parser.addOption(QCommandLineOption(name));
    }
}

/// Options may come before the command, and only those of all the commands together tell their values from it.
const Command* commandIn(const QStringList& arguments) {
    QCommandLineParser parser;
    QStringList names;
    for (const Command& command : commands) {
        names += command.options;
        addSwitches(parser, command);
    }
    names.removeDuplicates();
    addValueOptions(parser, names);
    if (!parseArguments(parser, arguments, program, help())) {
        return nullptr;
    }
    const QStringList words = parser.positionalArguments();
    if (words.isEmpty()) {
        throw Error(Message("A command is needed. See modori-cli --help."));
    }
    const auto command = std::ranges::find(commands, words[0], &Command::name);
    if (command == commands.end()) {
        throw Error(Message("There is no command %1. See modori-cli --help.", Message::quoted(words[0].toStdString())));
    }
    return &*command;
}

void run(const QStringList& arguments) {
    const Command* const command = commandIn(arguments);
    if (command == nullptr) {
        return;
    }
    QCommandLineParser parser;
    addValueOptions(parser, command->options);
    addSwitches(parser, *command);
    parseArguments(parser, arguments, program, help());
    QStringList words = parser.positionalArguments();
    if (words.size() == 1 && command->usualOperand != nullptr) {
        words.append(command->usualOperand);
    }
    if (words.size() != 2) {
        throw Error(Message("%1 takes one %2. See modori-cli --help.", words[0].toStdString(), command->operand));
    }
    command->run(parser, words[1], std::cout);
}

} // namespace
} // namespace modori::app

int main(int argc, char* argv[]) {
    std::ios::sync_with_stdio(false);
    return modori::app::runProcess(modori::app::program, [&] {
        const QCoreApplication application(argc, argv);
        modori::app::withDeepStack([] { modori::app::run(QCoreApplication::arguments()); });
        return 0;
    });
}
