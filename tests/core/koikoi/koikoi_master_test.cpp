#include "core/koikoi/internal/belief.h"
#include "core/koikoi/internal/endgame.h"
#include "core/koikoi/internal/plain_players.h"
#include "core/koikoi/internal/policy.h"
#include "tests/core/koikoi/koikoi_fixtures.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

namespace modori::koikoi {

class KoikoiMasterTest : public QObject {
    Q_OBJECT

    /// Seat 1 has just made Blossom Viewing on its first turn, and holds the match of the moon.
    static View askedToCall(Options options) {
        options.insert({{"players", "human,human"}, {"dealer", "1"}});
        options["decks"] =
            "[\"" + deckDealing("C1 H3 J1 B1 D1 E1 F1 G1", "B2 D2 E2 F2 G2 J2 K2 L2", "A3 A4 C3 H1 I3 L3 L4 B3", "I1") +
            "\"]";
        Session session = startGame({"koikoi", 1, options});
        test::play(session, {"play C1"});
        return test::viewOf<View>(session);
    }

    static double valueOf(const Advice<Move>& advice, Move move) {
        return std::ranges::find(advice.ratings, move, &Advice<Move>::Rating::move)->value;
    }

    /// The opponent has one card left, and so has the dealer, whose view this is.
    static std::optional<View> lastTurnOf(Seed seed) {
        Chance chance(seed, 0);
        Match match = Game::start({{"rules", "stakes"}, {"dealer", "1"}}, chance);
        while (!match.round().finished()) {
            View view = Game::view(match, match.seatToMove());
            if (view.hand.size() == 1 && view.opponentHand == 1 && view.table.phase == Phase::Play) {
                return view;
            }
            const bool asked = view.table.phase == Phase::KoiKoi;
            match = match.after(asked ? Move{Action::KoiKoi} : greedyMove(view.table, view.hand), chance).state;
        }
        return std::nullopt;
    }

private slots:
    void theHintWeighsStoppingAgainstCalling() {
        const Advice<Move> advice = Game::advise(askedToCall({{"rules", "stakes"}}), {});
        QCOMPARE(advice.best.action, Action::KoiKoi);
        QCOMPARE(valueOf(advice, {Action::Stop}), 1.0);
        QVERIFY(valueOf(advice, {Action::KoiKoi}) > 4);
        QVERIFY(
            advice.reason.text().starts_with("Call koi-koi. Stopping pays 1, and calling can be expected to bring"));
    }

    void itStopsWhenThatWinsTheMatchAndCallsWhenThatLosesIt() {
        View view = askedToCall({{"rules", "stakes"}, {"rounds", "1"}});
        view.table.captured[Seat::Second] = setOf("A1 A2 L1 L2"); // The moon would be a third bright.
        view.stock -= 4;
        QCOMPARE(Game::advise(view, {}).best.action, Action::Stop);
        view.points = {{28, 32}};
        const Advice<Move> behind = Game::advise(view, {});
        QVERIFY(valueOf(behind, {Action::KoiKoi}) < valueOf(behind, {Action::Stop}));
        QCOMPARE(behind.best.action, Action::KoiKoi);
        QVERIFY(behind.reason.text().starts_with("Call koi-koi, because the match needs more."));
    }

    void itPlaysByTheRulesInForce() {
        View view{.hand = setOf("C1 J3 K3"), .opponentHand = 3, .stock = 14};
        view.table.field = setOf("C3 J2");
        view.table.captured = {
            {setOf("I1 I2 F2 F3 D3 D4 E3 E4 G3 G4 A1 A2 B1 B2"), setOf("A3 A4 B3 B4 D1 D2 E1 E2 G1 G2 H2 H3")}};
        const double withViewing = valueOf(Game::advise(view, {}), {Action::Play, cards::curtain});
        view.rules.viewing = view.rules.viewingAfterCall = 0;
        const Advice<Move> without = Game::advise(view, {});
        QVERIFY(valueOf(without, {Action::Play, cards::curtain}) < withViewing - 3);
        QCOMPARE(Game::format(without.best), "play J3");
        QCOMPARE(without.reason.text(), "Match the maple chaff: it makes Blue Ribbons.");
    }

    void whoeverPassesUpTheMoonIsLessLikelyToHoldItsMatch() {
        Chance chance(1, 0);
        const std::string deck =
            deckDealing("A1 C1 J1 B1 D1 E1 F1 G1", "B2 D2 E2 F2 G2 J2 K4 L2", "A3 A4 C3 H1 I3 L3 L4 B3", "K3");
        const Match match = Game::start({{"dealer", "2"}, {"decks", "[\"" + deck + "\"]"}}, chance);
        const View view = Game::view(match.after({Action::Play, cards::lightning}, chance).state, Seat::First);
        Random random(1);
        HandSampler hands(view, random);
        int geese = 0;
        int chaff = 0;
        for (int sample = 0; sample < 2000; ++sample) {
            const CardSet hand = hands.next();
            QVERIFY(hand.size() == 7 && view.unseen().containsAll(hand));
            geese += hand.contains(cards::geese) ? 1 : 0;
            chaff += hand.containsAll(setOf("E3")) ? 1 : 0;
        }
        QVERIFY2(geese * 4 < chaff * 3, qPrintable(QString("%1 %2").arg(geese).arg(chaff)));
    }

    // Every order of the opponent's card and the next two of the stock is dealt out and played by the plain rules.
    void theEndgameEqualsEveryDealCountedOut() {
        int compared = 0;
        for (Seed seed = 0; seed < 12; ++seed) {
            const auto view = lastTurnOf(seed);
            const Move move{Action::Play, view ? *view->hand.begin() : Card{}};
            if (!view || std::ranges::any_of(view->table.field,
                                             [&](Card card) { return view->table.field.matching(card).size() == 2; })) {
                continue;
            }
            double sum = 0;
            double weights = 0;
            for (const Card held : view->unseen()) {
                for (const Card first : view->unseen() - CardSet{held}) {
                    for (const Card second : view->unseen() - CardSet{held, first}) {
                        Random random(0);
                        Round round = imagine(*view, {held}, random);
                        round.perform({Trick::Kind::Raise, second});
                        round.perform({Trick::Kind::Raise, first});
                        policy::playOut(round, policy::weightsFor(view->rules));
                        sum += likelihoodOf({held}, *view) * round.gain(view->seat);
                        weights += likelihoodOf({held}, *view);
                    }
                }
            }
            QVERIFY(qAbs(Endgame(*view, {}).of(move).points - (sum / weights)) < 1e-9);
            ++compared;
        }
        QVERIFY(compared >= 5);
    }

    void itsPolicyAloneBeatsTheGreedyPlayer() {
        for (const RuleSet& rules : {RuleSet{}, RuleSet::stakes()}) {
            Chance chance(1, 0);
            int lead = 0;
            for (int dealt = 0; dealt < 2000; ++dealt) {
                Round round(rules, Deal::shuffled(rules, chance), bothSeats[dealt % 2]);
                while (!round.finished()) {
                    const Table& table = round.table();
                    const CardSet hand = round.hand(table.turn);
                    round.apply(table.turn == Seat::First
                                    ? policy::Judgement(policy::weightsFor(rules), rules, table, hand).best()
                                    : greedyMove(table, hand));
                }
                lead += round.gain(Seat::First);
            }
            QVERIFY2(lead > 2000, qPrintable(QString::number(lead)));
        }
    }
};

MODORI_SUITE(KoikoiMasterTest)

} // namespace modori::koikoi

#include "koikoi_master_test.moc"
