#include "core/koikoi/game.h"
#include "core/registry.h"
#include "ui/hanafuda/table_ceremonies.h"
#include "ui/koikoi/koikoi_board.h"
#include "ui/koikoi/koikoi_guide.h"
#include "ui/look/theme.h"
#include "ui/play/controller.h"
#include "ui/preferences/settings.h"

#include <QApplication>
#include <QMouseEvent>

#include <benchmark/benchmark.h>

namespace modori::ui {
namespace {

/// A table that fills 1920x1080, in the middle of a round.
class BusyTable {
public:
    explicit BusyTable(const char* layout) : controller_(midRound()) {
        applyTheme(ThemeChoice::Washi);
        settings().setValue("koikoi/layout", layout);
        settings().setValue("koikoi/guided", false);
        QObject::connect(&controller_, &Controller::frameChanged, &board_, &Board::present);
        QObject::connect(&controller_, &Controller::asked, &board_, &Board::ask);
        board_.resize(1920, 1080);
        board_.show();
        controller_.open();
        board_.ceremonies().clear();
        QApplication::processEvents();
    }

    void send(QEvent::Type type, QPointF at) {
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(&board_, &event);
    }

    [[nodiscard]] QPointF firstCard() const {
        return board_.poseOf(*std::any_cast<koikoi::View>(controller_.session().view()).hand.begin())->centre();
    }

    void runClocksTo(int time) {
        for (QAbstractAnimation* clock : board_.findChildren<QAbstractAnimation*>()) {
            if (clock->state() == QAbstractAnimation::Running) {
                clock->setCurrentTime(time);
            }
        }
    }

    TableBoard& board() { return board_; }
    Controller& controller() { return controller_; }

private:
    static Session midRound() {
        Session session = startGame({"koikoi", 1, {{"players", "human,novice"}, {"dealer", "1"}, {"viewing", "off"}}});
        while (std::any_cast<koikoi::View>(session.view()).round < 2 ||
               std::any_cast<koikoi::View>(session.view()).hand.size() > 4 || session.computerToMove() ||
               session.prompt()->kind != koikoi::prompts::play) {
            std::ignore = session.play(session.legalMoves().front());
        }
        return session;
    }

    Controller controller_;
    KoiKoiBoard board_;
};

/// The pointer moves with a card in hand, and the whole board is painted.
void koikoiDragFrame(benchmark::State& state, const char* layout) {
    BusyTable table(layout);
    const QPointF start = table.firstCard();
    table.send(QEvent::MouseButtonPress, start);
    int frame = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        table.send(QEvent::MouseMove, start + (QPointF(2.3, -3.1) * (10 + (frame++ % 150))));
        table.board().repaint();
    }
}

/// The cursor goes back and forth over two rounds, and the cards are painted a frame into their glide.
void koikoiScrubFrame(benchmark::State& state, const char* layout) {
    BusyTable table(layout);
    const Step steps = table.controller().session().steps();
    Step frame = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const Step along = frame++ % (2 * steps);
        table.controller().seek(along < steps ? along : (2 * steps) - along);
        table.runClocksTo(16);
        table.board().repaint();
    }
}

/// The finest that there is: a fan of ten cards, under falling petals.
void koikoiCeremonyFrame(benchmark::State& state, const char* layout) {
    BusyTable table(layout);
    Ceremony ceremony =
        TableCeremonies::yaku({.table = {.players = {"human", "adept"}}}, Seat::First,
                              {KoiKoiGuide::titleOf(koikoi::YakuKind::Ribbons), hanafuda::cards::ribbons, "6 points"});
    ceremony.shower = Season::Spring;
    table.board().ceremonies().add(ceremony, {});
    int frame = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        table.runClocksTo(16 * frame++ % static_cast<int>(ceremony.length.count()));
        table.board().repaint();
    }
}

} // namespace

BENCHMARK_CAPTURE(koikoiDragFrame, tidy, "tidy")->Unit(benchmark::kMillisecond)->UseRealTime()->MinWarmUpTime(1);
BENCHMARK_CAPTURE(koikoiDragFrame, scattered, "scattered")
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->MinWarmUpTime(1);
BENCHMARK_CAPTURE(koikoiDragFrame, tilted, "tilted")->Unit(benchmark::kMillisecond)->UseRealTime()->MinWarmUpTime(1);
BENCHMARK_CAPTURE(koikoiScrubFrame, tidy, "tidy")->Unit(benchmark::kMillisecond)->UseRealTime()->MinWarmUpTime(1);
BENCHMARK_CAPTURE(koikoiScrubFrame, scattered, "scattered")
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->MinWarmUpTime(1);
BENCHMARK_CAPTURE(koikoiScrubFrame, tilted, "tilted")->Unit(benchmark::kMillisecond)->UseRealTime()->MinWarmUpTime(1);
BENCHMARK_CAPTURE(koikoiCeremonyFrame, tidy, "tidy")->Unit(benchmark::kMillisecond)->UseRealTime()->MinWarmUpTime(1);
BENCHMARK_CAPTURE(koikoiCeremonyFrame, scattered, "scattered")
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->MinWarmUpTime(1);
BENCHMARK_CAPTURE(koikoiCeremonyFrame, tilted, "tilted")
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->MinWarmUpTime(1);

} // namespace modori::ui
