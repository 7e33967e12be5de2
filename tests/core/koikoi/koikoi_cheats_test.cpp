#include "core/koikoi/cheat.h"
#include "tests/core/koikoi/koikoi_fixtures.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

namespace modori::koikoi {

class KoikoiCheatsTest : public QObject {
    Q_OBJECT

    /// The cheat opens from seat 2, holding the curtain. The sake cup lies third in the stock.
    static Session against(const std::string& cheat, Options options = {}) {
        options.insert({{"players", "human," + cheat}, {"dealer", "2"}});
        options["decks"] =
            "[\"" +
            deckDealing("B2 D2 E2 F2 G2 J2 K2 L2", "A1 C1 J1 B1 D1 E1 F1 G1", "A3 A4 C3 H3 I3 L3 L4 B3", "K4 K3 I1") +
            "\"]";
        return startGame({"koikoi", 1, options});
    }

    static View seen(const Session& session) { return test::viewOf<View>(session); }
    static std::string labelOf(const Session& session, Step step) {
        return session.describe(session.history().placeAt(step)).text();
    }

private slots:
    void aTrickNeedsItsCheatAndItsCards() {
        Session honest = against("master");
        QCOMPARE(test::refusalOf(honest, "play C1 raise I1"), "This player does not know that trick.");
        Session fox = against("kitsune");
        QCOMPARE(test::refusalOf(fox, "play C1 peek"), "This player does not know that trick.");
        QVERIFY(test::refusalOf(fox, "play C1 raise B2").contains("not where"));
        test::play(fox, {"play J1 raise K3"});
        QCOMPARE(test::refusalOf(fox, "play B2 raise I1"), "This player does not know that trick.");
        test::play(fox, {"play B2"});
        QVERIFY(test::refusalOf(fox, "play C1 raise I1").contains("once a round"));
    }

    void aTrickIsKeptSecretUntilTheRoundIsOver() {
        Session session = against("kitsune");
        test::play(session, {"play C1 raise I1", "stop"});
        QCOMPARE(session.steps(), 2U);
        QCOMPARE(session.prompt(), (Prompt{Seat::First, prompts::challenge}));
        QVERIFY(seen(session).tricks.empty() && !Game::toJson(seen(session)).contains("tricks"));
        QCOMPARE(labelOf(session, 1), "Match the curtain");
        QVERIFY(!session.seek(0) && !session.secretAhead().has_value() && !session.seek(2));

        test::play(session, {"accept"});
        QCOMPARE(seen(session).points, (PerSeat<int>{{0, 5}}));
        QCOMPARE(Game::toJson(seen(session))["tricks"].dump(), R"([{"seat":2,"trick":"raise I1"}])");
        Session loaded = resumeGame(decode(encode(session.record())));
        QCOMPARE(labelOf(loaded, 1), "Trick! Match the curtain");
        QVERIFY(!loaded.seek(0));
        QCOMPARE(describe(std::any_cast<Sleight>(loaded.secretAhead()), Message("She")).text(),
                 "She pulls the sake cup from place 3 in the stock.");
    }

    void aRightAccusationWinsTheRoundForSix() {
        Session session = against("tanuki", {{"rules", "stakes"}});
        test::play(session, {"play I1 swap E1 I1"});
        QCOMPARE(seen(session).demeanour.gesture, Gesture::Tell);
        test::play(session, {"ikasama"});
        QCOMPARE(seen(session).points, (PerSeat<int>{{36, 24}}));
        QCOMPARE(session.prompt()->kind, prompts::nextRound);
        QCOMPARE(seen(session).scoreSheet.back().nextDealer(), Seat::First);
    }

    void aWrongAccusationGivesThreeAndPlayGoesOn() {
        Session session = against("tengu");
        test::play(session, {"play J1", "ikasama"});
        QCOMPARE(seen(session).points, (PerSeat<int>{{0, 3}}));
        QCOMPARE(session.prompt(), (Prompt{Seat::First, prompts::play}));
        QVERIFY(test::refusalOf(session, "ikasama").contains("once"));
    }

    void anAccusationATurnLateIsWrong() {
        Session session = against("tengu");
        test::play(session, {"play J1 peek", "play B2", "play D1", "ikasama"});
        QCOMPARE(seen(session).points, (PerSeat<int>{{0, 3}}));
    }

    void aWrongChallengeDoesNotEscapeTheScore() {
        Options options = against("tengu", {{"rounds", "1"}}).record().setup.options;
        options["decks"].replace(options["decks"].find("K4 K3 I1"), 8, "I1 K3 K4");
        Session lucky = startGame({"koikoi", 1, options});
        test::play(lucky, {"play C1", "stop", "ikasama"});
        QCOMPARE(seen(lucky).points, (PerSeat<int>{{0, 8}}));
        QVERIFY(!lucky.prompt());
    }

    void nobodyAccusesAnHonestPlayer() {
        Session session = against("master");
        test::play(session, {"play J1"});
        QVERIFY(test::refusalOf(session, "ikasama").contains("against a cheat"));
    }

    void eachCheatsAtMostOnceARoundAndKeepsAllTheCards_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const Cheat& cheat : allCheats()) {
            QTest::newRow(std::string(cheat.name).c_str()) << index++;
        }
    }

    void eachCheatsAtMostOnceARoundAndKeepsAllTheCards() {
        QFETCH(int, index);
        const Cheat& cheat = allCheats()[index];
        Chance chance(3, 0);
        Match match = Game::start({{"players", "novice," + std::string(cheat.name)}, {"rounds", "8"}}, chance);
        std::size_t tricks = 0;
        while (const auto prompt = Game::prompt(match)) {
            const Move move = prompt->seat == Seat::First
                                  ? Game::decide(Game::view(match, Seat::First), novicePlayer, {})
                                  : Game::cheat(match, {});
            QVERIFY(!Game::refusal(match, move));
            QVERIFY(Game::parse(QString::fromStdString(Game::format(move)).toLower().toStdString()) == move);
            tricks += move.trick ? 1 : 0;
            match = match.after(move, chance).state;
            const Round& round = match.round();
            CardSet all = round.table().open() | round.hand(Seat::First) | round.hand(Seat::Second);
            QCOMPARE(all.size() + std::ssize(round.stock()), cardCount);
            std::ranges::for_each(round.stock(), [&all](Card card) { all.insert(card); });
            QVERIFY(all == CardSet::all() && match.tricks().size() <= 1);
        }
        QVERIFY(tricks > 0);
    }
};

MODORI_SUITE(KoikoiCheatsTest)

} // namespace modori::koikoi

#include "koikoi_cheats_test.moc"
