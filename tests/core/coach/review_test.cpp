#include "core/coach/continuation.h"
#include "core/coach/review.h"
#include "core/formats/saved_game.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

namespace modori::test {

class ReviewTest : public QObject {
    Q_OBJECT

    /// So many in a hundred of the human's moves are random, and the rest the advisor's.
    static Session played(const Setup& setup, Draw careless, Step most) {
        Session game = startGame(setup);
        for (Random random(setup.seed); game.prompt() && game.steps() < most;) {
            const std::vector<std::string> legal = game.legalMoves();
            if (game.computerToMove()) {
                play(game, {game.computerTurn()({})});
            } else {
                play(game, {random.below(100) < careless ? legal[random.below(legal.size())] : game.hint()({}).best});
            }
        }
        return game;
    }

    static Setup smallGame(const std::string& game, Seed seed) {
        const std::map<std::string, Options> options{
            {"hanoi", {{"discs", "4"}}},
            {"2048", {{"size", "3"}}},
            {"robots", {{"width", "14"}, {"height", "10"}}},
            {"koikoi", {{"players", "human,novice"}, {"rounds", "1"}}},
            {"hanaawase", {{"players", "human,novice,novice,novice"}, {"rounds", "1"}}},
            {"hachihachi", {{"players", "human,novice,novice"}, {"rounds", "1"}}},
            {"gostop", {{"players", "human,novice"}, {"rounds", "1"}}}};
        return {game, seed, options.at(game)};
    }

    static void addGames() {
        QTest::addColumn<QString>("game");
        for (const Rules* rules : allGames()) {
            if (const std::string id(rules->id()); rules->advisor() != nullptr) {
                QTest::newRow(id.c_str()) << QString::fromStdString(id);
            }
        }
    }

private slots:
    void theAdvisorsPlayIsFaultless_data() { addGames(); }

    void theAdvisorsPlayIsFaultless() {
        const Session game = played(smallGame(QTest::currentDataTag(), 2), 0, 12);
        const ReviewSummary summary = summaryOf(game, reviewWholeLine(game));
        QCOMPARE(summary.accuracy, 1.0);
        QVERIFY(summary.turningPoints.empty());
    }

    void aFaultHasABetterMoveWithAHigherChanceAndAReason_data() { addGames(); }

    void aFaultHasABetterMoveWithAHigherChanceAndAReason() {
        int faults = 0;
        for (Seed seed = 1; seed <= 2; ++seed) {
            for (const MoveReview& move : reviewWholeLine(played(smallGame(QTest::currentDataTag(), seed), 100, 40))) {
                faults += move.isFault() ? 1 : 0;
                QCOMPARE(move.quality == Quality::Best, move.best == move.move);
                QCOMPARE(move.quality == Quality::Best, move.loss == 0);
                QVERIFY(!move.isFault() || (!move.why.text().empty() && !move.better.text().empty()));
                QVERIFY(!move.isFault() || !move.chances || move.chances->best >= move.chances->played + 0.0199);
            }
        }
        QVERIFY(faults > 0);
    }

    void randomPlayScoresNextToNothing() {
        double sum = 0;
        for (Seed seed = 1; seed <= 10; ++seed) {
            const Session game = played(smallGame("hanoi", seed), 100, 100);
            sum += summaryOf(game, reviewWholeLine(game)).accuracy.value();
        }
        QVERIFY(sum / 10 < 0.1);
    }

    void aFatalStepIsSkillAndAFatalTeleportIsLuck() {
        const Options options{
            {"width", "6"}, {"height", "6"}, {"position", R"({"player":[2,2],"robots":[[0,1],[0,3]]})"}};
        Session careless = startGame({"robots", 1, options});
        play(careless, {"left"});
        const ReviewSummary summary = summaryOf(careless, reviewWholeLine(careless));
        QCOMPARE(summary.accuracy, 0.0);
        QCOMPARE(std::tuple(summary.luckAndSkill->start, summary.luckAndSkill->skill, summary.luckAndSkill->luck),
                 std::tuple(1.0, -1.0, 0.0));

        for (Seed seed = 1;; ++seed) {
            Session cornered =
                startGame({"robots",
                           seed,
                           {{"width", "6"}, {"height", "6"}, {"position", R"({"player":[0,0],"robots":[[1,1]]})"}}});
            play(cornered, {"teleport"});
            if (const auto split = summaryOf(cornered, reviewWholeLine(cornered)).luckAndSkill) {
                QVERIFY(split->start > 0 && split->skill == 0 && split->luck == -split->start);
                break;
            }
        }
    }

    void stepsThatAreAllSureAreNoTurningPoints() {
        Session game = startGame({"robots", 156701828, {{"rules", "modern"}, {"width", "24"}, {"height", "14"}}});
        play(game, {"left", "left"});
        for (const MoveReview& move : reviewWholeLine(game)) {
            QVERIFY(!move.isFault() || move.cost >= 0.02);
            QVERIFY(move.chances->played < 1 || move.quality == Quality::Best);
        }
    }

    void theSavedGameKnowsWhichLinesWereReviewed() {
        Session game = startGame({"hanoi", 1, {}});
        play(game, {"1>2", "1>3"});
        game.annotations().reviewed = {game.place().node};
        QVERIFY(decode(encode(game.record())).annotations == game.record().annotations);
    }

    void aContinuationEndsAtTheAimOrTheRound() {
        Session tower = startGame({"hanoi", 1, {}});
        play(tower, {"1>2"});
        QCOMPARE(continuationOf(tower, 80, {}).step(), 8U);
        QCOMPARE(continuationOf(tower, 3, {}).step(), 4U);
        QCOMPARE(continuationOf(startGame({"hanaawase", 1, {{"players", "human,novice,novice,novice"}}}), 80, {})
                     .prompt()
                     ->kind,
                 "next-round");
    }

    void onlyCertaintyIsShownAsCertain() {
        QCOMPARE((std::array{wholePercent(0), wholePercent(1e-9), wholePercent(0.504), wholePercent(0.9999),
                             wholePercent(1)}),
                 (std::array{0, 1, 50, 99, 100}));
    }
};

MODORI_SUITE(ReviewTest)

} // namespace modori::test

#include "review_test.moc"
