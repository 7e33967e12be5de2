#include "core/formats/protocol.h"
#include "tests/core/koikoi/koikoi_fixtures.h"
#include "tests/support/guests.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

namespace modori::koikoi {

class KoikoiGuestTest : public QObject {
    Q_OBJECT

    static void playAtRandom(Session& session, Random& random) {
        const auto legal = session.legalMoves();
        test::play(session, {legal[random.below(legal.size())]});
    }

private slots:
    void theGuestSeesItsOwnViewAtEveryStepUnderAnyRules() {
        for (Seed seed = 0; seed < 40; ++seed) {
            Chance chance(seed, 0);
            Random random(seed);
            Options options = randomRules(chance);
            options["players"] = seed % 2 == 0 ? "human,remote" : "remote,human";
            options["rounds"] = "4";
            Session host = startGame({"koikoi", seed, options});
            Session guest = test::guestOf(host);
            for (;;) {
                View expected = std::any_cast<View>(host.now().position->view(*host.remoteSeat()));
                std::swap(expected.players.values[0], expected.players.values[1]);
                QCOMPARE(test::viewOf<View>(guest), expected);
                QCOMPARE(guest.prompt(), host.prompt());
                if (!host.prompt()) {
                    break;
                }
                playAtRandom(host, random);
                QVERIFY(!protocol::follow(guest, test::overTheWire(protocol::lineOf(host, guest.steps()))));
                QVERIFY(!guest.seek(guest.steps()));
            }
            QCOMPARE(test::viewOf<View>(resumeGame(decode(encode(guest.record())))), test::viewOf<View>(guest));
        }
    }

    void aLuckyHandOfTheHostsEndsTheGuestsRoundToo() {
        const std::string deck =
            deckDealing("A1 A2 A3 A4 D1 E1 F1 G1", "B2 D2 E2 F2 G2 J2 K2 L2", "B1 C1 C3 H3 I3 L3 L4 B3");
        const Session host = startGame(
            {"koikoi", 1, {{"players", "human,remote"}, {"lucky_hands", "on"}, {"decks", "[\"" + deck + "\"]"}}});
        QCOMPARE(test::viewOf<View>(test::guestOf(host)).points, (PerSeat<int>{{6, 0}}));
    }

    void aLineThatWasTakenBackIsFollowedAndKeptAsABranch() {
        Session host = startGame({"koikoi", 1, {{"players", "human,remote"}}});
        Random random(1);
        while (host.steps() < 6) {
            playAtRandom(host, random);
        }
        Session guest = test::guestOf(host);
        const std::string again(host.history().move(host.history().placeAt(3).node));
        host.takeBackTo(2);
        QVERIFY(!host.extend(again));
        QCOMPARE(host.steps(), 3U);
        QVERIFY(!protocol::follow(guest, protocol::lineOf(host, 0)));
        QCOMPARE(guest.steps(), 3U);
        QCOMPARE(guest.history().size(), 7U);
        QCOMPARE(resumeGame(decode(encode(guest.record()))).steps(), 3U);
    }

    void anImpossibleLineIsRefused() {
        Session guest = test::guestOf(startGame({"koikoi", 1, {{"players", "human,remote"}, {"dealer", "1"}}}));
        const std::string own = "play " + idOf(*test::viewOf<View>(guest).hand.begin());
        const std::string before = encode(guest.record());
        const std::string possible = guest.legalMoves().back();
        for (const protocol::Line& line : std::initializer_list<protocol::Line>{
                 {1, {}}, {0, {{own, {0}}}}, {0, {{"stop", {}}}}, {0, {{possible, {99}}}}, {0, {{possible, {1, 2}}}}}) {
            QVERIFY(protocol::follow(guest, line));
            QCOMPARE(encode(guest.record()), before);
        }
    }

    void notesRoundTripAndDamagedOnesAreNothingOrOtherNotes() {
        using namespace protocol;
        Random random(1);
        for (const Note& note : std::initializer_list<Note>{
                 Hello{version, "K7QM-2XPD", "t"}, Welcome{version, "koikoi", {{"a", "b"}}, {1, 2}},
                 Line{3, {{"play A1", {4}}}}, Proposal{2, "stop"}, TakeBack{1, 4}, Answer{{1, 4}, true}, Ping{},
                 Bye{Farewell::Full}}) {
            QVERIFY(protocol::decode(protocol::encode(note)) == note);
            for (int attempt = 0; attempt < 200; ++attempt) {
                std::string bytes = protocol::encode(note);
                bytes[random.below(bytes.size())] = "{}[]\",:0-9e"[random.below(11)];
                const auto damaged = protocol::decode(bytes);
                QVERIFY(!damaged || protocol::decode(protocol::encode(*damaged)) == damaged);
            }
        }
        QVERIFY(protocol::decode(R"({"type":"hello","version":2})") == Note(Hello{2}));
        QVERIFY(!protocol::decode(R"({"type":"move","step":-1,"move":"stop"})"));
    }
};

MODORI_SUITE(KoikoiGuestTest)

} // namespace modori::koikoi

#include "koikoi_guest_test.moc"
