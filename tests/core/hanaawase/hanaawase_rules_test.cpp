#include "core/hanaawase/game.h"
#include "core/hanafuda/players.h"
#include "tests/support/cards.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numeric>

namespace modori::hanaawase {

using test::cardSet;

class HanaAwaseRulesTest : public QObject {
    Q_OBJECT

    static QString yakuIn(std::string_view pile, const RuleSet& rules = {}) {
        QStringList names;
        for (const Yaku& yaku : yakuOf(cardSet(pile), rules)) {
            names << QString::fromStdString(nameOf(yaku.kind).text()) + ' ' + QString::number(yaku.points);
        }
        return names.join("; ");
    }

    /// For three, of whom the last has all the cards that are not named.
    static Round finishedWith(std::string_view first, std::string_view second, Seat dealer = Seat::First) {
        return {.seats = Seats(3),
                .dealer = dealer,
                .captured = {{cardSet(first), cardSet(second), CardSet::all() - cardSet(first) - cardSet(second)}}};
    }

    static std::vector<int> scoresOf(const RoundResult& result) {
        return {result.reckonings.values[0].score(), result.reckonings.values[1].score(),
                result.reckonings.values[2].score()};
    }

    static Match playedOut(Match match, const std::function<Move(const View&)>& choose) {
        Chance unused(0, 0);
        while (!match.round.finished()) {
            match = Game::apply(match, choose(Game::view(match, match.round.turn)), unused).state;
        }
        return match;
    }

private slots:
    void onlyTheBestOfALadderCountsAndTheRestAddUp() {
        QCOMPARE(yakuIn("A1 C1 H1 K1 L1"), "Five Brights 200");
        QCOMPARE(yakuIn("A1 B1 C1 H1 L1"), "Four Brights 60; Spring 30");
        QCOMPARE(yakuIn("A1 H1 K1 L1 L2 L3 L4"), "Pine, Paulownia, Moon 20; Paulownia Row 20");
        QCOMPARE(yakuIn("A2 B2 C2 D2 E2 K3"), "Poem Ribbons 40");
        QCOMPARE(yakuIn("A2 B2 C2 D2 E2 G2"), "Six Ribbons 30; Poem Ribbons 40; Grass Ribbons 20");
        QCOMPARE(yakuIn("A2 B2 D2 E2 F2 I2 J2"), "Seven Ribbons 40; Blue Ribbons 40");
        QCOMPARE(yakuIn("C1 H1 I1 F1 G1 J1"), "Boar, Deer, Butterflies 20; Drinking 30");
        QCOMPARE(yakuIn("C1 I1 D1 D2 D3 D4"), "Blossom Viewing 20; Wisteria Row 20");
        QCOMPARE(yakuIn("H1 I1 K1 K2 K3 K4"), "Moon Viewing 20; Willow Row 20");
    }

    void rainSpoilsDrinkingAndViewing() {
        QCOMPARE(yakuIn("C1 H1 I1 K1"), "Drinking 30");
        QCOMPARE(yakuIn("C1 H1 I1 K1", {.rainSpoilsViewing = true}), "");
        QCOMPARE(yakuIn("C1 I1", {.rainSpoilsViewing = true}), "Blossom Viewing 20");
    }

    // Card points 120, 90 and 54, and the poem ribbons.
    void aScoreIsCardPointsOverParAndTheBalanceOfYaku() {
        const RoundResult result =
            finishedWith("A1 C1 H1 A2 B2 C2 D1 E1 F1 H2 K3", "K1 L1 I1 B1 G1 F2 D2 A3 A4 B3 B4 C3 C4 D3 D4 E3 E4")
                .result({});
        QCOMPARE(result.reckonings[Seat::First], (Reckoning{120, 32, 80, 0}));
        QCOMPARE(scoresOf(result), (std::vector{112, -38, -74}));
        QCOMPARE(result.winner, Seat::First);
    }

    void fukeVoidsARoundInWhichAnyoneHasTwentyOrFewer() {
        const Round twenty = finishedWith("A1", "C1 H1");
        QVERIFY(twenty.result({}).winner);
        QVERIFY(!twenty.result({.fuke = true}).winner);
        QCOMPARE(scoresOf(twenty.result({.fuke = true})), (std::vector{0, 0, 0}));
        QVERIFY(finishedWith("A1 A3", "C1 H1").result({.fuke = true}).winner);
    }

    void inRandomMatchesPointsSumToNothingAndTheWinnerDeals() {
        int voidRounds = 0;
        for (Seed seed = 0; seed < 30; ++seed) {
            Chance chance(seed, 0);
            const std::array players{"human,human", "human,human,human", "human,human,human,human"};
            Match match = Game::start({{"players", players[seed % 3]}, {"fuke", "on"}}, chance);
            for (int round = 1; round <= 12; ++round) {
                const Seat dealer = match.round.dealer;
                match = playedOut(match, [&chance](const View& view) {
                    const auto moves = movesWith(view.table.hand, view.table.field, view.table.pending);
                    return moves[chance.below(moves.size())];
                });
                const TableView table = Game::view(match, Seat::First).table;
                QVERIFY(table.field.empty() && table.stock == 0 && table.unseen().empty() &&
                        table.over == (round == 12));
                QCOMPARE(std::reduce(table.points.values.begin(), table.points.values.end()), 0);
                const std::optional<Seat> winner = match.scoreSheet.back().winner;
                voidRounds += winner ? 0 : 1;
                if (!table.over) {
                    match = Game::apply(match, {Action::Next}, chance).state;
                    QCOMPARE(match.round.dealer, winner.value_or(dealer));
                }
            }
        }
        QVERIFY(voidRounds > 0);
    }

    void badOptionsNameTheirCause() {
        const auto errorOf = [](Options options) { return test::errorOf({"hanaawase", 1, std::move(options)}); };
        QVERIFY(errorOf({{"players", "human"}}).contains("must be 2 to 4 of human, novice, kaeru"));
        QVERIFY(errorOf({{"players", "human,kitsune"}}).contains("human,kitsune"));
        QVERIFY(errorOf({{"dealer", "4"}}).contains("from 1 to 3"));
        QVERIFY(errorOf({{"decks", R"(["A1"])"}}).contains("each of the 48 ids"));
        QCOMPARE(errorOf({{"players", " Human, ADEPT "}}), "");
    }

    void theViewIsTheSameHoweverTheUnseenCardsLie() {
        Chance chance(1, 0);
        const auto viewOf = [&chance](const char* others) {
            return Game::view(Game::start({{"dealer", "1"},
                                           {"decks", test::deckFrom(std::string("A1 B1 C1 D1 E1 F1 G1 ") + others +
                                                                    " A3 B3 C3 H3 I3 J3")}},
                                          chance),
                              Seat::First);
        };
        QVERIFY(viewOf("A2 B2 C2 D2 E2 F2 G2 H1 H2 I1 I2 J1 J2 K1") ==
                viewOf("L1 L2 L3 L4 K2 K3 K4 A4 B4 C4 D4 E4 F4 G4"));
    }

    // Only the ribbon makes a yaku; the phoenix is dearer, and the rest of its month is in the same hand.
    void theMasterTakesAYakuBeforeADearerCard() {
        Chance chance(1, 0);
        Match match = Game::start(
            {{"dealer", "1"},
             {"decks",
              test::deckFrom(
                  "A3 C3 L2 L3 L4 D3 E3  F1 F2 F3 G1 G2 G3 E1  H1 H2 H3 I1 I2 J1 J2  A2 B2 C2 L1 K1 K2  B3 D1 I3")}},
            chance);
        for (const char* move : {"play a3", "play f3", "play h3"}) {
            match = Game::apply(match, Game::parse(move).value(), chance).state;
        }
        const View view = Game::view(match, Seat::First);
        QCOMPARE(Game::format(Game::decide(view, novicePlayer, {})), "play L2");
        const Advice<Move> advice = Game::advise(view, {});
        QCOMPARE(Game::format(advice.best), "play C3");
        QCOMPARE(advice.reason.text(), "Match the cherry chaff: it makes Poem Ribbons.");
    }
};

MODORI_SUITE(HanaAwaseRulesTest)

} // namespace modori::hanaawase

#include "hanaawase_rules_test.moc"
