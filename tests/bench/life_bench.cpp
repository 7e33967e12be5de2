#include "core/registry.h"
#include "ui/life/life_board.h"
#include "ui/look/settings.h"
#include "ui/look/theme.h"
#include "ui/play/controller.h"

#include <QApplication>
#include <QWheelEvent>

#include <benchmark/benchmark.h>

namespace modori::ui {
namespace {

/// A 2048x2048 torus of soup on a board that fills 1920x1080.
class BoilingSoup {
public:
    BoilingSoup() : controller_(startGame({"life", 1, {{"board", "T2048,2048"}}})) {
        applyTheme(ThemeChoice::Washi);
        settings().setValue("motion/style", "none");
        QObject::connect(&controller_, &Controller::frameChanged, &board_, [this](const Frame& frame) {
            board_.present(frame);
            benchmark::DoNotOptimize(board_.stats());
            arrival_.quit();
        });
        board_.resize(1920, 1080);
        board_.show();
        const life::Fill soup{.corner = {-1024, -1024}, .width = 2048, .height = 2048, .percent = 50};
        controller_.play(QString::fromStdString(life::Game::format(soup)));
        arrival_.exec();
    }

    void zoomInTo(double cellSize) {
        while (board_.viewport().cellSize() < cellSize) {
            QWheelEvent notch(board_.viewport().centre(), {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&board_, &notch);
        }
    }

    /// Nothing overlaps: the generation is computed, and only then is it painted.
    void showNextGeneration() {
        controller_.advance(1);
        arrival_.exec();
        board_.repaint();
    }

private:
    Controller controller_;
    LifeBoard board_;
    QEventLoop arrival_;
};

/// One generation through the timeline and its worker, and the whole board painted.
void lifeSoupFrame(benchmark::State& state, double cellSize) {
    BoilingSoup soup;
    soup.zoomInTo(cellSize);
    for ([[maybe_unused]] const auto iteration : state) {
        soup.showNextGeneration();
    }
    state.counters["frames"] = benchmark::Counter(static_cast<double>(state.iterations()), benchmark::Counter::kIsRate);
}

} // namespace

// A fixed number of generations, because soup thins out as it runs.
BENCHMARK_CAPTURE(lifeSoupFrame, fitted, 0.0)->Iterations(200)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(lifeSoupFrame, pixelPerCell, 1.0)->Iterations(200)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(lifeSoupFrame, smallestTiles, LifeViewport::smallestTile)
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

} // namespace modori::ui
