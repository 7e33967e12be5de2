#include "tests/core/koikoi/koikoi_fixtures.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

#include <QFile>

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace modori::koikoi {
namespace {

constexpr std::string_view firstHand = "A1 B1 C1 D1 E1 I1 K1 K2";
constexpr std::string_view secondHand = "D2 E2 F1 G1 H1 J1 L1 L2";
constexpr std::string_view dealtField = "A2 A3 B2 B3 B4 C2 I2 J2";

Session sessionWithDeck(const std::string& deck, Options options = {}) {
    options.insert({{"players", "human,human"}, {"dealer", "1"}, {"decks", "[\"" + deck + "\"]"}});
    return startGame({"koikoi", 1, options});
}

Session sessionDrawing(std::string_view stockFront, Options options = {}) {
    return sessionWithDeck(deckDealing(firstHand, secondHand, dealtField, stockFront), std::move(options));
}

Events lastEvents(const Session& session) {
    return std::any_cast<Events>(session.now().events);
}

Card cardWithId(std::string_view id) {
    return parseCard(id).value();
}

void checkEveryCardIsSomewhere(const Round& round) {
    const Table& table = round.table();
    std::vector<Card> found(round.stock().begin(), round.stock().end());
    for (const CardSet cards : {table.field, round.hand(Seat::First), round.hand(Seat::Second),
                                table.captured[Seat::First], table.captured[Seat::Second]}) {
        found.insert(found.end(), cards.begin(), cards.end());
    }
    if (table.pending) {
        found.push_back(table.pending->card);
    }
    std::ranges::sort(found);
    RC_ASSERT(std::ranges::equal(found, CardSet::all()));
}

void checkFieldCardsStayPut(const Match& before, const Match& after, bool dealt) {
    for (const Card card : CardSet::all()) {
        const auto was = before.fieldSlots().slotOf(card);
        const auto is = after.fieldSlots().slotOf(card);
        RC_ASSERT(is.has_value() == after.round().table().field.contains(card));
        RC_ASSERT(dealt || !was || !is || was == is);
    }
}

} // namespace

class KoikoiRulesTest : public QObject {
    Q_OBJECT

private slots:
    void cardsAreDealtInTwos() {
        const Session session = sessionDrawing("");
        const auto view = test::viewOf<View>(session);
        QCOMPARE(view.hand, setOf(firstHand));
        QCOMPARE(view.table.field, setOf(dealtField));
        QCOMPARE(view.opponentHand, 8);
        QCOMPARE(view.stock, 24);
        QCOMPARE(session.prompt(), (Prompt{Seat::First, prompts::play}));
    }

    void aDeckWithAWholeMonthFallsToTheSeed() {
        const auto seeded = test::viewOf<View>(startGame({"koikoi", 1, {{"players", "human,human"}, {"dealer", "1"}}}));
        std::array<std::string_view, 3> parts{"A1 A2 A3 A4 B1 C1 D1 E1", "B2 C2 D2 E2 F1 G1 H1 I1",
                                              "B3 C3 D3 E3 F2 G2 H2 I2"};
        for (int turned = 0; turned < 3; ++turned) {
            QCOMPARE(test::viewOf<View>(sessionWithDeck(deckDealing(parts[0], parts[1], parts[2]))), seeded);
            std::ranges::rotate(parts, parts.begin() + 1);
        }
    }

    void threeMatchesAreAllTakenAndTheirSlotsLeftAlone() {
        Session session = sessionDrawing("F2");
        test::play(session, {"play B1"});
        QCOMPARE(lastEvents(session).landings,
                 (std::vector<Landing>{{cardWithId("B1"), Source::Hand, Landing::Fate::Captured, setOf("B2 B3 B4")},
                                       {cardWithId("F2"), Source::Stock, Landing::Fate::Left}}));
        const auto view = test::viewOf<View>(session);
        QCOMPARE(view.table.captured[Seat::First], setOf("B1 B2 B3 B4"));
        QCOMPARE(view.fieldSlots.slotOf(cardWithId("F2")), 8U);
        QCOMPARE(view.seat, Seat::Second);
    }

    void theStockMayTakeTheCardJustLaidDown() {
        Session session = sessionDrawing("D3");
        test::play(session, {"play D1"});
        QCOMPARE(test::viewOf<View>(session).table.captured[Seat::First], setOf("D1 D3"));
        QCOMPARE(lastEvents(session).slotsAfterFirstLanding.slotOf(cardWithId("D1")), 8U);
    }

    void twoMatchesForAHandCardAreAskedAboutBeforeTheStockIsTurned() {
        Session session = sessionDrawing("F2");
        test::play(session, {"play A1"});
        QCOMPARE(session.prompt(), (Prompt{Seat::First, prompts::chooseMatch}));
        QCOMPARE(test::viewOf<View>(session).table.pending, (Pending{cards::crane, Source::Hand}));
        QCOMPARE(test::viewOf<View>(session).stock, 24);
        QCOMPARE(test::refusalOf(session, "take B2"), "Take one of the two matching cards: A2 or A3.");
        test::play(session, {"take A3"});
        QCOMPARE(lastEvents(session).landings,
                 (std::vector<Landing>{{cards::crane, Source::Pending, Landing::Fate::Captured, setOf("A3")},
                                       {cardWithId("F2"), Source::Stock, Landing::Fate::Left}}));
    }

    void twoMatchesForAStockCardEndTheTurnOnceAnswered() {
        Session session = sessionDrawing("A4");
        test::play(session, {"play D1"});
        QCOMPARE(test::viewOf<View>(session).table.pending, (Pending{cardWithId("A4"), Source::Stock}));
        test::play(session, {"take A2"});
        QCOMPARE(test::viewOf<View>(session).stock, 23);
        QCOMPARE(session.prompt(), (Prompt{Seat::Second, prompts::play}));
    }

    void aYakuAsksKoiKoiOrStop() {
        Session session = sessionDrawing("F2 G2 H2");
        test::play(session, {"play C1", "play L2", "play I1"});
        QCOMPARE(session.prompt(), (Prompt{Seat::First, prompts::koiKoi}));
        QCOMPARE(test::viewOf<View>(session).stoppingPays[Seat::First], 5);
        QCOMPARE(test::refusalOf(session, "play K1"), "Call koi-koi to play on, or stop to score.");

        test::play(session, {"koikoi"});
        QVERIFY(lastEvents(session).calledKoiKoi);
        QCOMPARE(session.prompt(), (Prompt{Seat::Second, prompts::play}));

        QVERIFY(!session.seek(3));
        test::play(session, {"stop"});
        QVERIFY(lastEvents(session).roundEnded);
        const auto view = test::viewOf<View>(session);
        QCOMPARE(view.points, (PerSeat<int>{{5, 0}}));
        QCOMPARE(view.round, 1);
        QCOMPARE(view.scoreSheet.back().ending, Ending::Stopped);

        test::play(session, {"next"});
        QVERIFY(lastEvents(session).dealt);
        QCOMPARE(test::viewOf<View>(session).round, 2);
        QCOMPARE(test::viewOf<View>(session).table.dealer, Seat::First);
    }

    void aLoneHumanIsAskedForTheNextRound() {
        for (const auto& [players, asked] : {std::pair{"novice,human", Seat::Second}, {"human,human", Seat::First}}) {
            Session session = sessionDrawing("F2 G2 H2", {{"players", players}});
            test::play(session, {"play C1", "play L2", "play I1", "stop"});
            QCOMPARE(session.prompt(), (Prompt{asked, prompts::nextRound}));
        }
    }

    void theLastRoundEndsTheMatch() {
        Session session = sessionDrawing("F2 G2 H2", {{"rounds", "1"}});
        test::play(session, {"play C1", "play L2", "play I1", "stop"});
        QVERIFY(!session.prompt());
        QVERIFY(test::viewOf<View>(session).over);
    }

    void theLastCardStopsByItselfOrLeavesNoScore() {
        const Table table{.field = setOf("C2"), .captured = {{CardSet(), setOf("I1")}}, .turn = Seat::Second};
        const std::array stock{cardWithId("L4")};
        Round made({}, table, {{CardSet(), setOf("C1")}}, stock);
        made.apply({Action::Play, cards::curtain});
        QCOMPARE(made.result().ending, Ending::StoppedByItself);
        QCOMPARE(made.gain(Seat::First), -5);

        Round missed({}, table, {{CardSet(), setOf("A1")}}, stock);
        missed.apply({Action::Play, cards::crane});
        QVERIFY(missed.finished());
        QCOMPARE(missed.result(), (RoundResult{.dealer = Seat::First, .ending = Ending::HandsRanOut}));
        QCOMPARE(missed.result().nextDealer(), Seat::Second);
    }

    void badMovesAndOptionsSayWhy() {
        Session session = sessionDrawing("");
        QCOMPARE(test::refusalOf(session, "play L1"), "L1 (December, phoenix) is not in your hand.");
        QCOMPARE(test::refusalOf(session, "stop"), "Play a card from your hand.");
        for (const char* move : {"play", "play M1", "play A1 A2", "stop A1"}) {
            QVERIFY2(test::refusalOf(session, move).contains("is not a move"), move);
        }
        for (const char* players : {"human", "human,oracle", "human,human,human", ""}) {
            QVERIFY2(test::errorOf({"koikoi", 1, {{"players", players}}}).contains("human, novice, kaeru"), players);
        }
        for (const char* decks : {"7", "[7]", "[\"A1 A2\"]", "A1 A2"}) {
            QVERIFY2(test::errorOf({"koikoi", 1, {{"decks", decks}}}).contains("decks"), decks);
        }
        QVERIFY(!parseDeck(deckDealing(firstHand, secondHand, dealtField) + " A1"));
        QVERIFY(test::errorOf({"koikoi", 1, {{"rounds", "13"}}}).contains("from 1 to 12"));
        QVERIFY(test::errorOf({"koikoi", 1, {{"dealer", "3"}}}).contains("from 1 to 2"));
        QVERIFY(test::errorOf({"koikoi", 1, {{"rules", "poker"}}}).contains("standard"));
    }

    void noCardIsLostAndFieldCardsStayPut() {
        QVERIFY(rc::check([](Seed seed) {
            Chance chance(seed, 0);
            Options options = randomRules(chance);
            options["rounds"] = "3";
            Match match = Game::start(options, chance);
            while (!match.over()) {
                const auto moves = Game::legalMoves(match);
                auto [next, events] = match.after(moves[chance.below(moves.size())], chance);
                checkEveryCardIsSomewhere(next.round());
                checkFieldCardsStayPut(match, next, events.dealt);
                match = std::move(next);
            }
            RC_ASSERT(match.scoreSheet().size() == 3U || std::ranges::min(match.points().values) <= 0);
        }));
    }

    void recordedMatchesReplay() {
        QFile records(test::corpusFolder() + "/koikoi/records.jsonl");
        if (test::corpusFolder().isEmpty() || !records.open(QIODevice::ReadOnly)) {
            QSKIP("MODORI_CORPUS has no recorded matches.");
        }
        QVERIFY(!records.atEnd());
        while (!records.atEnd()) {
            const Json record = Json::parse(records.readLine().toStdString());
            Terms terms{RuleSet::stakes()};
            for (const Json& round : record["rounds"]) {
                terms.decks.push_back(parseDeck(round["deck"].get<std::string>()).value());
            }
            Chance noChance = Chance::replaying({});
            Match match(terms, static_cast<Seat>(record["dealer"].get<int>() - 1), noChance);
            for (const Json& round : record["rounds"]) {
                if (match.round().finished()) {
                    match = match.after({Action::Next}, noChance).state;
                }
                for (const Json& notation : round["moves"]) {
                    const Move move = Game::parse(notation.get<std::string>()).value();
                    QVERIFY(!Game::refusal(match, move));
                    match = match.after(move, noChance).state;
                }
                const Json view = Game::toJson(Game::view(match, Seat::First));
                QCOMPARE(view["captured"].dump(), round["captured"].dump());
                QCOMPARE(view["points"].dump(), round["points"].dump());
            }
            QVERIFY(match.over());
        }
    }
};

MODORI_SUITE(KoikoiRulesTest)

} // namespace modori::koikoi

#include "koikoi_rules_test.moc"
