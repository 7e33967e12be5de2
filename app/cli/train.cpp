#include "app/cli/train.h"

#include "app/command_line.h"
#include "core/timeline/game.h"
#include "core/twenty48/training.h"
#include "ui/files/game_file.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <atomic>
#include <csignal>
#include <ostream>

namespace modori::app {
namespace {

using twenty48::Tally;
using twenty48::Trainer;

constexpr std::uint64_t usualTrainingMoves = 2'000'000'000;
constexpr std::uint64_t mostTrainingMoves = 1'000'000'000'000'000;
constexpr std::uint64_t movesPerBreath = 500'000; ///< Between two looks at whether to stop.
constexpr std::uint64_t movesPerReport = 20'000'000;
constexpr std::uint64_t movesPerSave = 400'000'000;
constexpr std::size_t largestTrainingFile = std::size_t{1} << 30U;

std::atomic<bool> interrupted;

Trainer openTraining(const QString& file, Seed seed) {
    if (!QFileInfo::exists(file)) {
        return Trainer(seed);
    }
    return files::readAs(file, largestTrainingFile, Trainer::resume);
}

void saveTraining(const QString& file, const Trainer& trainer) {
    files::writeInPieces(file, [&trainer](const files::Sink& sink) { trainer.save(sink); });
}

Json reportOf(const Tally& tally, std::uint64_t moves, std::uint64_t goal, qint64 milliseconds) {
    Json reached = Json::object();
    std::uint64_t games = tally.games;
    for (const auto& [tile, endedThere] : tally.gamesByLargestTile) {
        if (tile >= twenty48::Tile::Winning) {
            reached[std::to_string(valueOf(tile))] = 100 * games / tally.games;
        }
        games -= endedThere;
    }
    return {{"moves", moves},
            {"percent", std::min<std::uint64_t>(100 * moves / goal, 100)},
            {"seconds", milliseconds / 1000},
            {"games", tally.games},
            {"mean", tally.points / tally.games},
            {"reached", reached}};
}

} // namespace

void train(const QCommandLineParser& parser, const QString& file, std::ostream& out) {
    const std::uint64_t goal = numberIn(parser, "moves", 1, mostTrainingMoves).value_or(usualTrainingMoves);
    const int threads = threadsIn(parser);
    if (parser.isSet("out") && QFileInfo(parser.value("out")) == QFileInfo(file)) {
        throw Error(Message("--out must name another file than the training's own."));
    }
    Trainer trainer = openTraining(file, seedIn(parser).value_or(1));
    if (trainer.movesLearnt() == 0) {
        saveTraining(file, trainer); // Now, so that a place that cannot be written costs no work.
    }
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int /*signal*/) { interrupted = true; });
    }

    QElapsedTimer clock;
    clock.start();
    Tally unreported;
    std::uint64_t saved = trainer.movesLearnt();
    for (bool going = saved < goal; going;) {
        unreported += trainer.trainUpTo(std::min(goal, trainer.movesLearnt() + movesPerBreath), threads);
        const std::uint64_t moves = trainer.movesLearnt();
        going = moves < goal && !interrupted;
        if (!going || moves - saved >= movesPerSave) {
            saveTraining(file, trainer);
            saved = moves;
        }
        if (!going || unreported.moves >= movesPerReport) {
            out << reportOf(std::exchange(unreported, {}), moves, goal, clock.elapsed()).dump() << '\n' << std::flush;
        }
    }
    if (parser.isSet("out") && !interrupted) {
        files::write(parser.value("out"), trainer.pack());
    }
}

} // namespace modori::app
