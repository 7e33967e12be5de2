#include "core/hanaawase/game.h"
#include "core/hanafuda/internal/reasons.h"
#include "core/timeline/text.h"
#include "tests/support/cards.h"
#include "tests/support/suite.h"

namespace modori::hanafuda {

/// With the yaku of Hana-awase.
class HanafudaReasonsTest : public QObject {
    Q_OBJECT

    struct Case {
        const char* hand = "";
        const char* field = "";
        const char* own = "";
        const char* theirs = "";
        bool scoresCards = false;
        CardReasons::PlayOut playOut = [](Card, Seed) { return RoundEnding(); };
    };

    /// For the first card of the hand against the second, with its marks.
    static QString reasonIn(const Case& given, bool asHint = false) {
        const auto ids = modori::text::words(given.hand);
        const hanaawase::View view{.table = {.players = {"human", "novice"},
                                             .hand = test::cardSet(given.hand),
                                             .handSizes = {{5, 5}},
                                             .captured = {{test::cardSet(given.own), test::cardSet(given.theirs)}},
                                             .field = test::cardSet(given.field)}};
        const hanaawase::Move better{.card = test::card(ids[0])};
        const hanaawase::Move worse{.card = test::card(ids[1])};
        const CardReasons reasons(
            view.table, [&view](Seat seat) { return progressOf(view, seat); }, given.playOut, given.scoresCards);
        const auto [text, marks] = reasons.of(Advice<hanaawase::Move>{better, {{better, 3}, {worse, 1.5}}},
                                              asHint ? std::nullopt : std::optional(worse.card));
        QString all = QString::fromStdString(text.text());
        for (const Card card : marks.cards) {
            all += ' ' + QString::fromStdString(idOf(card));
        }
        return all;
    }

private slots:
    void yakuComeFirst() {
        QCOMPARE(reasonIn({"H3 E3", "H1 E4", "I1"}),
                 "Matching the pampas grass chaff makes Moon Viewing at once. Matching the iris chaff does not. H1 I1");
        QCOMPARE(reasonIn({"G3 E3", "G1 E4", "J1"}), "Matching the bush clover chaff leaves you one card from Boar, "
                                                     "Deer, Butterflies. Matching the iris chaff does not. G1 J1");
        QCOMPARE(reasonIn({"E3 H1", "D4", "", "I1"}),
                 "Laying down the moon leaves the moon open to an opponent, for whom it makes Moon Viewing. H1 I1");
        QCOMPARE(reasonIn({"G3 E3", "G1 E4", "", "J1"}), "Matching the iris chaff leaves the boar open to an opponent, "
                                                         "who is then one card from Boar, Deer, Butterflies. G1 J1");
    }

    void aCardThatNobodyElseCanTakeIsNotOpen() {
        QCOMPARE(reasonIn({"E3 H1 H2", "D4", "H3 H4", "I1"}),
                 "Laying down the moon brings 1.5 points less in this round, over many imagined deals.");
    }

    void thenTheCardsThemselves() {
        QCOMPARE(reasonIn({"E3 G3", "E2"}),
                 "Matching the iris chaff takes the iris ribbon. Laying down the bush clover chaff leaves it on the "
                 "field, and brings 1.5 points less in this round. E2");
        QCOMPARE(reasonIn({"G3 E3", "G4 E4", "", "E1 E2"}),
                 "Matching the iris chaff could have waited: every other card of May is in sight. One of July may be "
                 "in another hand. G3 G4");
        QCOMPARE(reasonIn({"E3 G3", "E1 G4", "", "", true}),
                 "Matching the iris chaff takes 11 card points. Matching the bush clover chaff takes 2. E1 E3");
        QCOMPARE(reasonIn({"E3 K1", "G4"}),
                 "Laying down the rain man leaves the rain man on the field. Unseen cards that could take it: 3. K1");
    }

    void andThenHowTheImaginedDealsEnd() {
        const auto inQuarterAfter = [](const char* id, std::vector<Message> RoundEnding::* side) {
            return [id, side](Card card, Seed deal) {
                RoundEnding ending;
                (ending.*side).resize(card == test::card(id) && deal % 4 == 0 ? 1 : 0, Message::verbatim("Spring"));
                return ending;
            };
        };
        QCOMPARE(
            reasonIn({"E3 G3", "F4", "", "", false, inQuarterAfter("E3", &RoundEnding::own)}),
            "Laying down the iris chaff brings you the yaku Spring in 25 of 100 imagined deals. Laying down the bush "
            "clover chaff does in 0.");
        QCOMPARE(reasonIn({"E3 G3", "F4", "", "", false, inQuarterAfter("G3", &RoundEnding::others)}),
                 "Laying down the bush clover chaff lets an opponent make Spring in 25 of 100 imagined deals. Laying "
                 "down the iris chaff does in 0.");
    }

    void aHintGivesItsPurposeOrIsSetAgainstTheNextBest() {
        QCOMPARE(reasonIn({"H3 E3", "H1 E4", "", "I1 C1"}, true).section(" for ", 0, 0),
                 "Match the pampas grass chaff: it takes the moon, which an opponent wants");
        QVERIFY(reasonIn({"E3 K1", "G4"}, true).startsWith("Lay down the iris chaff. Laying down the rain man leaves"));
    }
};

MODORI_SUITE(HanafudaReasonsTest)

} // namespace modori::hanafuda

#include "hanafuda_reasons_test.moc"
