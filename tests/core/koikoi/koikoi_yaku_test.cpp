#include "tests/core/koikoi/koikoi_fixtures.h"
#include "tests/support/suite.h"

namespace modori::koikoi {

class KoikoiYakuTest : public QObject {
    Q_OBJECT

private slots:
    void theDeckHasItsKinds() {
        QCOMPARE(cards::brights, setOf("A1 C1 H1 K1 L1"));
        QCOMPARE(cards::animals, setOf("B1 D1 E1 F1 G1 H2 I1 J1 K2"));
        QCOMPARE(cards::ribbons, setOf("A2 B2 C2 D2 E2 F2 G2 I2 J2 K3"));
        QCOMPARE(cards::chaff.size(), 24);
        for (const Card card : CardSet::all()) {
            QVERIFY(cardsOf(kindOf(card)).contains(card));
            QCOMPARE(parseCard(idOf(card)), card);
        }
        for (const char* id : {"", "A", "A0", "A5", "M1", "@1", "A11"}) {
            QVERIFY2(!parseCard(id), id);
        }
    }

    void cardsHaveNames() {
        QCOMPARE(nameOf(cards::crane).text(), "January, crane");
        QCOMPARE(nameOf(cardOf(Month::January, 2)).text(), "January, poem ribbon");
        QCOMPARE(nameOf(cardOf(Month::January, 3)).text(), "January, chaff");
        QCOMPARE(nameOf(cardOf(Month::October, 2)).text(), "October, blue ribbon");
        QCOMPARE(nameOf(cardOf(Month::November, 3)).text(), "November, plain ribbon");
        QCOMPARE(plantOf(Month::December).text(), "paulownia");
    }

    void standardYaku_data() {
        QTest::addColumn<QString>("yaku");
        const auto row = [](const char* pile, const char* yaku) { QTest::newRow(pile) << yaku; };
        row("A1 C1 H1 K1 L1", "Five Brights 10");
        row("A1 C1 H1 L1", "Four Brights 8");
        row("A1 C1 H1 K1", "Rainy Four Brights 7");
        row("A1 C1 H1", "Three Brights 5");
        row("A1 C1 K1", "");
        row("C1 H1 I1", "Blossom Viewing 5; Moon Viewing 5");
        row("F1 G1 J1", "Boar, Deer, Butterflies 5");
        row("F1 G1 J1 B1 D1", "Boar, Deer, Butterflies 7");
        row("B1 D1 E1 F1", "");
        row("B1 D1 E1 F1 G1 H2", "Animals 2");
        row("A2 B2 C2 D2 E2", "Poem Ribbons 7");
        row("F2 I2 J2", "Blue Ribbons 5");
        row("A2 B2 C2 F2 I2 J2 K3", "Both Ribbon Sets 11");
        row("A2 B2 D2 E2 F2", "Ribbons 1");
        row("A3 A4 B3 B4 C3 C4 D3 D4 E3", "");
        row("A3 A4 B3 B4 C3 C4 D3 D4 E3 I1 B1 D1 E1 F1", "Animals 1; Chaff 1");
    }

    void standardYaku() {
        QFETCH(QString, yaku);
        const CardSet pile = setOf(QTest::currentDataTag());
        QStringList found;
        int total = 0;
        for (const Yaku& made : yakuOf(pile, {}, false)) {
            found << QString::fromStdString(Message("%1 %2", nameOf(made.kind), made.points).text());
            total += made.points;
            QVERIFY(pile.containsAll(made.cards));
        }
        QCOMPARE(found.join("; "), yaku);
        QCOMPARE(yakuTotal(pile, {}, false), total);
    }

    void doublingsAreItemised() {
        using enum Adjustment::Reason;
        const CardSet six = setOf("A2 B2 C2 D2");
        const CardSet seven = setOf("A1 C1 H1 K1");
        QCOMPARE(payout({Ending::Stopped, six, 2, 0}, {}), 6);
        QCOMPARE(payout({Ending::Stopped, six, 0, 3}, {}), 12);
        QCOMPARE(payout({Ending::Stopped, seven, 0, 0}, {}), 14);
        const RoundResult result = itemised({Ending::Stopped, seven, 1, 1}, {}, Seat::First, Seat::Second);
        QCOMPARE(result.points, 28);
        QCOMPARE(result.yaku, (std::vector<Yaku>{{YakuKind::RainyFourBrights, 7, seven}}));
        QCOMPARE(result.adjustments, (std::vector<Adjustment>{{BigTotal, 2}, {OpponentCalled, 2}}));
    }
};

MODORI_SUITE(KoikoiYakuTest)

} // namespace modori::koikoi

#include "koikoi_yaku_test.moc"
