#include "core/koikoi/cheat.h"
#include "tests/core/koikoi/koikoi_fixtures.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

namespace modori::koikoi {
namespace {

Session sessionOf(const Deck& deck, const std::string& players, Seed seed) {
    std::string ids;
    for (const Card card : deck) {
        ids += idOf(card) + ' ';
    }
    return startGame({"koikoi", seed, {{"players", players}, {"dealer", "1"}, {"decks", "[\"" + ids + "\"]"}}});
}

/// The same deck, but with the cards of `unseen` shuffled among their places.
Deck withShuffled(Deck deck, CardSet unseen, Random& random) {
    std::vector<Card> hidden(unseen.begin(), unseen.end());
    shuffleFront(std::span(hidden), hidden.size(), random);
    for (Card& card : deck) {
        if (unseen.contains(card)) {
            card = hidden.back();
            hidden.pop_back();
        }
    }
    return deck;
}

Deck playableShuffle(const Deck& deck, CardSet unseen, Random& random) {
    for (;;) {
        if (const Deck shuffled = withShuffled(deck, unseen, random); Deal::from(shuffled, {})) {
            return shuffled;
        }
    }
}

View firstSeatsView(const Session& session) {
    return std::any_cast<View>(session.now().position->view(Seat::First));
}

/// At each of the first seat's questions, the round so far is replayed over a deck in which the cards that it has not
/// seen are shuffled. A human's choice is the hint. The other seat plays at random, and never stops.
bool choosesAlikeHoweverTheUnseenCardsLie(const std::string& player, Seed seed) {
    const auto choiceIn = [](const Session& session) {
        return session.computerToMove() ? session.computerTurn()({}) : session.hint()({}).best;
    };
    Random random(seed);
    Deck fresh{};
    std::ranges::copy(CardSet::all(), fresh.begin());
    const Deck deck = playableShuffle(fresh, CardSet::all(), random);
    Session session = sessionOf(deck, player + ",human", seed);
    std::vector<std::string> moves;
    while (session.prompt()->kind != prompts::nextRound && session.prompt()->kind != prompts::challenge) {
        if (session.prompt()->seat == Seat::First) {
            const View view = firstSeatsView(session);
            Session other = sessionOf(playableShuffle(deck, view.unseen(), random), player + ",human", seed);
            test::play(other, moves);
            moves.push_back(choiceIn(session));
            if (firstSeatsView(other) != view || choiceIn(other) != moves.back() ||
                other.describe(other.place()).text() != session.describe(session.place()).text()) {
                return false;
            }
        } else {
            auto legal = session.legalMoves();
            std::erase_if(legal, [](const std::string& move) { return move == "stop" || move == "ikasama"; });
            moves.push_back(legal[random.below(legal.size())]);
        }
        test::play(session, {moves.back()});
    }
    return true;
}

} // namespace

class KoikoiPlayersTest : public QObject {
    Q_OBJECT

private slots:
    void theNoviceTakesTheDearestCardsAndStops() {
        View view{.hand = setOf("A3 B3 D1"), .table = {.field = setOf("A2 B1")}};
        QCOMPARE(Game::format(Game::decide(view, novicePlayer, {})), "play B3");
        view.table.field = setOf("L1");
        QCOMPARE(Game::format(Game::decide(view, novicePlayer, {})), "play A3");
        view.table.phase = Phase::KoiKoi;
        QCOMPARE(Game::format(Game::decide(view, novicePlayer, {})), "stop");
    }

    void theAdeptBeatsTheNovice() {
        int lead = 0;
        for (Seed seed = 0; seed < 12; ++seed) {
            Session session = startGame({"koikoi", seed, {{"players", "adept,novice"}, {"rules", "stakes"}}});
            while (session.computerToMove()) {
                test::play(session, {session.computerTurn()({})});
            }
            const auto view = test::viewOf<View>(session);
            lead += view.points[Seat::First] - view.points[Seat::Second];
        }
        QVERIFY2(lead > 0, qPrintable(QString::number(lead)));
    }

    void aStoppedSearchStillGivesALegalMove() {
        Session session = startGame({"koikoi", 1, {{"dealer", "1"}}});
        std::stop_source source;
        source.request_stop();
        const auto advice = session.hint()(source.get_token());
        QVERIFY(std::ranges::all_of(advice.ratings, [](const auto& rating) { return rating.value == 0; }));
        QCOMPARE(test::refusalOf(session, advice.best), "");
    }

    void onlyCheatsDependOnWhereTheUnseenCardsLie_data() {
        QTest::addColumn<bool>("honest");
        for (const char* player : {"human", "novice", "adept", "master"}) {
            QTest::newRow(player) << true;
        }
        for (const Cheat& cheat : allCheats()) {
            QTest::newRow(std::string(cheat.name).c_str()) << false;
        }
    }

    void onlyCheatsDependOnWhereTheUnseenCardsLie() {
        QFETCH(bool, honest);
        const auto passes = [](Seed seed) {
            return choosesAlikeHoweverTheUnseenCardsLie(QTest::currentDataTag(), seed);
        };
        QCOMPARE(std::ranges::all_of(std::array<Seed, 6>{0, 1, 2, 3, 4, 5}, passes), honest);
    }
};

MODORI_SUITE(KoikoiPlayersTest)

} // namespace modori::koikoi

#include "koikoi_players_test.moc"
