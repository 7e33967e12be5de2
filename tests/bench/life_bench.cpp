#include "ui/board/capabilities.h"
#include "ui/life/life_board.h"
#include "ui/preferences/settings.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QWheelEvent>

#include <benchmark/benchmark.h>

namespace modori::ui {
namespace {

/// The whole window at 1920x1080, in a game that starts with 2048x2048 cells of soup.
class SoupWindow : public QObject {
public:
    explicit SoupWindow(const std::string& rule) {
        settings().setValue("motion/style", "none");
        settings().setValue("introduced/life", true);
        window_.resize(1920, 1080);
        window_.show();
        window_.startGame({"life", 1, {{"rule", rule}}});
        const life::Fill soup{.corner = {-1024, -1024}, .width = 2048, .height = 2048, .percent = 50};
        controller().play(QString::fromStdString(life::Game::format(soup)));
        awaitComputation();
        board().installEventFilter(this);
        connect(&controller(), &Controller::frameChanged, this, [this] { unpainted_ = true; });
    }

    [[nodiscard]] Controller& controller() const { return window_.gamePage()->controller(); }
    [[nodiscard]] LifeBoard& board() const { return dynamic_cast<LifeBoard&>(window_.gamePage()->board()); }

    void zoomInTo(double cellSize) const {
        while (board().viewport().cellSize() < cellSize) {
            QWheelEvent notch(board().viewport().centre(), {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&board(), &notch);
        }
    }

    void awaitComputation() const {
        while (controller().computing()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    /// Until the board has painted a frame that it had not painted before.
    void awaitPainting() const {
        for (const int before = painted_; painted_ == before;) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint && std::exchange(unpainted_, false)) {
            ++painted_;
        }
        return false;
    }

private:
    QTemporaryDir folder_;
    MainWindow window_{folder_.filePath("games"), folder_.filePath("settings.ini")};
    bool unpainted_ = false;
    int painted_ = 0;
};

constexpr const char* soupTorus = "B3/S23:T2048,2048";

void countFrames(benchmark::State& state) {
    state.counters["frames"] = benchmark::Counter(static_cast<double>(state.iterations()), benchmark::Counter::kIsRate);
}

/// What a frame costs. Nothing overlaps: a generation is computed, and only then is the window painted.
void lifeSoupFrame(benchmark::State& state, double cellSize) {
    SoupWindow soup(soupTorus);
    soup.zoomInTo(cellSize);
    for ([[maybe_unused]] const auto iteration : state) {
        soup.controller().advance(1);
        soup.awaitPainting();
    }
    countFrames(state);
}

/// The frames that a player sees after pressing Run. Playback asks for one every 15 ms, which limits them.
void lifeSoupRunning(benchmark::State& state, double cellSize) {
    SoupWindow soup(soupTorus);
    soup.zoomInTo(cellSize);
    emit soup.board().findChild<RunControl*>()->paceRequested(120);
    emit soup.board().findChild<RunControl*>()->playingRequested(true);
    for ([[maybe_unused]] const auto iteration : state) {
        soup.awaitPainting();
    }
    countFrames(state);
}

/// From Stop, at ever later moments of a job that would never end, until the generation it reached is painted.
void lifeStop(benchmark::State& state, const char* rule) {
    SoupWindow soup(rule);
    Milliseconds patience(100);
    double longest = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        soup.controller().goTo(longestLine);
        QEventLoop working;
        QTimer::singleShot(patience, &working, &QEventLoop::quit);
        working.exec();
        patience += Milliseconds(170);

        const auto pressed = std::chrono::steady_clock::now();
        soup.controller().stopComputing();
        soup.awaitComputation();
        soup.board().repaint();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - pressed;
        state.SetIterationTime(taken.count());
        longest = std::max(longest, taken.count());
    }
    state.counters["longest_ms"] = longest * 1000;
}

// A fixed number of generations, because soup thins out as it runs.
void overFreshSoup(benchmark::internal::Benchmark* run) {
    run->Iterations(300)->Unit(benchmark::kMillisecond)->UseRealTime();
}

void overTenStops(benchmark::internal::Benchmark* run) {
    run->Iterations(10)->Unit(benchmark::kMillisecond)->UseManualTime();
}

} // namespace

BENCHMARK_CAPTURE(lifeSoupFrame, fitted, 0.0)->Apply(overFreshSoup);
BENCHMARK_CAPTURE(lifeSoupFrame, pixelPerCell, 1.0)->Apply(overFreshSoup);
BENCHMARK_CAPTURE(lifeSoupFrame, smallestTiles, LifeViewport::smallestTile)->Apply(overFreshSoup);
BENCHMARK_CAPTURE(lifeSoupRunning, fitted, 0.0)->Apply(overFreshSoup);
BENCHMARK_CAPTURE(lifeSoupRunning, pixelPerCell, 1.0)->Apply(overFreshSoup);
BENCHMARK_CAPTURE(lifeSoupRunning, smallestTiles, LifeViewport::smallestTile)->Apply(overFreshSoup);
BENCHMARK_CAPTURE(lifeStop, torus, "B34/S34:T2048,2048")->Apply(overTenStops);
BENCHMARK_CAPTURE(lifeStop, endless, "B3/S23")->Apply(overTenStops);
BENCHMARK_CAPTURE(lifeStop, exploding, "B34/S34")->Apply(overTenStops);
BENCHMARK_CAPTURE(lifeStop, generations, "345/2/4")->Apply(overTenStops);
BENCHMARK_CAPTURE(lifeStop, history, "LifeHistory")->Apply(overTenStops);
BENCHMARK_CAPTURE(lifeStop, longReach, "R8,C2,S162-222,B74-252")->Apply(overTenStops);

} // namespace modori::ui
