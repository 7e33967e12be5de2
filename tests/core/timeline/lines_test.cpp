#include "core/timeline/lines.h"
#include "tests/core/timeline/random_play.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

namespace modori::test {

class LinesTest : public QObject {
    Q_OBJECT

    /// Each line's end as text, whatever its nodes are numbered.
    static std::multiset<std::string> endsOf(const Session& session) {
        std::multiset<std::string> ends;
        for (const TreeLine& line : linesOf(session.record())) {
            ends.insert(std::to_string(line.end) + line.name +
                        snapshotOf(session.rules(), *session.momentAt(line.tip()).position));
        }
        return ends;
    }

    static Session reloaded(const Session& session) { return resumeGame(decode(encode(session.snapshot()))); }

private slots:
    void theLinesCoverEveryStepOnceWhicheverIsMain_data() { addTrialRows(); }
    void theLinesCoverEveryStepOnceWhicheverIsMain() {
        Random random(3);
        Session session = randomTree(currentTrial(), 60, random);
        const History& history = session.history();
        Step steps = 0;
        for (NodeId id = 0; id < history.size(); ++id) {
            steps += history.node(id).end - history.node(id).start;
        }
        for (const TreeLine& main : linesOf(session.record())) {
            session.annotations().mainLine = main.leaf;
            const std::vector<TreeLine> lines = linesOf(session.record());
            QCOMPARE(lines[0].leaf, main.leaf);
            QCOMPARE(lines[0].number, main.number);
            Step covered = 0;
            for (const TreeLine& line : lines) {
                covered += line.end - line.fork;
                QVERIFY(placeOnWayTo(history, line.tip(), line.fork) ==
                        placeOnWayTo(history, lines[line.parent].tip(), line.fork));
            }
            QCOMPARE(covered, steps);
            session.jumpTo(main.tip());
            QVERIFY(session.place() == main.tip() && !session.inPast());
        }
    }

    void pruningRemovesOneLineAndRestoringBringsItBack_data() { addTrialRows(); }
    void pruningRemovesOneLineAndRestoringBringsItBack() {
        Random random(4);
        Session session = randomTree(currentTrial(), 60, random);
        const auto whole = endsOf(session);
        std::vector<History::Cutting> cuttings;
        for (auto lines = linesOf(session.record()); lines.size() > 1; lines = linesOf(session.record())) {
            const auto before = endsOf(session);
            cuttings.push_back(session.prune(lines[random.below(lines.size())].leaf).value());
            const auto after = endsOf(session);
            QVERIFY(after.size() + 1 == before.size() && std::ranges::includes(before, after));
            QVERIFY(session.step() <= session.steps());
            QCOMPARE(leafOf(session.history(), session.history().line().back()), session.history().line().back());
            QVERIFY(endsOf(reloaded(session)) == after);
            QCOMPARE(snapshotOf(reloaded(session)), snapshotOf(session));
        }
        QVERIFY(!session.prune(session.history().line().back()));
        for (; !cuttings.empty(); cuttings.pop_back()) {
            QVERIFY(session.restore(cuttings.back()));
        }
        QVERIFY(endsOf(session) == whole && endsOf(reloaded(session)) == whole);
    }

    void aLineDoesNotComeBackOverItsOwnMove() {
        Session session = startGame({"hanoi", 1, {}});
        play(session, {"1>2"});
        QVERIFY(!session.seek(0));
        play(session, {"1>3"});
        const History::Cutting cutting = session.prune(2).value();
        play(session, {"1>3"});
        QVERIFY(!session.restore(cutting));
        QCOMPARE(linesOf(reloaded(session).record()).size(), 2U);
    }

    void annotationsSurviveRenumberingAndANameStaysAsItsLineGrows() {
        Session session = startGame({"hanoi", 1, {}});
        play(session, {"1>2"});
        QVERIFY(!session.seek(0));
        play(session, {"1>3", "1>2"});
        session.annotations() = {.title = "<b>t</b>",
                                 .lineNames = {{3, "mine"}},
                                 .mainLine = 3,
                                 .bookmarks = {{{1, 1}, "gone"}, {{2, 1}, "kept"}}};
        play(session, {"3>2"});
        QVERIFY(session.prune(1));
        const Session loaded = reloaded(session);
        QVERIFY(loaded.record().annotations == (Annotations{"<b>t</b>", {{2, "mine"}}, 2, {{{1, 1}, "kept"}}}));
        QCOMPARE(linesOf(loaded.record())[0].name, "mine");
        QVERIFY(decodeHeader(encode(session.snapshot())).summary == (Summary{3, Standing{3}}));
    }

    void aCopyOfAHistoryIsNotChangedByLaterPlay() {
        Session session = startGame({"hanoi", 1, {}});
        for (int turn = 0; turn < 1500; ++turn) {
            play(session, {"1>2", "2>1"});
        }
        const SavedGame copy = session.record();
        const std::string bytes = encode(copy);
        QVERIFY(!session.seek(1100));
        play(session, {"1>3"});
        QCOMPARE(encode(copy), bytes);
    }
};

MODORI_SUITE(LinesTest)

} // namespace modori::test

#include "lines_test.moc"
