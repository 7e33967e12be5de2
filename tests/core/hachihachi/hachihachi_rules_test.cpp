#include "core/hachihachi/game.h"
#include "tests/support/cards.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>
#include <set>

namespace modori::hachihachi {

using test::cardSet;

class HachiHachiRulesTest : public QObject {
    Q_OBJECT

    using Scores = std::array<int, mostSeats>;
    using Census = std::array<std::array<long, 6>, 11>;
    /// Part of a hand, and how many others it stands for.
    using Part = std::pair<CardSet, long>;

    /// One of each way to hold cards of a month, where cards that no teyaku tells apart are alike.
    static std::vector<Part> partsOf(Month month) {
        std::map<std::multiset<Kind>, Part> classes;
        for (unsigned ranks = 0; ranks < 16; ++ranks) {
            CardSet part;
            std::multiset<Kind> kinds;
            for (const Card card : CardSet::of(month)) {
                if ((ranks >> (rankOf(card) - 1) & 1U) != 0) {
                    part.insert(card);
                    kinds.insert(chaffAndWillow.contains(card) ? Kind::Chaff : kindOf(card));
                }
            }
            classes[kinds] = {part, classes[kinds].second + 1};
        }
        std::vector<Part> parts;
        std::ranges::transform(classes, std::back_inserter(parts), [](const auto& entry) { return entry.second; });
        return parts;
    }

    /// How many cards of each kind, and then pairs, triplets, fours and standing triplets.
    using Shape = std::array<int, 8>;

    static Shape shapeWith(Shape shape, CardSet part) {
        const bool stands = cardSet("D1 D2 D3 D4 E1 E2 E3 E4 G1 G2 G3 G4 L2 L3 L4").containsAll(part);
        for (const Card card : part) {
            ++shape[static_cast<std::size_t>(chaffAndWillow.contains(card) ? Kind::Chaff : kindOf(card))];
        }
        if (part.size() > 1) {
            ++shape[part.size() == 3 && stands ? 7 : part.size() + 2];
        }
        return shape;
    }

    /// Month by month, merging the hands that have the same kinds and the same pairs, triplets and fours so far.
    static Census census() {
        std::map<Shape, Part> hands{{{}, {{}, 1}}};
        for (int index = 0; index < monthCount; ++index) {
            const auto month = static_cast<Month>(index);
            const std::vector<Part> parts = partsOf(month);
            for (const auto& [shape, hand] : std::exchange(hands, {})) {
                for (const auto& [part, ways] : parts) {
                    if ((hand.first | part).size() <= 7) {
                        const Shape next = shapeWith(shape, part);
                        hands[next] = {hand.first | part, hands[next].second + (hand.second * ways)};
                    }
                }
            }
        }
        Census table{};
        for (const auto& [shape, hand] : hands) {
            if (hand.first.size() == 7) {
                const auto [ofMonths, ofChaff] = Claim::of(hand.first);
                const int row = ofMonths ? static_cast<int>(ofMonths->kind) + 1 : 0;
                table[row][ofChaff ? static_cast<int>(ofChaff->kind) - static_cast<int>(TeyakuKind::FourThree) : 0] +=
                    hand.second;
            }
        }
        return table;
    }

    /// The last seat has all the cards that are not named.
    static Round finishedWith(std::string_view first, std::string_view second, Calls calls = {}, RuleSet rules = {}) {
        return {.rules = rules,
                .captured = {{cardSet(first), cardSet(second), CardSet::all() - cardSet(first) - cardSet(second)}},
                .calls = calls};
    }

    static Scores scoresOf(const Round& round, int multiplier = 1) {
        return Settlement::of(round, multiplier).changes().values;
    }

    static bool holdsEveryCardOnce(Round round) {
        std::vector<CardSet> places{round.cards.field, round.pending ? CardSet{round.pending->card} : CardSet()};
        places.insert(places.end(), round.cards.hands.values.begin(), round.cards.hands.values.end());
        places.insert(places.end(), round.captured.values.begin(), round.captured.values.end());
        while (round.cards.stock.size() > 0) {
            places.push_back({round.cards.stock.draw()});
        }
        CardSet left = CardSet::all();
        return std::ranges::all_of(
                   places, [&left](CardSet place) { return std::exchange(left, left - place).containsAll(place); }) &&
               left.empty();
    }

private slots:
    void theTeyakuOfAllHandsAreThoseOfThePublishedTable() {
        const Census published{{{54461388, 4384404, 2414232, 2145984, 1053432, 826704},
                                {4025772, 209436, 136548, 117240, 95964, 35040},
                                {1497072, 94680, 54936, 52968, 5904, 10440},
                                {19702, 642, 504, 420, 492, 0},
                                {16424, 684, 420, 394, 78, 80},
                                {2154, 114, 66, 66, 0, 0},
                                {1473048, 100512, 52758, 46896, 23916, 13590},
                                {118632, 768, 1782, 1584, 2454, 1500},
                                {84804, 4176, 2349, 2088, 1218, 405},
                                {29776, 144, 486, 432, 572, 270},
                                {500, 0, 9, 8, 10, 1}}};
        QCOMPARE(census(), published);
    }

    void carriedMultipliersGoBeforeNewOnes() {
        const Multiplier first = Multiplier().next(cardSet("K1 L1 A1"), {});
        QCOMPARE(first, (Multiplier{4, {4, 2}}));
        QCOMPARE(first.next({}, {}).next(cardSet("L1"), {}), (Multiplier{2, {4}}));
    }

    void aLoneCallerOfSagePaysBothShares() {
        Round round = finishedWith("A1 C1 H1 L1 A2 B2 C2", "K1", {.stop = Action::Shoubu});
        QCOMPARE(scoresOf(round, 2), (Scores{816, -408, -408}));
        round.calls.sage[Seat::Second] = 1;
        QCOMPARE(scoresOf(round, 2), (Scores{816, -816, 0}));
        round.calls.stop = Action::Cancel;
        QCOMPARE(scoresOf(round), (Scores{204, -102, -102}));
    }

    void whenTheCardsRunOutAfterSageEveryoneGetsHalf() {
        QCOMPARE(scoresOf(finishedWith("A2 B2 C2 K1", "A1 C1 H1 L1 F2", {.first = Seat::First})),
                 (Scores{24, 78, -102}));
    }

    void divingAndEscapeAddAKanEach() {
        Round round = finishedWith("A1 C1 H1 K1 B1 B2 B3 B4", "L1 D1 E1 F1 G1 D3 D4 E3 E4 F3 F4 G3 G4 A3 A4");
        QCOMPARE(scoresOf(round), (Scores{9, -18, 9}));
        round.claims[Seat::First] = Claim::of(cardSet("B2 B3 B4 C3 D3 E3 F3"));
        QCOMPARE(scoresOf(round), (Scores{9 + 168, -18 - 84, 9 - 84}));
    }

    void aRareEndingIsAllThatIsPaid() {
        Round round = finishedWith("A1 C1 H1 K1 L1 B1 D1 E1 F1 G1 H2 I1", "J1");
        round.claims[Seat::Second] = Claim::of(cardSet("B2 B3 B4 C3 D3 E3 F3"));
        QCOMPARE(scoresOf(round), (Scores{288, -144, -144}));
    }

    void houseRulesHaveTheirWorkedScores() {
        const Calls shoubu{.stop = Action::Shoubu};
        QCOMPARE(scoresOf(finishedWith("F1 G1 J1", "K1", shoubu, {.boarDeerButterflies = true})),
                 (Scores{168, -84, -84}));
        const Round round = finishedWith("A2 B2 C2", "K1", shoubu, {.kan = 10, .stackMultipliers = true});
        const Multiplier stacked = Multiplier().next(cardSet("K1 A1"), round.rules);
        QVERIFY(stacked.carried.empty());
        QCOMPARE(scoresOf(round, stacked.factor), (Scores{1120, -560, -560}));
    }

    void everyCardIsAlwaysSomewhereAndPointsSumToNothing() {
        for (Seed seed = 1; seed <= 20; ++seed) {
            Chance chance(seed, 0);
            Random random(seed);
            Match match = Game::start({{"boar_deer_butterflies", "on"}}, chance);
            while (Game::prompt(match)) {
                const std::vector<Move> moves = Game::legalMoves(match);
                match = Game::apply(match, moves[random.below(moves.size())], chance).state;
                QVERIFY(holdsEveryCardOnce(match.round));
                const Scores points = Game::view(match, Seat::First).table.points.values;
                QCOMPARE(points[0] + points[1] + points[2], 0);
            }
        }
    }
};

MODORI_SUITE(HachiHachiRulesTest)

} // namespace modori::hachihachi

#include "hachihachi_rules_test.moc"
