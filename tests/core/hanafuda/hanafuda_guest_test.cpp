#include "core/gostop/game.h"
#include "core/hanaawase/game.h"
#include "tests/support/guests.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

#include <set>

namespace modori::hanafuda {

/// Two-player Hana-awase and Go-Stop over the network.
class HanafudaGuestTest : public QObject {
    Q_OBJECT

    static Setup hosted(const std::string& game, Seed seed) {
        Options options{{"players", seed % 2 == 0 ? "human,remote" : "remote,human"}, {"rounds", "3"}};
        if (game == "gostop") {
            options.insert(
                {{"jokers", std::array{"3", "2", "0"}[seed % 3]}, {"two_card_bombs", seed % 4 < 2 ? "on" : "off"}});
        }
        return {game, seed, options};
    }

    /// The rare moves are made whenever they can be.
    static std::string boldMove(const Session& session, Random& random) {
        std::vector<std::string> legal = session.legalMoves();
        std::ranges::reverse(legal);
        const auto rare = std::ranges::find_if(
            legal, [](const std::string& move) { return !move.starts_with("play") && !move.starts_with("take"); });
        return rare != legal.end() && random.below(3) > 0 ? *rare : legal[random.below(legal.size())];
    }

    template <class View>
    static void followMatches(const std::string& game, Seed matches, std::set<std::string>& hostsMoves) {
        for (Seed seed = 0; seed < matches; ++seed) {
            Random random(seed);
            Session host = startGame(hosted(game, seed));
            Session guest = test::guestOf(host);
            for (;;) {
                View expected = std::any_cast<View>(host.now().position->view(*host.remoteSeat()));
                std::ranges::reverse(expected.table.players);
                QVERIFY2(test::viewOf<View>(guest) == expected,
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(host.step())));
                QCOMPARE(guest.prompt(), host.prompt());
                if (!host.prompt()) {
                    break;
                }
                const std::string move = boldMove(host, random);
                if (host.isHuman(host.prompt()->seat)) {
                    hostsMoves.insert(move.starts_with("play M") ? "joker" : move.substr(0, move.find(' ')));
                }
                test::play(host, {move});
                QVERIFY2(!protocol::follow(guest, test::overTheWire(protocol::lineOf(host, guest.steps()))),
                         move.c_str());
                QVERIFY(!guest.seek(guest.steps()));
            }
            QVERIFY(test::viewOf<View>(resumeGame(decode(encode(guest.record())))) == test::viewOf<View>(guest));
        }
    }

    static std::string bytesFor(const Session& host) {
        return protocol::encode(protocol::welcomeTo(host)) + protocol::encode(protocol::lineOf(host, 0));
    }

    static Session dealt(const std::string& game, const std::vector<Card>& deck) {
        std::string ids;
        for (const Card card : deck) {
            ids += idOf(card) + ' ';
        }
        return startGame(
            {game, 1, {{"players", "human,remote"}, {"dealer", "1"}, {"rounds", "1"}, {"decks", "[\"" + ids + "\"]"}}});
    }

private slots:
    void theGuestSeesItsOwnViewAtEveryStep() {
        std::set<std::string> hostsMoves;
        followMatches<hanaawase::View>("hanaawase", 4, hostsMoves);
        followMatches<gostop::View>("gostop", 120, hostsMoves);
        for (const char* move : {"joker", "bomb", "blank", "shake", "chongtong", "go", "take"}) {
            QVERIFY2(hostsMoves.contains(move), move);
        }
    }

    void theGuestsBytesAreTheSameHoweverTheUnseenCardsLie() {
        for (Seed seed = 0; seed < 20; ++seed) {
            const std::string game = seed % 2 == 0 ? "gostop" : "hanaawase";
            const CardSet pack = game == "gostop" ? CardSet::all() | cards::jokers : CardSet::all();
            std::vector<Card> deck(pack.begin(), pack.end());
            Random random(seed);
            shuffleFront(std::span(deck), deck.size(), random);
            Session one = dealt(game, deck);
            std::vector<std::string> moves;
            while (moves.size() < 6 && one.prompt()) {
                test::play(one, {moves.emplace_back(one.legalMoves().back())});
            }
            const std::any view = one.now().position->view(Seat::Second);
            const CardSet unseen = (game == "gostop" ? std::any_cast<gostop::View>(view).table
                                                     : std::any_cast<hanaawase::View>(view).table)
                                       .unseen();
            std::vector<Card> hidden(unseen.begin(), unseen.end());
            shuffleFront(std::span(hidden), hidden.size(), random);
            for (auto next = hidden.begin(); Card & card : deck) {
                card = unseen.contains(card) ? *next++ : card;
            }
            Session other = dealt(game, deck);
            for (const std::string& move : moves) {
                test::play(other, {move});
            }
            QVERIFY(one.rules().toJson(one.view()) != other.rules().toJson(other.view()));
            QCOMPARE(bytesFor(other), bytesFor(one));
        }
    }

    void whateverAHostSendsIsRefusedOrLeavesEveryCardSomewhere() {
        Random random(1);
        int refused = 0;
        for (Seed seed = 0; seed < 12; ++seed) {
            Session guest = test::guestOf(startGame(hosted("gostop", seed)));
            for (int attempt = 0; attempt < 400 && guest.prompt(); ++attempt) {
                std::vector<Draw> draws(random.below(4));
                std::ranges::generate(draws, [&random] { return random.below(random.below(2) == 0 ? 2 : 30); });
                refused += protocol::follow(guest, {guest.steps(), {{boldMove(guest, random), draws}}}) ? 1 : 0;
                QVERIFY(!guest.seek(guest.steps()));
                const TableView table = test::viewOf<gostop::View>(guest).table;
                const Seat host = opponentOf(table.seat);
                QCOMPARE(table.unseen().size(), table.stock + table.handSizes[host] - table.shown[host].size());
            }
        }
        QVERIFY(refused > 0);
    }

    void aNetworkMatchIsForTwo() {
        QVERIFY(test::errorOf({"hanaawase", 1, {{"players", "human,remote,adept"}}}).contains("is for two"));
        QVERIFY(test::errorOf({"hachihachi", 1, {{"players", "human,remote,adept"}}}).contains("must be"));
    }
};

MODORI_SUITE(HanafudaGuestTest)

} // namespace modori::hanafuda

#include "hanafuda_guest_test.moc"
