#include "core/timeline/chance.h"
#include "core/timeline/message.h"
#include "tests/support/suite.h"

namespace modori::test {

class ChanceTest : public QObject {
    Q_OBJECT

    /// What SplitMix64 gives for the seed 1234567.
    static constexpr std::array<std::uint64_t, 5> splitMix{
        6457827717110365317U, 3203168211198807973U, 9817491932198370423U, 4593380528125082431U, 16408922859458223821U};

private slots:
    void theGeneratorIsSplitMix64() {
        QCOMPARE(Random(0).next(), 0xE220A8397B1DCDAFU);
        Random random(1234567);
        for (std::size_t ordinal = 0; ordinal < splitMix.size(); ++ordinal) {
            QCOMPARE(random.next(), splitMix[ordinal]);
            QCOMPARE(Random(1234567, ordinal).next(), splitMix[ordinal]);
        }
    }

    void aDrawIsTheNumberScaledToItsBound() {
        Random random(1234567);
        for (const Draw expected : {35U, 17U, 53U, 24U, 88U}) {
            QCOMPARE(random.below(100), expected);
        }
        QCOMPARE(Random(1234567).below(std::size_t{1} << 32U), splitMix[0] >> 32U);
        QCOMPARE(Random(1234567).below(1), 0U);
    }

    // The draws below 5, 4, 3 and 2 are 1, 0, 1 and 0.
    void theShuffleIsFisherYatesFromTheFront() {
        std::string letters = "abcde";
        Chance chance(1234567, 0);
        shuffleFront(std::span<char>(letters), letters.size(), chance);
        QCOMPARE(letters, "badce");
        QCOMPARE(chance.draws().size(), 4U);
    }

    void aRecordIsReplayedOnlyWhereItFits() {
        const std::array<Draw, 2> record{3, 7};
        Chance chance = Chance::replaying(record);
        QCOMPARE(chance.below(4), 3U);
        QVERIFY_THROWS_EXCEPTION(Error, chance.requireSpent());
        QVERIFY_THROWS_EXCEPTION(Error, chance.below(7));
        QCOMPARE(chance.below(8), 7U);
        QVERIFY_THROWS_NO_EXCEPTION(chance.requireSpent());
        QVERIFY_THROWS_EXCEPTION(Error, chance.below(8));
    }
};

MODORI_SUITE(ChanceTest)

} // namespace modori::test

#include "chance_test.moc"
