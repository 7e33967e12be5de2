#include "core/hanafuda/deal.h"
#include "core/koikoi/game.h"
#include "tests/support/suite.h"
#include "ui/hanafuda/table/arrangement.h"
#include "ui/hanafuda/table/choreography.h"
#include "ui/hanafuda/table/table_preferences.h"
#include "ui/preferences/settings.h"

namespace modori::ui {

class TableLayoutTest : public QObject {
    Q_OBJECT

    /// The board in an 800x600 window, beside the side panel and below the guide.
    static constexpr QRectF smallest{0, 0, 568, 420};

    static std::unique_ptr<TableLayout> layoutOfThisRow(const QRectF& area, hanafuda::Seats seats = {}) {
        settings().setValue("koikoi/layout", QTest::currentDataTag());
        return TablePreferences::makeLayout(area, {seats});
    }

    static void addLayoutRows() {
        QTest::addColumn<bool>("unused");
        for (const char* name : {"tidy", "scattered", "tilted"}) {
            QTest::newRow(name) << true;
        }
    }

    static double shareCovered(const Pose& card, const Pose& other) {
        const QRectF whole = card.outline().boundingRect();
        const QRectF both = card.outline().intersected(other.outline()).boundingRect();
        return both.width() * both.height() / (whole.width() * whole.height());
    }

private slots:
    void theFullestFieldFitsTheSmallestWindow_data() { addLayoutRows(); }

    void theFullestFieldFitsTheSmallestWindow() {
        const auto layout = layoutOfThisRow(smallest);
        for (const std::size_t cards : {14, 17}) {
            std::vector<Pose> laid{layout->inStock(0)};
            for (std::size_t slot = 0; slot < cards; ++slot) {
                const Pose pose = layout->onField(slot, cards);
                QVERIFY(smallest.contains(pose.outline().boundingRect()));
                QVERIFY(layout->field().containsPoint(pose.centre(), Qt::OddEvenFill));
                QVERIFY(pose.width() >= 34);
                for (const Pose& other : laid) {
                    QVERIFY(shareCovered(pose, other) < 0.2);
                }
                laid.push_back(pose);
            }
        }
    }

    void aPileOfThirtyFitsTheSmallestWindow_data() { addLayoutRows(); }

    void aPileOfThirtyFitsTheSmallestWindow() {
        const auto layout = layoutOfThisRow(smallest);
        for (const PileCounts& counts : {PileCounts{3, 6, 6, 15}, PileCounts{0, 3, 3, 24}, PileCounts{5, 9, 10, 6}}) {
            for (const Side side : {Side::Near, Side::Far}) {
                double lastX = layout->namePlate(side).right();
                for (const koikoi::Kind kind : koikoi::allKinds) {
                    for (int index = 0; index < counts[static_cast<std::size_t>(kind)]; ++index) {
                        const Pose pose = layout->inPile(side, kind, index, counts);
                        QVERIFY(layout->mat().containsPoint(pose.corners[1], Qt::OddEvenFill));
                        QVERIFY2(pose.centre().x() - std::exchange(lastX, pose.centre().x()) >= 4,
                                 "a strip of each card shows");
                    }
                }
            }
        }
    }

    void everySeatStaysReadableInTheSmallestWindow_data() { addLayoutRows(); }
    void everySeatStaysReadableInTheSmallestWindow() {
        for (const std::size_t count : {2, 3, 4}) {
            const hanafuda::Seats seats(count);
            const auto layout = layoutOfThisRow(smallest, seats);
            const int hand = hanafuda::handSizeFor(seats);
            for (int index = 0; index < hand; ++index) {
                const Pose pose = layout->inHand(Side::Near, index, hand);
                QVERIFY(pose.width() >= 46 && pose.corners[0].x() >= 0 && pose.corners[1].x() <= smallest.right());
            }
            QVERIFY(layout->onField(0, 8).width() >= 35);

            // Half as much again as an equal share of the cards.
            const PileCounts counts = count == 4 ? PileCounts{2, 3, 4, 9} : PileCounts{3, 4, 5, 12};
            std::vector<std::pair<Seat, Pose>> laid;
            for (const Seat seat : seats) {
                const auto side = static_cast<Side>(seat);
                for (const hanafuda::Kind kind : hanafuda::allKinds) {
                    for (int index = 0; index < counts[static_cast<std::size_t>(kind)]; ++index) {
                        laid.emplace_back(seat, layout->inPile(side, kind, index, counts));
                    }
                }
                QVERIFY(smallest.contains(layout->namePlate(side)) && layout->namePlate(side).height() >= 15);
            }
            for (auto one = laid.begin(); one != laid.end(); ++one) {
                QVERIFY(one->second.width() >= 20 &&
                        !layout->field().containsPoint(one->second.centre(), Qt::OddEvenFill));
                for (auto other = one + 1; other != laid.end(); ++other) {
                    QVERIFY(one->first == other->first
                                ? QLineF(one->second.centre(), other->second.centre()).length() >= 5
                                : !one->second.outline().intersects(other->second.outline()));
                }
            }
        }
    }

    void everyDanceEndsAtRestAndKeepsAllTheCards_data() { addLayoutRows(); }

    void everyDanceEndsAtRestAndKeepsAllTheCards() {
        const auto layout = layoutOfThisRow({0, 0, 1200, 700});
        const Flair flair = Flair::of(MotionStyle::Lively);
        Chance chance(7, 0);
        koikoi::Match match = koikoi::Game::start({{"rounds", "6"}}, chance);
        Arrangement before = arrange(koikoi::Game::view(match, Seat::First).tableView(), *layout, {});
        while (!match.over()) {
            const auto moves = koikoi::Game::legalMoves(match);
            auto [next, events] = match.after(moves[chance.below(moves.size())], chance);
            match = std::move(next);
            const Arrangement after = arrange(koikoi::Game::view(match, Seat::First).tableView(), *layout, {});
            const Choreography dance = events.dealt
                                           ? Choreography::deal(after, *layout, flair)
                                           : Choreography::turn(before, after, events.movement(),
                                                                Standpoint().sideOf(events.mover), *layout, flair);
            QCOMPARE(dance.sprites(0.5).size(), std::size_t{koikoi::cardCount});
            QVERIFY(events.landings.empty() || dance.length() >= Milliseconds(300));
            for (const Sprite& sprite : dance.sprites(1)) {
                QVERIFY(sprite.card ? sprite.pose == after.faces.at(*sprite.card) : sprite.pose.faceUp == 0);
            }
            // Nothing is face up at the start that the player had not already seen.
            for (const Sprite& sprite : dance.sprites(0)) {
                QVERIFY(sprite.pose.faceUp == 0 || before.faces.contains(sprite.card.value()));
            }
            before = after;
        }
    }
};

MODORI_SUITE(TableLayoutTest)

} // namespace modori::ui

#include "table_layout_test.moc"
