#include "ui/koikoi/koikoi_options.h"

#include "core/koikoi/cheat.h"
#include "ui/hanafuda/table_options.h"
#include "ui/koikoi/cheat_cast.h"
#include "ui/look/widgets.h"

namespace modori::ui {

QList<OptionField> KoiKoiOptions::fields() {
    OptionField rounds{
        .label = tr("Rounds"), .help = tr("Usually 12 in Standard and 8 in Stakes."), .choices = {{tr("Usual"), {}}}};
    for (const int count : {1, 3, 6, 12}) {
        rounds.choices.append({QString::number(count), {{"rounds", std::to_string(count)}}});
    }
    OptionField opponent{.label = tr("Opponent"), .initial = 3};
    for (const Character& who : Cast::regulars() + CheatCast::all()) {
        opponent.choices << TableOptions::opponent(who, "human," + who.id.toStdString());
    }
    opponent.choices << TableOptions::opponent({"person",
                                                tr("Friend here"),
                                                {},
                                                tr("A friend at this screen. A curtain falls between turns.")},
                                               "human,human")
                     << TableOptions::remoteFriend("human,remote");
    const OptionField preset{
        .label = tr("Rules"),
        .help =
            tr("Standard: the winner of a round adds its score, doubled from 7 points and after the opponent's call. "
               "Stakes: both start with 30 and the loser pays; yaku stack, and your own calls raise the score. "
               "Printed: Standard with lucky hands and one call a round, as most printed rules have it."),
        .choices = {{tr("Standard"), {{"rules", "standard"}}},
                    {tr("Stakes"), {{"rules", "stakes"}}},
                    {tr("Printed"), {{"rules", "printed"}}}},
    };
    return QList{opponent} + TableOptions::names(2) + QList{preset, rounds} + houseRules();
}

QList<OptionField> KoiKoiOptions::houseRules() {
    // A rule that the presets agree on needs only On and Off.
    const auto toggle = [](const char* key, bool usuallyOn, const QString& label, const QString& help) {
        return OptionField{.label = label,
                           .help = help,
                           .choices = {{tr("On"), usuallyOn ? Options() : Options{{key, "on"}}},
                                       {tr("Off"), usuallyOn ? Options{{key, "off"}} : Options()}},
                           .initial = usuallyOn ? 0 : 1};
    };
    const auto byPreset = [](const char* key, const QString& label, const QString& help) {
        return OptionField{.label = label,
                           .help = help,
                           .choices = {{tr("Usual"), {}}, {tr("On"), {{key, "on"}}}, {tr("Off"), {{key, "off"}}}}};
    };
    QList rules{
        toggle("viewing", true, tr("Viewing yaku"),
               tr("The sake cup with the curtain, or with the moon, is a yaku. Without them a round is seldom won in "
                  "one turn.")),
        toggle("rain_spoils_viewing", false, tr("Rain spoils viewing"),
               tr("Whoever holds the rain man has no viewing yaku.")),
        toggle("cup_is_chaff", true, tr("The cup is also chaff"),
               tr("The sake cup counts towards Chaff as well as Animals.")),
        byPreset("double_seven", tr("Double from 7 points"),
                 tr("Yaku worth 7 or more score twice over. Usually off in Stakes.")),
        byPreset("double_opponent_call", tr("Double after the opponent's call"),
                 tr("Stopping after the other player has called koi-koi scores twice over. Usually off in Stakes.")),
        byPreset("one_call", tr("One call a round"),
                 tr("Each player may call koi-koi once. Their next yaku stops the round. Usually on in Printed.")),
        OptionField{.label = tr("Dealer's privilege"),
                    .help = tr("What the dealer wins when both hands run out. With 0, the deal passes instead. "
                               "Usually 0 in Standard and 1 in Stakes."),
                    .choices = {{tr("Usual"), {}},
                                {"0", {{"dealer_privilege", "0"}}},
                                {"1", {{"dealer_privilege", "1"}}},
                                {"6", {{"dealer_privilege", "6"}}}}},
        byPreset("lucky_hands", tr("Lucky hands"),
                 tr("Four of a month, or four pairs, in the dealt hand wins 6 at once. If both players have one, the "
                    "cards are dealt again. Usually on in Printed.")),
        toggle("monthly_cards", false, tr("Monthly cards"),
               tr("All four cards of the round's own month are a yaku of 4 points.")),
        toggle("big_brights", false, tr("Big brights"), tr("Five Brights are worth 15, and Three Brights 6.")),
    };
    rules.first().section = tr("House rules");
    return rules;
}

} // namespace modori::ui
