#include "core/formats/saved_game.h"
#include "core/life/formats/state_files.h"
#include "core/life/game.h"
#include "core/life/reference_stepper.h"
#include "core/life/states/state_evolver.h"
#include "tests/core/life/states/plain_states.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

#include <QFile>

#include <nlohmann/json.hpp>

#include <numeric>

namespace modori::life {
namespace {

using namespace plain;

/// The table of the seven states, cell by cell. `neighbours` are the places in which a wall kills.
StateMap historyStep(StateMap cells, const Rule& rule, unsigned neighbours, int generation) {
    constexpr std::array<CellState, 7> ifLiving{1, 1, 1, 3, 3, 5, 6};
    constexpr std::array<CellState, 7> ifNot{0, 2, 2, 4, 4, 4, 6};
    std::vector<Cell> live;
    std::vector<Cell> wallList;
    for (const auto& [cell, state] : cells) {
        if (state % 2 == 1 || state == 6) {
            (state == 6 ? wallList : live).push_back(cell);
        }
    }
    const Cells walls(wallList);
    const Cells next = *reference::step(Cells(live), rule, {}, generation % 2 == 0 ? Parity::Even : Parity::Odd);
    for (const Cell cell : next) {
        cells.try_emplace(cell, 0);
    }
    for (auto& [cell, state] : cells) {
        const bool killed =
            state % 2 == 1 &&
            (static_cast<unsigned>(reference::neighbourhoodOf(cell, walls, rule.grid())) & neighbours) != 0;
        state = (next.contains(cell) && !killed ? ifLiving : ifNot)[state];
    }
    return cells;
}

std::string historyAfter(const std::vector<std::string>& moves) {
    Session session = startGame({"life", 1, {{"rule", "LifeHistory"}}});
    test::play(session, moves);
    return stateBodyOf(statesOf(test::viewOf<View>(session)));
}

std::string noticeOn(const std::string& text) {
    return readPatternWithStates(text).notice.value_or(Message()).text();
}

} // namespace

class LifeHistoryTest : public QObject {
    Q_OBJECT

private slots:
    void theEnginesAgreeWithAPlainStepper() {
        const std::pair<const char*, unsigned> rules[] = {{"LifeHistory", mooreCells},
                                                          {"B36/S23History", mooreCells},
                                                          {"B3/S2-i34qHistory", mooreCells},
                                                          {"B2/S34HHistory", hexagonalCells},
                                                          {"B23/S12VHistory", vonNeumannCells},
                                                          {"W110History", mooreCells},
                                                          {"B0123/S12History:T14,12", mooreCells},
                                                          {"B2/S34HHistory:T14,12", hexagonalCells},
                                                          {"LifeHistory:P14,12", mooreCells},
                                                          {"LifeHistory:K14*,12", mooreCells},
                                                          {"LifeHistory:S12", mooreCells},
                                                          {"LifeHistory:T0,12", mooreCells}};
        Random random(19);
        for (const auto& [spelling, neighbours] : rules) {
            const AnyRule rule = AnyRule::parse(spelling);
            for (int trial = 0; trial < 2; ++trial) {
                CellStates cells = randomStates(random, {-6, -6, 5, 5}, {0, 0, 0, 0, 1, 1, 2, 3, 4, 5});
                const Coordinate x = Coordinate{random.below(10)} - 6;
                cells = cells.with(randomStates(random, {x, -6, x + 1, -5}, {0, 6}));
                QVERIFY2(enginesAgree(rule, cells, 4 + static_cast<int>(random.below(60)),
                                      [&, inReach = neighbours](const StateMap& now, int generation) {
                                          return historyStep(now, rule.rule, inReach, generation);
                                      }),
                         spelling);
            }
        }
    }

    void aFullMemoryChangesNoAnswer() {
        const AnyRule rule = AnyRule::parse("LifeHistory");
        const CellStates pentomino = fromStateBody("b2o$2o$b[3]!");
        QVERIFY(StateEvolver(rule, {.memory = 200'000}).advance(pentomino, 0, 1000) ==
                StateEvolver(rule).advance(pentomino, 0, 1000));
        QVERIFY_THROWS_EXCEPTION(Error, StateEvolver(rule, {.memory = 100}).advance(pentomino, 0, 1000));
    }

    void farGenerationsAreReachedAndCanBeStopped() {
        const CellStates glider = fromStateBody("bo$2bo$3o!");
        const BigInt far = BigInt(1) << 70;
        StateEvolver endless(AnyRule::parse("LifeHistory"));
        QVERIFY(endless.advance(glider, 0, far)->plane(0) == glider.plane(0).moved(far / 4, far / 4));
        StateEvolver torus(AnyRule::parse("LifeHistory:T8,8"));
        QVERIFY(torus.advance(glider, 0, far + 3) == torus.advance(glider, 0, 67));
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!torus.advance(glider, 0, 5, stop.get_token()) && !endless.advance(glider, 0, 5, stop.get_token()));
    }

    void filesKeepEveryState() {
        Random random(7);
        for (const char* spelling : {"LifeHistory", "B36/S23History:T90,90"}) {
            const AnyRule rule = AnyRule::parse(spelling);
            const CellStates cells = randomStates(random, {-20, 3, 25, 40}, {0, 0, 1, 2, 2, 3, 4, 5, 6});
            const PatternFile file = withStates(PatternFile{.rule = rule.rule, .family = rule.family}, cells);
            for (const std::string& text : {writeRle(file), writeMacrocell(file), optionsFor(file).at("pattern")}) {
                const PatternFile read = readPatternWithStates(text);
                QVERIFY(statesOf(read) == cells && !read.notice);
                QCOMPARE(ruleOf(read).spelling(), std::string(spelling));
            }
        }
    }

    void cellsAndMovesHoldAll256States() {
        std::vector<CellState> all(256);
        std::iota(all.begin(), all.end(), CellState{0});
        Random random(3);
        const CellStates cells = randomStates(random, {0, 0, 59, 59}, all);
        QCOMPARE(cells.byState().size(), 255U);
        QVERIFY(fromStateBody(stateBodyOf(cells)) == cells);
        for (const char* body : {"[256]!", "[]!", "[2!", "2]!", "[-1]!", "[2]"}) {
            QVERIFY_THROWS_EXCEPTION(Error, fromStateBody(body));
        }
    }

    void editsActOnEveryState() {
        const std::string row = "paste 0 0 o[2][3][4][5][6]!";
        QCOMPARE(historyAfter({row, "flip-x 0 0 6 1"}), "[6][5][4][3][2]o!");
        QCOMPARE(historyAfter({row, "turn-right 0 0 6 1"}), "o$[2]$[3]$[4]$[5]$[6]!");
        QCOMPARE(historyAfter({row, "erase 1 0 3 1"}), "o3b[5][6]!");
        QCOMPARE(historyAfter({row, "set 5 0", "clear 2 0"}), "o[2]b[4][5]o!");
        QCOMPARE(historyAfter({row, "fill 2 0 4 1 100"}), "o[2]4o!");
        QCOMPARE(historyAfter({row, "paste 1 0 [4]b[2]!"}), "o[4][3][2][5][6]!");
        QCOMPARE(historyAfter({row, "clear all"}), "!");
    }

    void movingAndThePasteModesActOnEveryState() {
        const std::string row = "paste 0 0 o[2][3][4][5][6]!";
        QCOMPARE(historyAfter({row, "paste 0 1 cut 2 0 4 1"}), "o[2]$[3][4][5][6]!");
        QCOMPARE(historyAfter({row, "paste 2 0 cut 2 0 3 1 only"}), "[3][4][5]!");
        QCOMPARE(historyAfter({row, "paste 0 0 next 0 0 3 1"}), "2[2]2[4][5][6]!");
        QCOMPARE(historyAfter({row, "paste 1 0 [6]2b[6]! copy"}), "o[6]2b2[6]!");
        QCOMPARE(historyAfter({row, "paste 1 0 [2]o[4]! xor"}), "obob[5][6]!");
    }

    void aStateThatTheRuleLacksIsRefused() {
        Chance chance(1, 0);
        const auto refusal = [&](const char* rule, const char* body) {
            return Game::refusal(Game::start({{"rule", rule}}, chance), Paste{{}, body}).value_or(Message()).text();
        };
        QCOMPARE(refusal("Life", "[2]!"), "A cell has state 2, which \"B3/S23\" does not have.");
        QCOMPARE(refusal("LifeHistory", "[7]!"), "A cell has state 7, which \"LifeHistory\" does not have.");
    }

    void whatIsLeftOutIsSaid() {
        const std::string super = "x = 3, y = 1, rule = LifeSuper\nMNF!";
        QCOMPARE(stateBodyOf(statesOf(readPatternWithStates(super))), "o[2][6]!");
        QVERIFY(noticeOn(super).find("opened as LifeHistory") != std::string::npos);
        QVERIFY(noticeOn("x = 1, y = 1\no!\n#C [[ ZOOM 4\n#C PASTE 3o! 5 5 ]]").find("viewer script") !=
                std::string::npos);
        QCOMPARE(noticeOn("#C PASTE it [[ T 5 \"now PASTE it\" ]] PASTE\nx = 1, y = 1\no!"), "");
    }

    void gamesSavedFromHistoryFilesKeepTheirMeaning() {
        const auto viewIn = [](const QString& name) {
            QFile file(QStringLiteral(MODORI_SAMPLES "/life-history/") + name);
            const Session session =
                resumeGame(decode(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : ""));
            return session.rules().toJson(session.view());
        };
        for (const char* name : {"from-a-file.modori", "from-an-option.modori"}) {
            QCOMPARE(viewIn(name).dump(),
                     R"({"generation":"4","population":"5","rule":"B3/S23","cells":[[2,1],[3,2],[1,3],[2,3],[3,3]]})");
        }
        QCOMPARE(viewIn("with-splices.modori")["cells"].dump(),
                 "[[22,2],[23,2],[22,3],[23,3],[5,6],[7,6],[5,7],[8,7],[5,8],[7,8]]");
        QCOMPARE(viewIn("with-states.modori")["states"].size(), 4U);
    }
};

MODORI_SUITE(LifeHistoryTest)

} // namespace modori::life

#include "life_history_test.moc"
