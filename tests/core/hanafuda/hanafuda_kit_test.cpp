#include "core/hanafuda/capture.h"
#include "core/hanafuda/deal.h"
#include "core/hanafuda/internal/search.h"
#include "core/hanafuda/terms.h"
#include "tests/support/cards.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

namespace modori::hanafuda {

using test::card;
using test::cardSet;

class HanafudaKitTest : public QObject {
    Q_OBJECT

private slots:
    void jokersAreCardsOfNoMonth() {
        const Card joker = parseCardAmong(cards::jokers, "m3").value();
        QCOMPARE(idOf(joker), "M3");
        QCOMPARE(nameOf(joker).text(), "triple joker");
        QVERIFY((CardSet::all() | cards::jokers).matching(joker).empty());
        QVERIFY(!parseCard("M1") && !parseCardAmong(cards::jokers, "M4") && !parseCardAmong(cards::jokers, "A1"));
    }

    void aDealGivesEveryCardOnePlace() {
        for (const auto [count, hand, field] : {std::array{2, 10, 8}, {3, 7, 6}, {4, 5, 8}}) {
            const Seats seats(count);
            std::set<Seat> dealers;
            for (Seed seed = 0; seed < 300; ++seed) {
                Chance chance(seed, 0);
                const Seat dealer = *dealers.insert(drawDealer(seats, chance)).first;
                Deal deal = Deal::shuffled(seats, dealer, chance);
                QVERIFY(deal.field.size() == field && !hasWholeMonth(deal.field));
                QCOMPARE(deal.stock.size(), count * hand);
                CardSet all = deal.field;
                for (const Seat seat : seats) {
                    QCOMPARE(deal.hands[seat].size(), hand);
                    all = all | deal.hands[seat];
                }
                while (deal.stock.size() > 0) {
                    all.insert(deal.stock.draw());
                }
                QCOMPARE(all, CardSet::all());
            }
            QCOMPARE(std::ssize(dealers), count);
        }
    }

    void theStockIsTurnedOnlyOnceTheChoiceIsMade() {
        CardSet field = cardSet("A3 A4 B2 B3 B4");
        CardSet captured;
        std::optional<Pending> pending;
        int turned = 0;
        const auto draw = [&turned] {
            ++turned;
            return card("B1");
        };
        Capturing turn(field, captured, pending);
        QCOMPARE(turn.play(card("A1"), draw)[0].value().fate, Landing::Fate::Waits);
        QCOMPARE(turned, 0);
        QCOMPARE(turn.take(card("A4"), draw)[1].value().taken, cardSet("B2 B3 B4"));
        QVERIFY(!pending && field == cardSet("A3") && captured == cardSet("A1 A4 B1 B2 B3 B4"));
    }

    void theNextRoundIsAskedOfThePersonAfterItsDealer() {
        const Terms terms{{"adept", "human", "novice", "human"}};
        QCOMPARE(terms.askedBefore(Seat{1}), Seat{1});
        QCOMPARE(terms.askedBefore(Seat{2}), Seat{3});
        QCOMPARE((Terms{{"human", "adept", "adept"}}.askedBefore(Seat{1})), Seat{0});
        QCOMPARE((Terms{{"adept", "adept"}}.askedBefore(Seat{1})), Seat{1});
    }

    // The deals differ by a thousand times as much as the moves do.
    void theSearchSeesThroughLuckThatAllMovesShare() const {
        struct Trial {
            int move = 0;
            int deals = 0;
            double sum = 0;
            [[nodiscard]] Prospect prospect() const { return {sum / deals, sum / deals}; }
        };
        std::vector<Candidate<Trial>> all{{{2}}, {{0}}, {{4}}, {{1}}, {{3}}};
        Random random(1);
        const auto imagine = [&random] { return static_cast<int>(random.below(1000)); };
        rankInImaginedDeals(std::span(all), 300, {}, imagine, [](Trial& trial, int luck) {
            trial.sum += luck + trial.move;
            ++trial.deals;
        });
        for (int move = 4; const Candidate<Trial>& candidate : all) {
            QCOMPARE(candidate.trial.move, move);
            QVERIFY(std::abs(all[0].prospect.points - candidate.prospect.points - (4 - move--)) < 1e-6);
        }
        QVERIFY(all.front().trial.deals > 2 * all.back().trial.deals);
        QCOMPARE(bestInImaginedDeals(std::vector{1, 3, 2}, 1, 5, {}, imagine, std::plus()), 3);
    }
};

MODORI_SUITE(HanafudaKitTest)

} // namespace modori::hanafuda

#include "hanafuda_kit_test.moc"
