#include "tests/network/loopback.h"
#include "tests/support/suite.h"
#include "tests/ui/support/koikoi_table.h"
#include "ui/coach/review_panel.h"
#include "ui/network/join_page.h"
#include "ui/network/network_bar.h"

#include <QLineEdit>

namespace modori::ui {

class NetworkPlayTest : public QObject {
    Q_OBJECT

    using Table = test::KoiKoiTable;

    /// The guest opens, and its crane has two matches.
    static Setup hosted(std::string_view hostHand = "B2 D2 E2 F2 G2 J2 K2 L2", std::string_view stock = "K4 K3") {
        return test::dealtKoiKoi(hostHand, "A1 C1 J1 B1 D1 E1 F1 G1", "A3 A4 C3 H3 I3 L3 L4 B3", stock,
                                 {{"players", "human,remote"}, {"dealer", "2"}});
    }

    static Rendezvous at(const Table& host) { return host.session().record().rendezvous.value(); }
    static protocol::Hello helloTo(const Table& host, const std::string& token = "stranger") {
        return {.code = at(host).code, .token = token};
    }

    static void call(Table& guest, quint16 port, const std::string& code) {
        const auto fields = guest.window().showJoinPage()->findChildren<QLineEdit*>();
        QTest::keyClicks(fields[0], "127.0.0.1:" + QString::number(port));
        QTest::keyClicks(fields[1], QString::fromStdString(code).toLower().remove('-'));
        guest.clickButton("Join");
    }

    static void join(Table& guest, const Table& host, quint16 port = 0) {
        call(guest, port != 0 ? port : at(host).port, at(host).code);
        QTRY_VERIFY(guest.shows("Your friend is connected.") && host.shows("Your friend is connected."));
    }

private slots:
    void init() {
        using namespace std::chrono_literals;
        NetworkTimes::current() = {.redial = 20ms};
    }
    void cleanupTestCase() { NetworkTimes::current() = {}; }

    void theOtherGamesForTwoArePlayedToTheirEnd() {
        for (const std::string game : {"hanaawase", "gostop"}) {
            Table host(Setup{game, 1, {{"players", "human,remote"}, {"rounds", "1"}}});
            Table guest;
            join(guest, host);
            while (const auto prompt = host.session().prompt()) {
                Table& mover = host.session().isHuman(prompt->seat) ? host : guest;
                const Step step = host.session().step();
                mover.controller().play(QString::fromStdString(mover.session().legalMoves().back()));
                QTRY_VERIFY(host.session().step() > step && guest.session().step() > step);
            }
            QCOMPARE(guest.stat("You"), host.stat("Friend"));
            QVERIFY(host.button("New Match") && guest.session().hasEnded());
        }
    }

    void aFriendJoinsByAddressAndCodeAndBothPlayWithTheMouse() {
        Table host(hosted());
        QVERIFY(
            host.shows(QStringLiteral("127.0.0.1:%1 and the code %2").arg(at(host).port).arg(at(host).code.c_str())));
        Table guest;
        join(guest, host);
        host.drag(host.at("B2"), host.at("B3"));
        QCOMPARE(host.session().steps(), 0U);
        guest.drag(guest.at("A1"), guest.at("A4"));
        QTRY_COMPARE(host.session().steps(), 2U);
        QVERIFY(host.seen().table.captured[Seat::Second].contains(test::card("A4")));
        host.drag(host.at("B2"), host.at("B3"));
        QTRY_COMPARE(guest.session().step(), 3U);
        QCOMPARE(guest.seen().table, host.seen().table);
        QVERIFY(guest.session().record().setup.seed != host.session().record().setup.seed);
        QVERIFY(!guest.table().poseOf(test::card("D2")));
    }

    void adviceIsToldToTheOtherPlayerAtOnceAndForGood() {
        Table host(hosted());
        test::Relay relay(at(host).port);
        Table guest;
        join(guest, host, relay.port());
        guest.clickButton("Hint");
        QTRY_VERIFY(host.shows("Your friend has asked for a hint or a review."));
        QVERIFY(host.shows("Your friend has used hints.") && !guest.shows("Your friend has used"));
        guest.drag(guest.at("C1"), guest.at("C3"));
        QTRY_COMPARE(host.session().steps(), 1U);
        host.clickButton("Demo");
        host.window().gamePage()->demo().setRunning(false);
        QTRY_VERIFY(guest.shows("Your friend has used Demo."));

        relay.setCut(true);
        QTRY_VERIFY(guest.shows("Calling the host"));
        host.window().gamePage()->review();
        relay.setCut(false);
        QTRY_VERIFY(guest.shows("Your friend has used hints and Demo."));
    }

    void theHostForbidsAdviceToBothUntilItIsAllowedAgain() {
        const QTemporaryDir folder;
        std::optional<Table> host(folder.path());
        host->window().startGame(hosted());
        Table guest;
        host->clickButton("Allow Advice");
        join(guest, *host);
        QTRY_VERIFY(guest.shows("The host has turned off Hint, Demo and Review."));
        QVERIFY(guest.button("Allow Advice") == nullptr);
        QVERIFY(!guest.button("Hint")->isEnabled() && !guest.button("Demo")->isEnabled());
        QVERIFY(!guest.window().findChild<ReviewPanel*>()->isEnabled());
        QVERIFY(!host->button("Demo")->isEnabled());

        Session saved = host->session();
        host.reset();
        QTRY_VERIFY(guest.shows("Calling the host"));
        QVERIFY(!guest.button("Hint")->isEnabled());
        Controller reopened(std::move(saved));
        const NetworkBar bar(reopened);
        QVERIFY(bar.peer()->advice().forbids());
        bar.peer()->advice().setForbidding(false);
        QTRY_VERIFY(guest.button("Hint")->isEnabled());
    }

    void anOlderGuestPlaysOnAndTheHostIsToldWhatItCannotDo() {
        Table host(hosted());
        test::Stranger older(at(host).port, helloTo(host));
        QTRY_VERIFY(host.shows("Your friend has an older Modori"));
        host.clickButton("Allow Advice");
        QVERIFY(host.shows("Advice is off for you only"));
        older.send(protocol::Proposal{0, "play C1"});
        QTRY_COMPARE(older.heard().count('\n'), 3);
        QCOMPARE(host.session().steps(), 1U);
    }

    void aReportIsOnlyAnExtraKey() {
        const protocol::AdviceReport report{.forbidden = true, .demonstrated = true, .justTaken = Aid::Demo};
        const std::string line = protocol::encodeWithReport(protocol::Ping{}, report);
        QVERIFY(protocol::decode(line) == protocol::Note(protocol::Ping{}));
        QVERIFY(protocol::reportIn(line) == report);
        for (const char* none : {R"({"type":"ping"})", R"({"advice":7})", R"({"advice":{"forbidden":1}})", "[]", "{"}) {
            QVERIFY(!protocol::reportIn(none));
        }
    }

    void eachScrubsAloneAndTakingBackNeedsConsent() {
        Table host(hosted());
        Table guest;
        join(guest, host);
        guest.drag(guest.at("C1"), guest.at("C3"));
        QTRY_COMPARE(guest.session().steps(), 1U);
        guest.scrubTo(0);
        host.drag(host.at("B2"), host.at("B3"));
        QTRY_COMPARE(guest.session().steps(), 2U);
        QCOMPARE(guest.session().step(), 0U);
        guest.drag(guest.at("J1"), guest.freeField());
        QVERIFY(guest.shows("This is the past."));

        guest.clickButton("Ask to Take Back");
        QTRY_VERIFY(host.shows("from “Match the curtain”"));
        host.clickButton("Decline");
        QTRY_VERIFY(guest.shows("would rather play on"));
        QCOMPARE(host.session().steps(), 2U);
        guest.clickButton("Ask to Take Back");
        QTRY_VERIFY(host.button("Agree"));
        host.clickButton("Agree");
        QTRY_COMPARE(guest.session().steps(), 0U);

        guest.drag(guest.at("J1"), guest.freeField());
        QTRY_COMPARE(host.session().steps(), 1U);
        host.scrubTo(0);
        host.clickButton("Ask to Take Back");
        QTRY_VERIFY(guest.button("Agree"));
        QCOMPARE(host.session().steps(), 1U);
        guest.clickButton("Agree");
        QTRY_VERIFY(host.session().steps() == 0 && guest.session().steps() == 0);
    }

    void theMatchResumesInMidPromptAfterACutAndAfterEachRestart() {
        const QTemporaryDir hostFolder;
        const QTemporaryDir guestFolder;
        std::optional<Table> host(hostFolder.path());
        host->window().startGame(hosted());
        test::Relay relay(at(*host).port);
        std::optional<Table> guest(guestFolder.path());
        join(*guest, *host, relay.port());
        guest->drag(guest->at("A1"), guest->freeField());
        QTRY_COMPARE(guest->table().tableNotice(), "Which of these two?");

        relay.setCut(true);
        QTRY_VERIFY(guest->shows("Calling the host"));
        guest->click(guest->at("A3"));
        QVERIFY(guest->shows("Your friend is not connected."));
        relay.setCut(false);
        QTRY_VERIFY(guest->shows("Your friend is connected."));

        host.emplace(hostFolder.path()).window().resumeGame("koikoi");
        QTRY_VERIFY(host->shows("Your friend is connected."));
        guest.emplace(guestFolder.path()).window().resumeGame("koikoi");
        QTRY_VERIFY(guest->shows("Your friend is connected."));
        QCOMPARE(guest->table().tableNotice(), "Which of these two?");
        guest->click(guest->at("A3"));
        QTRY_VERIFY(host->seen().table.captured[Seat::Second].contains(test::card("A3")));
    }

    void theGuestsBytesAreTheSameHoweverTheUnseenCardsLie() {
        QList<QByteArray> transcripts;
        for (Setup setup : {hosted(), hosted("B2 C2 C4 H1 I1 J3 K1 L1", "K4 K3 G4 G2")}) {
            setup.seed = transcripts.size();
            Table host(setup);
            test::Stranger guest(at(host).port, helloTo(host));
            // All but the second probe for cards of the host's.
            for (const protocol::Proposal& proposal : std::initializer_list<protocol::Proposal>{
                     {0, "play D2"}, {0, "play C1"}, {1, "play D2"}, {1, "play H1"}}) {
                guest.send(proposal);
            }
            QTRY_COMPARE(guest.heard().count('\n'), 6);
            host.drag(host.at("B2"), host.at("B3"));
            QTRY_COMPARE(guest.heard().count('\n'), 7);
            QCOMPARE(host.session().steps(), 2U);
            transcripts << guest.heard();
        }
        QCOMPARE(transcripts[0], transcripts[1]);
        QVERIFY(!transcripts[0].contains("seed") && !transcripts[0].contains("decks"));
    }

    void aBadCallerIsToldWhyAndHarmsNothing_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("reason");
        QTest::newRow("garbage") << QByteArray("GET / HTTP/1.1\r\n") << QByteArray("garbage");
        QTest::newRow("no hello") << QByteArray(R"({"type":"move","step":0,"move":"play C1"})"
                                                "\n")
                                  << QByteArray("garbage");
        QTest::newRow("endless") << QByteArray(protocol::longestNote + 1, '[') << QByteArray("garbage");
        QTest::newRow("version") << QByteArray(R"({"type":"hello","version":2})"
                                               "\n")
                                 << QByteArray("version");
        QTest::newRow("flood") << QByteArray("{\"type\":\"ping\"}\n").repeated(400) << QByteArray("flood");
    }

    void aBadCallerIsToldWhyAndHarmsNothing() {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, reason);
        Table host(hosted());
        Table guest;
        join(guest, host);
        test::Stranger stranger(at(host).port, bytes);
        QTRY_VERIFY(stranger.heard().contains(reason) && !stranger.connected());
        QVERIFY(host.shows("A caller was turned away."));
        guest.drag(guest.at("C1"), guest.at("C3"));
        QTRY_COMPARE(host.session().steps(), 1U);
    }

    void aThirdPlayerIsTurnedAway() {
        Table host(hosted());
        Table guest;
        join(guest, host);
        Table third;
        call(third, at(host).port, at(host).code);
        QTRY_VERIFY(third.shows("That match has two players already."));
        QVERIFY(guest.shows("Your friend is connected."));
    }

    void wrongCodesLockOutStrangersButNotTheGuest() {
        Table host(hosted());
        test::Stranger first(at(host).port, helloTo(host, "guest"));
        QTRY_VERIFY(first.heard().contains("welcome"));
        Table guesser;
        for (int guess = 0; guess < 5; ++guess) {
            call(guesser, at(host).port, "WRONG");
            QTRY_VERIFY(guesser.shows("That is not the join code"));
        }
        call(guesser, at(host).port, at(host).code);
        QTRY_VERIFY(guesser.shows("Too many wrong codes"));
        test::Stranger again(at(host).port, helloTo(host, "guest"));
        QTRY_VERIFY(again.heard().contains("welcome") && first.heard().contains("replaced"));
    }

    void aStalledGuestIsDropped() {
        NetworkTimes::current().silence = Milliseconds(300);
        Table host(hosted());
        test::Stranger guest(at(host).port, helloTo(host));
        QTRY_VERIFY(guest.heard().contains("stalled"));
        QVERIFY(host.shows("The other side has stopped answering."));
    }

    void aBadHostIsNamed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("garbage") << QByteArray("220 ready\r\n") << "not part of a Modori match";
        QTest::newRow("version") << QByteArray(R"({"type":"welcome","version":2})"
                                               "\n")
                                 << "cannot play together";
        QTest::newRow("no seat") << QByteArray::fromStdString(protocol::encode(protocol::Welcome{.game = "hanoi"}))
                                 << "has not offered a guest's seat";
    }

    void aBadHostIsNamed() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::newConnection, &server, [&] { server.nextPendingConnection()->write(bytes); });
        Table guest;
        call(guest, server.serverPort(), "ANY");
        QTRY_VERIFY(guest.shows(message));
        QVERIFY(guest.window().gamePage() == nullptr);
    }

    void itListensOnlyWhileHostingAndACopyHoldsNoCode() {
        Table host(hosted());
        const Rendezvous rendezvous = at(host);
        const auto portIsFree = [&] { return QTcpServer().listen(QHostAddress::LocalHost, rendezvous.port); };
        QVERIFY(!portIsFree());
        host.clickButton("Stop Hosting");
        QVERIFY(portIsFree());
        host.clickButton("Host");
        QVERIFY(!portIsFree());
        host.window().saveCopy(host.folder() + "/copy.modori");
        host.settle();
        host.window().showHome();
        QVERIFY(portIsFree());
        host.window().openFile(host.folder() + "/copy.modori");
        host.settle();
        QVERIFY(host.shows("This match is not being hosted.") && !host.session().record().rendezvous);
    }
};

MODORI_SUITE(NetworkPlayTest)

} // namespace modori::ui

#include "network_play_test.moc"
