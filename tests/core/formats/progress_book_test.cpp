#include "core/formats/progress_book.h"
#include "tests/support/suite.h"

#include <QFile>

namespace modori::test {

class ProgressBookTest : public QObject {
    Q_OBJECT

    using Kind = PuzzleTicket::Kind;

    static constexpr Day monday = std::chrono::year(2026) / 12 / 28;
    static Day later(int days) { return monday + std::chrono::days(days); }

    static std::string sample() {
        QFile file(MODORI_SAMPLES "/progress-1/progress.jsonl");
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    }

private slots:
    void versionOneKeepsOpeningWhole() {
        const ProgressBook book(sample());
        QCOMPARE(book.damagedLines(), 0);
        QCOMPARE(book.firstUnfinished(Kind::Lesson, "hanoi").number, 1U);
        QCOMPARE(std::pair(book.ratingIn("2048").points, book.ratingIn("2048").streak), std::pair(836, 1));
        QVERIFY(book.tickOf(monday, "hanoi") == (DailyTick{monday, "hanoi", 45, true, monday}));
        QCOMPARE(std::pair(book.ticksOf(later(1)), book.dailyStreak(later(1))), std::pair(1, 2));
        QCOMPARE(book.ownPuzzles().at(0).terms.lastChance, 4U);
    }

    void versionTwoKeepsOpeningWholeAndAnOccasionCountsOnce() {
        QFile file(MODORI_SAMPLES "/progress-2/progress.jsonl");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const ProgressBook book(file.readAll().toStdString());
        const Keepsake first{"koikoi", "猪鹿蝶", 7, 2, "a.modori", 31, ~std::uint64_t{0}, monday};
        QVERIFY(book.damagedLines() == 0 && book.tickOf(monday, "hanoi"));
        QCOMPARE(book.keepsakes("koikoi", "猪鹿蝶").size(), 2U);
        QVERIFY(book.keepsakes("koikoi", "猪鹿蝶").front() == first);

        const std::string migrated = ProgressBook::extended(sample(), {first});
        QVERIFY(migrated.starts_with(R"({"format":"modori-progress","version":2})") &&
                migrated.find(sample()) != std::string::npos);
        QVERIFY(ProgressBook(migrated).keepsakes("koikoi", "猪鹿蝶") == std::vector{first});
    }

    void whateverIsWrittenIsReadBack() {
        const PuzzleEffort effort{{Kind::Rated, "a\"b", 5, ~std::uint64_t{0}}, 12, 2, std::nullopt, monday};
        const OwnPuzzle own{{Kind::Own, "x", 2, 7},
                            "code",
                            {.goal = 4, .deadline = 9, .solution = {"up"}, .answers = {"up"}},
                            later(3)};
        const DailyTick tick{later(-400), "y", -30, false, monday};
        const ProgressBook book(ProgressBook::extended({}, {effort, own, tick}));
        QVERIFY(book.effortAt(effort.ticket) == effort && book.ownPuzzles() == std::vector{own} &&
                book.tickOf(tick.of, "y") == tick);
    }

    void damageToAnyByteLosesAtMostItsLinesAndNoneIsDropped() {
        const std::string whole = sample();
        const DailyTick tick{later(5), "life", 1, false, later(5)};
        for (std::size_t at = 0; at < whole.size(); at += 3) {
            std::string damaged = whole;
            damaged[at] = '\x01';
            const std::string file = ProgressBook::extended(damaged, {tick});
            const ProgressBook book(file);
            QVERIFY(file.find(damaged) != std::string::npos && book.damagedLines() == 1 &&
                    book.tickOf(later(5), "life") == tick);
            QVERIFY(book.tickOf(monday, "hanoi") || book.firstUnfinished(Kind::Lesson, "hanoi").number == 1);
        }
    }

    void aNewerFileIsRefused() {
        QVERIFY_THROWS_EXCEPTION(Error, ProgressBook(R"({"format":"modori-progress","version":3})"));
    }

    void theRatingChoosesTheLevelAndAPuzzleCountsOnce() {
        ProgressBook book;
        const auto finishNext = [&book](int stars) {
            const PuzzleEffort effort{book.firstUnfinished(Kind::Rated, "g", book.ratingIn("g").level()), 1, 0, stars,
                                      monday};
            book.enter(effort);
            book.enter(effort);
        };
        for (int solved = 0; solved < 4; ++solved) {
            QCOMPARE(book.ratingIn("g").level(), 1);
            finishNext(3);
        }
        QCOMPARE(std::tuple(book.ratingIn("g").level(), book.ratingIn("g").streak), std::tuple(2, 4));
        finishNext(0);
        QCOMPARE(std::tuple(book.ratingIn("g").level(), book.ratingIn("g").streak, book.ratingIn("g").solved),
                 std::tuple(1, 0, 4));
    }

    void aPastDayGetsItsTickButMendsNoStreak() {
        ProgressBook book;
        for (const auto& [of, on] : {std::pair(0, 0), {2, 2}, {1, 2}, {3, 3}}) {
            book.enter(DailyTick{later(of), "g", 1, false, later(on)});
        }
        QCOMPARE(std::tuple(book.ticksOf(later(1)), book.dailyStreak(later(3)), book.dailyStreak(later(4)),
                            book.dailyStreak(later(5))),
                 std::tuple(1, 2, 2, 0));
    }

    void aTurningPointComesBackUntilItIsSolvedWithEveryStar() {
        ProgressBook book;
        const OwnPuzzle own{{Kind::Own, "g", 2, 7}, "code", {}, monday};
        book.enter(own);
        QVERIFY(book.dueDayOf(own) == later(1));
        book.enter(PuzzleEffort{own.ticket, 5, 0, 2, later(1)});
        QVERIFY(book.dueDayOf(own) == later(4));
        book.enter(PuzzleEffort{own.ticket, 1, 0, 3, later(4)});
        QVERIFY(!book.dueDayOf(own));
    }
};

MODORI_SUITE(ProgressBookTest)

} // namespace modori::test

#include "progress_book_test.moc"
