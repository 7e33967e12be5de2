#include "core/timeline/text.h"
#include "tests/core/koikoi/koikoi_fixtures.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

namespace modori::koikoi {

/// Worked scores under each preset and house rule, reached through the options as a player would set them.
class KoikoiHouseRulesTest : public QObject {
    Q_OBJECT

    static Options optionsOf(std::string_view settings) {
        Options options{{"players", "human,human"}, {"dealer", "1"}};
        for (const std::string_view setting : text::words(settings)) {
            const auto halves = text::words(setting, "=");
            options[std::string(halves.at(0))] = halves.at(1);
        }
        return options;
    }

    static RuleSet rulesOf(std::string_view settings) {
        return test::viewOf<View>(startGame({"koikoi", 1, optionsOf(settings)})).rules;
    }

    static Session matchWith(std::string_view settings, const std::vector<std::string>& decks) {
        Options options = optionsOf(settings);
        for (const std::string& deck : decks) {
            options["decks"] += (options["decks"].empty() ? "[\"" : ",\"") + deck + '"';
        }
        options["decks"] += ']';
        return startGame({"koikoi", 1, options});
    }

    static std::array<int, 2> pointsIn(const Session& session) { return test::viewOf<View>(session).points.values; }

    static constexpr std::string_view plainField = "A2 B2 C2 H2 I2 J2 K2 L2";
    static constexpr std::string_view fourPairs = "D1 D2 E1 E2 F1 F2 G1 G2";
    static constexpr std::string_view singles = "A1 B1 C1 H1 I1 J1 K1 L1";

private slots:
    void thePrintedRulesAreStandardWithLuckyHandsAndOneCall() {
        RuleSet expected = rulesOf("lucky_hands=on one_call=on");
        expected.name = "printed";
        QVERIFY(rulesOf("rules=printed") == expected);
    }

    void theMonthFollowsTheRoundRoundTheYear() {
        Session session = startGame({"koikoi", 1, optionsOf("month=12 monthly_cards=on")});
        while (test::viewOf<View>(session).round == 1) {
            QCOMPARE(test::viewOf<View>(session).rules.month, Month::December);
            QVERIFY(!session.play(session.legalMoves().back()));
        }
        QCOMPARE(test::viewOf<View>(session).rules.month, Month::January);
    }

    void stoppingPays_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("pile");
        QTest::addColumn<int>("ownCalls");
        QTest::addColumn<int>("opponentCalls");
        QTest::addColumn<int>("points");
        const auto row = [](const char* name, const char* settings, const char* pile, int own, int other, int points) {
            QTest::newRow(name) << settings << pile << own << other << points;
        };
        const char* const stakes = "rules=stakes";
        const char* const bothSets = "A2 B2 C2 F2 I2 J2";
        const char* const nineChaffAndCup = "A3 A4 B3 B4 C3 C4 D3 D4 E3 I1";
        row("five brights", stakes, "A1 C1 H1 K1 L1", 0, 0, 10);
        row("four brights", stakes, "A1 C1 H1 L1", 0, 0, 8);
        row("rainy four", stakes, "A1 C1 K1 L1", 0, 0, 7);
        row("three brights, opponent called", stakes, "A1 C1 L1", 0, 1, 5);
        row("both viewings", stakes, "C1 H1 I1", 0, 0, 1 + 1);
        row("both viewings after a call", stakes, "C1 H1 I1", 1, 0, 3 + 3 + 1);
        row("boar deer butterflies on top of animals", stakes, "F1 G1 J1 B1 D1 E1", 0, 0, 5 + 2);
        row("poem ribbons on top of ribbons", stakes, "A2 B2 C2 D2 E2", 0, 0, 5 + 1);
        row("blue ribbons do not grow", stakes, "F2 I2 J2 D2", 0, 0, 5);
        row("both ribbon sets stack", stakes, bothSets, 0, 0, 10 + 5 + 5 + 2);
        row("chaff with the cup", stakes, nineChaffAndCup, 0, 0, 1);
        row("three calls add", stakes, "A1 C1 L1", 3, 0, 5 + 3);
        row("four calls double", stakes, "A1 C1 L1", 4, 0, 5 * 2);
        row("five calls triple", stakes, "A1 C1 L1", 5, 0, 5 * 3);
        row("both ribbon sets, standard", "", bothSets, 0, 0, 10 * 2);
        row("five calls, standard", "", "A1 C1 L1", 5, 0, 5);
        row("big three brights", "big_brights=on", "A1 C1 L1", 0, 0, 6);
        row("big five brights", "big_brights=on", "A1 C1 H1 K1 L1", 0, 0, 15 * 2);
        row("January in January", "monthly_cards=on", "A1 A2 A3 A4", 0, 0, 4);
        row("January in May", "monthly_cards=on month=5", "A1 A2 A3 A4", 0, 0, 0);
        row("May in May", "monthly_cards=on month=5", "E1 E2 E3 E4", 0, 0, 4);
        row("no monthly cards unless chosen", "", "A1 A2 A3 A4", 0, 0, 0);
        row("no viewing", "viewing=off", "A1 C1 H1 I1", 0, 0, 5);
        row("no viewing after a call", "rules=stakes viewing=off", "A1 C1 H1 I1", 1, 0, 5 + 1);
        row("rain spoils", "rain_spoils_viewing=on", "C1 I1 K1", 0, 0, 0);
        row("other willows do not", "rain_spoils_viewing=on", "C1 I1 K2 K4", 0, 0, 5);
        row("cup is not chaff", "cup_is_chaff=off", nineChaffAndCup, 0, 0, 0);
        row("seven not doubled", "double_seven=off", "A1 C1 K1 L1", 0, 1, 7 * 2);
        row("opponent's call not doubled", "double_opponent_call=off", "A1 C1 L1", 0, 1, 5);
        row("stakes with both doublings", "rules=stakes double_seven=on double_opponent_call=on", "A1 C1 H1 L1", 2, 1,
            (8 + 2) * 2 * 2);
    }

    void stoppingPays() {
        QFETCH(QString, settings);
        QFETCH(QString, pile);
        QFETCH(int, ownCalls);
        QFETCH(int, opponentCalls);
        QTEST(payout({Ending::Stopped, setOf(pile.toStdString()), ownCalls, opponentCalls},
                     rulesOf(settings.toStdString())),
              "points");
    }

    void withOneCallTheNextYakuStopsTheRound() {
        for (const bool limited : {true, false}) {
            Session session = matchWith(
                limited ? "one_call=on" : "",
                {deckDealing("A1 B1 C1 H1 D4 J1 K1 L1", "D1 D2 E1 E2 F1 F2 G1 J3", plainField, "I1 G3 G4 F3 E3")});
            test::play(session, {"play C1", "koikoi", "play D1", "play H1"});
            QCOMPARE(session.prompt()->kind, limited ? prompts::nextRound : prompts::koiKoi);
            QCOMPARE(pointsIn(session)[0], limited ? (5 + 5) * 2 : 0);
        }
    }

    void whenHandsRunOut_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<int>("gain");
        QTest::newRow("standard") << "" << 0;
        QTest::newRow("standard with the privilege") << "dealer_privilege=6" << 6;
        QTest::newRow("stakes") << "rules=stakes" << 1;
        QTest::newRow("stakes without it") << "rules=stakes dealer_privilege=0" << 0;
    }

    void whenHandsRunOut() {
        QFETCH(QString, settings);
        QFETCH(int, gain);
        Round round(rulesOf(settings.toStdString()), {.field = setOf("C2"), .turn = Seat::Second},
                    {{CardSet(), setOf("A1")}}, std::array{cards::phoenix});
        round.apply({Action::Play, cards::crane});
        QCOMPARE(round.gain(Seat::First), gain);
        QCOMPARE(round.result().nextDealer(), gain > 0 ? Seat::First : Seat::Second);
    }

    void aLuckyHandWinsSixAtOnce() {
        for (const std::string_view lucky : {fourPairs, std::string_view("D1 D2 D3 D4 E1 F1 G1 G2")}) {
            const Session session = matchWith("lucky_hands=on", {deckDealing(singles, lucky, plainField)});
            QCOMPARE(session.prompt()->kind, prompts::nextRound);
            QCOMPARE(pointsIn(session), (std::array{0, 6}));
        }
        QCOMPARE(matchWith("", {deckDealing(singles, fourPairs, plainField)}).prompt()->kind, prompts::play);
    }

    void aRedealIsCalledFor_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("deck");
        const auto row = [](const char* name, const char* settings, const std::string& deck) {
            QTest::newRow(name) << settings << QString::fromStdString(deck);
        };
        constexpr std::string_view wholeMonth = "D1 D2 D3 D4 E1 F1 G1 G2";
        row("first hand", "", deckDealing(wholeMonth, singles, plainField));
        row("second hand", "", deckDealing(singles, wholeMonth, plainField));
        row("field", "", deckDealing(singles, plainField, wholeMonth));
        row("field, with lucky hands", "lucky_hands=on", deckDealing(singles, plainField, wholeMonth));
        row("two lucky hands", "lucky_hands=on", deckDealing("A3 A4 B3 B4 C3 C4 H3 H4", fourPairs, plainField));
    }

    void aRedealIsCalledFor() {
        QFETCH(QString, settings);
        QFETCH(QString, deck);
        const Session session = matchWith(settings.toStdString(), {deck.toStdString()});
        QCOMPARE(session.history().draws(rootNode).size() % (cardCount - 1), 0U);
        QVERIFY(!session.history().draws(rootNode).empty());
        QCOMPARE(pointsIn(session), (std::array{0, 0}));
    }

    void stakesEndsAtExactlyNoPoints() {
        Session session =
            matchWith("rules=stakes lucky_hands=on", std::vector(5, deckDealing(fourPairs, singles, plainField)));
        test::play(session, {"next", "next", "next"});
        QCOMPARE(pointsIn(session), (std::array{54, 6}));
        test::play(session, {"next"});
        QCOMPARE(pointsIn(session), (std::array{60, 0}));
        QVERIFY(!session.prompt());
    }

    void roundsOverrideThePreset() {
        QCOMPARE(rulesOf("rules=stakes").rounds, 8);
        Session session = matchWith("rules=stakes rounds=2 lucky_hands=on",
                                    std::vector(2, deckDealing(fourPairs, singles, plainField)));
        test::play(session, {"next"});
        QCOMPARE(pointsIn(session), (std::array{42, 18}));
        QVERIFY(!session.prompt());
        QVERIFY(test::errorOf({"koikoi", 1, {{"viewing", "maybe"}}}).contains("on, off"));
    }
};

MODORI_SUITE(KoikoiHouseRulesTest)

} // namespace modori::koikoi

#include "koikoi_house_rules_test.moc"
