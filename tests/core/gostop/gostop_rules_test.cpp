#include "core/gostop/game.h"
#include "tests/support/cards.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numeric>

namespace modori::gostop {

class GoStopRulesTest : public QObject {
    Q_OBJECT

    static constexpr CardSet pack = CardSet::all() | cards::jokers;

    static std::vector<Card> inOrder(const QString& ids) {
        std::vector<Card> order;
        for (const QString& id : ids.split(' ', Qt::SkipEmptyParts)) {
            order.push_back(parseCardAmong(pack, id.toStdString()).value());
        }
        return order;
    }

    static CardSet setOf(const QString& ids) {
        CardSet set;
        std::ranges::for_each(inOrder(ids), [&set](Card card) { set.insert(card); });
        return set;
    }

    /// For two, on the first seat's third turn. The second has captured E3, E4 and the lightning.
    static Round roundWith(const QString& hand, const QString& field, const QString& stock) {
        Round round{{.field = setOf(field)}, {{setOf(hand), setOf("J3 J4")}}, Stock(inOrder(stock))};
        round.table.players[Seat::First].turns = 2;
        round.table.players[Seat::Second].captured = setOf("E3 E4 K4");
        return round;
    }

    static TurnLog play(Round& round, std::initializer_list<std::string_view> moves) {
        TurnLog log;
        for (const std::string_view text : moves) {
            const Move move = Game::parse(text).value();
            if (std::ranges::count(round.table.movesWith(round.hand()), move) == 0) {
                throw Error(Message::quoted(text));
            }
            round.apply(move, &log);
        }
        return log;
    }

    static Table stoppedWith(const QStringList& captures) {
        Table table{.seats = Seats(captures.size()), .ending = Ending::Stop};
        for (const Seat seat : table.seats) {
            table.players[seat].captured = setOf(captures[static_cast<int>(seat)]);
        }
        return table;
    }

    static bool accountsForEveryCard(const Match& match) {
        Round round = match.round;
        std::vector<Card> all(round.table.field.begin(), round.table.field.end());
        for (const Seat seat : round.table.seats) {
            std::ranges::copy(round.hands[seat], std::back_inserter(all));
            std::ranges::copy(round.table.players[seat].captured, std::back_inserter(all));
        }
        while (round.stock.size() > 0) {
            all.push_back(round.stock.draw());
        }
        if (round.table.pending) {
            all.push_back(round.table.pending->card);
        }
        std::ranges::sort(all);
        return std::ranges::equal(all, CardSet::all() | round.table.rules.jokers);
    }

    static bool givesEveryFieldCardOnePlace(const TableView& table) {
        const auto hasSlot = [&table](Card card) { return table.fieldSlots.slotOf(card).has_value(); };
        CardSet loose = table.field;
        for (const FieldPile& pile : table.piles) {
            loose = std::ranges::count_if(pile.cards, hasSlot) == 1 ? loose - pile.cards : pack;
        }
        return std::ranges::count_if(pack, hasSlot) == loose.size() + std::ssize(table.piles) &&
               std::ranges::all_of(loose, hasSlot);
    }

private slots:
    void yakuAddUpAndTheCupLiesWhereItScoresMore() {
        QCOMPARE(scoreOf(setOf("A1 C1 H1")), 3);
        QCOMPARE(scoreOf(setOf("A1 C1 K1")), 2);
        QCOMPARE(scoreOf(setOf("A1 C1 H1 K1")), 4);
        QCOMPARE(scoreOf(setOf("B1 D1 H2 E1 F1 G1 A2 B2 C2 D2 K3")), 5 + 2 + 3 + 1);
        QCOMPARE(scoreOf(setOf("M1 M3 K4 L2 I1")), 2);
        QCOMPARE(cupIn(setOf("M1 M3 K4 A3 I1 B1 E1 F1 G1")), Cup::Animal);
    }

    void aPpeokLeavesAPileThatStealsDoubleForItsOwner() {
        Round round = roundWith("A1 A4 B1", "A2 C1", "M1 A3 D1 F1");
        QVERIFY(play(round, {"play a1"}).feats == std::vector{Feat::Ppeok});
        QVERIFY(round.table.piles() == (std::vector<FieldPile>{{setOf("A1 A2 A3 M1"), Seat::First}}));
        play(round, {"play j3"});
        QCOMPARE(play(round, {"play a4"}).stolen, setOf("E3 E4 K4"));
    }

    void jjokTtadakAndSseulEachStealTheCheapestChaff() {
        Round jjok = roundWith("A1 B1", "C1", "A3");
        QCOMPARE(play(jjok, {"play a1"}).stolen, setOf("E3"));
        Round ttadak = roundWith("A1 B1", "A2 A4", "A3");
        const TurnLog log = play(ttadak, {"play a1", "take a2"});
        QVERIFY(log.feats == (std::vector{Feat::Ttadak, Feat::Sseul}));
        QCOMPARE(log.stolen, setOf("E3 E4"));
    }

    void aLastTurnHasNoPpeokAndNoSteal() {
        Round round = roundWith("A1", "A2", "A3");
        QVERIFY(play(round, {"play a1"}).feats.empty());
        QCOMPARE(round.table.players[Seat::First].captured, setOf("A1 A2 A3"));
    }

    void aJokerDrawsACardThroughTheHookAndTheTurnGoesOn() {
        Round round = roundWith("M3 B1", "C1", "A3");
        round.apply({Action::Play, cards::tripleJoker}, nullptr,
                    [](Card top, std::optional<Seat> intoHand) { return intoHand == Seat::First ? cards::moon : top; });
        QCOMPARE(round.hand(), setOf("B1 H1"));
        QCOMPARE(round.table.players[Seat::First].captured, setOf("M3 E3"));
    }

    // Score 9, three calls, one shake and pi-bak.
    void aStopIsDoubledForEachReason() {
        Table table = stoppedWith({"B1 D1 H2 A2 B2 C2 M1 M2 M3 K4 A3", "E3"});
        table.players[Seat::First].calls = 3;
        table.players[Seat::First].shakes = 1;
        QCOMPARE(changesAt(table)[Seat::First], (9 + 3) * 2 * 2 * 2);
    }

    void ofThreeTheLastToCallGoPaysForBoth() {
        Table table = stoppedWith({"A1 C1 H1", "K1", "E3"});
        table.players[Seat::Second].calls = table.players[Seat::Second].calledAt = 1;
        QVERIFY(changesAt(table) == (BySeat<int>{{9, -9, 0}}));
    }

    void aTwoCardBombStealsButDoesNotDouble() {
        Round round = roundWith("A1 A3 B1", "A2 A4 C1", "D1");
        QCOMPARE(std::ranges::count(round.table.movesWith(round.hand()), Move::bomb(Month::January)), 0);
        round.table.rules.twoCardBombs = true;
        round.table.players[Seat::First].captured = setOf("B2 C2 F2 I2 J2");
        QCOMPARE(play(round, {"bomb a", "stop"}).stolen, setOf("E3"));
        QCOMPARE(round.table.players[Seat::First].blanks, 1);
        QCOMPARE(changesAt(round.table)[Seat::First], 3 + 3 + 2); // Poem and blue ribbons, and six in all.
    }

    void aLoserWithNoCapturesMayBeSpared() {
        Table table = stoppedWith({"A1 C1 H1", "K1", ""});
        QVERIFY(changesAt(table) == (BySeat<int>{{9, -3, -6}}));
        table.rules.spareEmpty = true;
        QVERIFY(changesAt(table) == (BySeat<int>{{3, -3, 0}}));
    }

    void aNagariDoublesTheNextRound() {
        Session session =
            startGame({"gostop", 1, {{"players", "human,human"}, {"jokers", "0"}, {"decks", test::deckFrom("A1")}}});
        QCOMPARE(test::viewOf<View>(session).open.ending, Ending::FourOfAMonth);
        test::play(session, {"next"});
        QCOMPARE(test::viewOf<View>(session).open.multiplier, 2);
    }

    void badOptionsAreExplained() {
        QVERIFY(test::errorOf({"gostop", 1, {{"jokers", "1"}}}).contains("0, 2 or 3"));
        QVERIFY(test::errorOf({"gostop", 1, {{"decks", test::deckFrom("A1")}}}).contains("3 jokers"));
    }

    void everyCardIsAlwaysSomewhereAndPointsSumToZero() {
        for (Seed seed = 0; seed < 60; ++seed) {
            Chance chance(seed, 0);
            Random random(seed);
            Match match = Game::start({{"players", seed % 2 == 0 ? "human,human" : "human,human,human"},
                                       {"rounds", "4"},
                                       {"jokers", std::array{"0", "2", "3"}[seed % 3]},
                                       {"two_card_bombs", seed % 5 == 0 ? "on" : "off"}},
                                      chance);
            while (Game::prompt(match)) {
                const std::vector<Move> moves = Game::legalMoves(match);
                match = Game::apply(match, moves[random.below(moves.size())], chance).state;
                const TableView table = Game::view(match, Seat::First).table;
                QVERIFY(accountsForEveryCard(match) && givesEveryFieldCardOnePlace(table));
                QCOMPARE(std::accumulate(table.points.values.begin(), table.points.values.end(), 0), 0);
            }
        }
    }

    void theReasonToGoOrStopNamesWhatStoppingPays() {
        Chance chance(4, 0);
        Match match = Game::start({{"players", "human,human"}}, chance);
        while (!match.round.table.asksGo) {
            match =
                Game::apply(match, Game::decide(Game::view(match, match.round.table.turn), "novice", {}), chance).state;
        }
        const View view = Game::view(match, match.round.table.turn);
        const View stopped = Game::view(Game::apply(match, {Action::Stop}, chance).state, view.table.seat);
        const int won = stopped.table.points[view.table.seat] - view.table.points[view.table.seat];
        QVERIFY(Game::advise(view, {}).reason.text().starts_with("Stopping wins " + std::to_string(won) + " now."));
    }
};

MODORI_SUITE(GoStopRulesTest)

} // namespace modori::gostop

#include "gostop_rules_test.moc"
