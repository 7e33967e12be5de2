#include "ui/koikoi/module.h"

#include "ui/hanafuda/family.h"
#include "ui/hanafuda/table_options.h"
#include "ui/koikoi/koikoi_board.h"
#include "ui/koikoi/koikoi_guide.h"
#include "ui/koikoi/koikoi_journey.h"
#include "ui/koikoi/koikoi_options.h"
#include "ui/koikoi/tutor.h"

namespace modori::ui {
namespace {

DailyChallenge koikoiDaily() {
    const auto markOf = [](const Session& game) {
        const auto [lead, verdict] = game.standing().value();
        return game.hasEnded() ? std::optional(DailyChallenge::Mark{lead, verdict == Standing::Verdict::Won})
                               : std::nullopt;
    };
    const auto inWords = [](std::int64_t lead) {
        const QString margin =
            (lead > 0 ? KoiKoiBoard::tr("won by %1") : KoiKoiBoard::tr("lost by %1")).arg(std::abs(lead));
        return lead == 0 ? KoiKoiBoard::tr("a draw") : margin;
    };
    return {.options = {{"players", "human,master"}, {"rounds", "3"}},
            .goal = KoiKoiBoard::tr("Beat Tsuru, a master, over three rounds."),
            .markOf = markOf,
            .inWords = inWords};
}

} // namespace

GameModule koikoiModule() {
    return {
        .id = koikoi::Game::id,
        .title = KoiKoiBoard::tr("Koi-Koi"),
        .japaneseTitle = QStringLiteral("こいこい"),
        .tagline = KoiKoiBoard::tr("Match flower cards by their month."),
        .family = hanafudaFamily(),
        .introduction =
            KoiKoiBoard::tr("Drag a card onto one of the same month to take both, or onto the field. "
                            "Collect a scoring set, a yaku; then stop, or call koi-koi and play on for more."),
        .help = koikoiHelp(),
        .moveSound = Sound::Card,
        .gaugeName = KoiKoiBoard::tr("Lead"),
        .chapterOf =
            [](const std::any& view) {
                return TableOptions::chapterOf(std::any_cast<const koikoi::View&>(view).tableView());
            },
        .secretName = KoiKoiBoard::tr("A trick"),
        .options = KoiKoiOptions::fields() << rewindsField(),
        .firstOptions = Tutor::practiceRound(),
        .hostOptions = {{"players", "human,remote"}},
        .daily = koikoiDaily(),
        .puzzles = koikoiCourse(),
        .journey = KoiKoiJourney::year(),
        .album = [] { return YakuGuide::collectablesOf(KoiKoiGuide({.monthlyCards = 4}).content()); },
        .foresight = KoiKoiBoard::tr("The card on the stock is the one that comes next."),
        .showcaseOptions = {{"players", "human,novice"}},
        .showcaseSteps = 6,
        .createBoard = [] { return new KoiKoiBoard; },
    };
}

} // namespace modori::ui
