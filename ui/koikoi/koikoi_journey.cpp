#include "ui/koikoi/koikoi_journey.h"

#include "ui/hanafuda/table_prizes.h"
#include "ui/koikoi/cheat_cast.h"
#include "ui/koikoi/tutor.h"
#include "ui/look/widgets.h"

namespace modori::ui {

Journey KoiKoiJourney::year() {
    Journey journey{.title = tr("A year of Koi-Koi"), .outfit = {TablePrizes::mat(), TablePrizes::back()}};
    const QList<Character> cast = Cast::regulars() + CheatCast::all();
    const auto add = [&](const QString& host, Options options, const QString& rule, const QString& about,
                         const std::optional<Prize>& prize = {}) {
        const Character& who = *std::ranges::find(cast, host, &Character::id);
        const auto month = static_cast<int>(journey.stages.size());
        if (month > 0) {
            options.insert(
                {{"players", "human," + host.toStdString()}, {"rounds", "3"}, {"month", std::to_string(month + 1)}});
        }
        journey.stages.append({translated(nameOf(static_cast<hanafuda::Month>(month))),
                               tr("%1 (%2)").arg(who.name, who.rank), rule, about, portraitOf(host), options, prize});
    };
    add("novice", Tutor::practiceRound(), tr("First lesson"), tr("One guided round, by the standard rules."));
    add("kaeru", {{"viewing", "off"}}, tr("No viewing yaku"),
        tr("The sake cup makes no yaku with the curtain or the moon."), TablePrizes::back("waves"));
    add("usagi", {{"big_brights", "on"}}, tr("Big brights"), tr("Five Brights are worth 15, and Three Brights 6."),
        TablePrizes::mat("cedar"));
    add("adept", {{"one_call", "on"}}, tr("One call"), tr("Each player may call koi-koi once a round."));
    add("tanuki", {{"cup_is_chaff", "off"}}, tr("Cup is not chaff"), tr("The sake cup does not count as chaff."),
        TablePrizes::mat("indigo"));
    add("shika", {{"rain_spoils_viewing", "on"}}, tr("Rainy season"),
        tr("Whoever holds the rain man has no viewing yaku."), TablePrizes::back("hemp"));
    add("inoshishi", {{"rules", "stakes"}}, tr("Stakes"),
        tr("Both start with 30, the loser pays, and your own calls raise the score."));
    add("kitsune", {{"monthly_cards", "on"}}, tr("Monthly cards"),
        tr("All four cards of the round's own month are a yaku of 4 points."), TablePrizes::mat("wine"));
    add("kame", {{"dealer_privilege", "6"}}, tr("Dealer's privilege"),
        tr("When both hands run out, the dealer wins 6."));
    add("tengu", {{"double_opponent_call", "off"}}, tr("Safer calls"),
        tr("A call of koi-koi does not double the other player's score."), TablePrizes::back("maple"));
    add("hoo", {{"double_seven", "off"}}, tr("7 is not doubled"), tr("Yaku worth 7 or more are not doubled."),
        TablePrizes::mat("slate"));
    add("master", {{"rules", "printed"}, {"rounds", "6"}}, tr("Lucky hands"),
        tr("Six rounds, with lucky hands and one call a round."), TablePrizes::back("gold"));
    return journey;
}

} // namespace modori::ui
