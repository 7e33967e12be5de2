#include "app/command_line.h"
#include "core/registry.h"
#include "ui/look/settings.h"
#include "ui/network/join_page.h"
#include "ui/shell/main_window.h"

#include <QApplication>

#include <csignal>

namespace modori::app {
namespace {

constexpr std::string_view program = "modori";

std::string help() {
    return "Usage: modori [GAME | FILE] [--seed N] [--set KEY=VALUE]... [--demo]\n"
           "       modori --join ADDRESS --code CODE [--demo]\n"
           "\n"
           "Five games on one rewind timeline. With a seed or options a new game starts; without, the last one "
           "resumes.\n"
           "\n" +
           gameOptionsHelp() +
           "  --demo             Let the advisor play.\n"
           "  --join ADDRESS     Join the match that a friend is hosting there,\n"
           "  --code CODE        with this join code.\n";
}

// The arguments are read before there is a QApplication, so that --help and mistakes need no display.
int run(std::span<char*> arguments) {
    QStringList words;
    for (const char* argument : arguments) {
        words << QString::fromLocal8Bit(argument);
    }
    QCommandLineParser parser;
    addValueOptions(parser, gameOptions() << "join" << "code");
    parser.addOption(QCommandLineOption("demo"));
    if (!parseArguments(parser, words, program, help())) {
        return 0;
    }
    const QStringList targets = parser.positionalArguments();
    if (targets.size() > 1) {
        throw Error(Message("Name one game or file. See modori --help."));
    }
    if (targets.isEmpty() && (parser.isSet("seed") || parser.isSet("set"))) {
        throw Error(Message("--seed and --set need a game. See modori --help."));
    }
    if (parser.isSet("join") != parser.isSet("code") || (parser.isSet("join") && !targets.isEmpty())) {
        throw Error(Message("--join and --code go together, and without a game. See modori --help."));
    }
    const GameRequest request = targets.isEmpty() ? GameRequest() : gameRequest(parser, targets[0]);
    const std::optional<Setup> setup = request.wantsNewGame() ? std::optional(request.setup()) : std::nullopt;
    if (setup) {
        startGame(*setup); // A bad option is refused here, on the command line.
    }

#ifdef SIGXFSZ
    // Past a limit on the size of files, a write should fail and be reported, not end the program.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
#endif
    int count = 1;
    const QApplication application(count, arguments.data());
    QApplication::setApplicationName("modori");
    QApplication::setDesktopFileName("org.modori.Modori");
    QApplication::setApplicationVersion(MODORI_VERSION);
    ui::MainWindow window(ui::GameStore::defaultFolder(), ui::Settings::defaultFile());
    if (parser.isSet("demo")) {
        QObject::connect(
            &window, &ui::MainWindow::gameEntered, &window, [](ui::GamePage& page) { page.demo().setRunning(true); },
            Qt::SingleShotConnection);
    }
    if (parser.isSet("join")) {
        window.showJoinPage()->join(parser.value("join"), parser.value("code"));
    } else if (setup) {
        window.startGame(*setup);
    } else if (!request.file.isEmpty()) {
        window.openFile(request.file);
    } else if (!request.game.empty()) {
        window.resumeGame(request.game);
    }
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace modori::app

int main(int argc, char* argv[]) {
    try {
        return modori::app::run({argv, static_cast<std::size_t>(argc)});
    } catch (const std::exception& error) {
        return modori::app::reportFailure(modori::app::program, error.what());
    }
}
