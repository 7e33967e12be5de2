#include "core/koikoi/progress.h"
#include "tests/core/koikoi/koikoi_fixtures.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <set>

namespace modori::koikoi {

class KoikoiProgressTest : public QObject {
    Q_OBJECT

    static std::string wordsFor(YakuKind kind, std::string_view ours, std::string_view theirs,
                                std::string_view hand = "L2 L3 L4", const RuleSet& rules = {}) {
        const View view{.hand = setOf(hand),
                        .table = {.captured = {{setOf(ours), setOf(theirs)}}},
                        .yaku = {{yakuOf(setOf(ours), rules, false), {}}},
                        .rules = rules};
        for (const Progress& progress : progressOf(view, Seat::First)) {
            if (progress.recipe.kind == kind) {
                return describe(progress).text();
            }
        }
        return "not played";
    }

private slots:
    void progressIsPutInWords() {
        using enum YakuKind;
        QCOMPARE(wordsFor(BoarDeerButterflies, "F1 G1", ""), "2 of 3, needs the deer");
        QCOMPARE(wordsFor(BoarDeerButterflies, "F1 G1", "J1"), "no longer possible");
        QCOMPARE(wordsFor(BoarDeerButterflies, "F1 G1 J1 B1", ""), "made, 6 points");
        QCOMPARE(wordsFor(PoemRibbons, "A2", ""), "1 of 3, needs the plum ribbon and the cherry ribbon");
        QCOMPARE(wordsFor(ThreeBrights, "A1 C1", ""), "2 of 3, needs the moon or the phoenix");
        QCOMPARE(wordsFor(ThreeBrights, "A1 C1 K1", ""), "no longer possible");
        QCOMPARE(wordsFor(ThreeBrights, "A1 C1 H1 K1", ""), "part of a better yaku");
        QCOMPARE(wordsFor(RainyFourBrights, "A1 C1 H1", ""), "3 of 4, needs the rain man");
        QCOMPARE(wordsFor(Chaff, "A3 A4 I1", ""), "3 of 10");
        QCOMPARE(wordsFor(BlueRibbons, "", "", "L2"), "no longer possible");
        QCOMPARE(wordsFor(MoonViewing, "H1 I1 K1", "", "L2", {.rainSpoilsViewing = true}), "no longer possible");
        QCOMPARE(wordsFor(MoonViewing, "H1", "", "L2", {.viewing = 0}), "not played");
    }

    // The recipes restate the scoring, so they are held to it: under any rules, at every step of a round.
    void progressAgreesWithTheScoring() {
        QVERIFY(rc::check([](Seed seed) {
            Chance chance(seed, 0);
            Options options = randomRules(chance);
            options["rounds"] = "1";
            PerSeat<std::set<YakuKind>> writtenOff;
            for (Match match = Game::start(options, chance); !match.over();) {
                const auto moves = Game::legalMoves(match);
                const Move move = moves[chance.below(moves.size())];
                match = match.after(move.action == Action::Stop ? Move{Action::KoiKoi} : move, chance).state;
                for (const Seat seat : bothSeats) {
                    checkProgress(Game::view(match, Seat::First), seat, writtenOff[seat]);
                }
            }
        }));
    }

private:
    static void checkProgress(const View& view, Seat seat, std::set<YakuKind>& writtenOff) {
        std::size_t made = 0;
        for (const Progress& progress : progressOf(view, seat)) {
            if (progress.status == Progress::Status::Made) {
                ++made;
                RC_ASSERT(progress.missing == 0 && progress.points >= progress.recipe.points);
                RC_ASSERT(!writtenOff.contains(progress.recipe.kind));
            } else if (progress.status == Progress::Status::Open) {
                RC_ASSERT(progress.missing > 0 && progress.wanted.size() >= progress.missing);
            } else if (progress.status == Progress::Status::Impossible) {
                writtenOff.insert(progress.recipe.kind);
            }
        }
        RC_ASSERT(made == view.yaku[seat].size());
    }
};

MODORI_SUITE(KoikoiProgressTest)

} // namespace modori::koikoi

#include "koikoi_progress_test.moc"
