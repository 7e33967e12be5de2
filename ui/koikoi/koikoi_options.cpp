#include "ui/koikoi/koikoi_options.h"

#include "core/koikoi/cheat.h"
#include "ui/look/widgets.h"

namespace modori::ui {

QList<OptionField> KoiKoiOptions::fields() {
    OptionField rounds{
        .label = tr("Rounds"), .help = tr("Usually 12 in Standard and 8 in Stakes."), .choices = {{tr("Usual"), {}}}};
    for (const int count : {1, 3, 6, 12}) {
        rounds.choices.append({QString::number(count), {{"rounds", std::to_string(count)}}});
    }
    OptionField opponent{
        .label = tr("Opponent"),
        .help = tr("Only those marked as cheats ever see a hidden card."),
        .choices = {{tr("Novice"), {{"players", "human,novice"}}, tr("Takes what it sees, and always stops.")},
                    {tr("Adept"), {{"players", "human,adept"}}, tr("Imagines the unseen cards, and thinks ahead.")},
                    {tr("Master"),
                     {{"players", "human,master"}},
                     tr("Reads your plays, builds yaku, and minds the score.")},
                    {tr("A friend at this screen"), {{"players", "human,human"}}, tr("A curtain falls between turns.")},
                    {tr("A friend over the network"),
                     {{"players", "human,remote"}},
                     tr("You host, and are given an address and a code to pass on.")}},
        .initial = 1,
    };
    for (const koikoi::Cheat& cheat : koikoi::allCheats()) {
        opponent.choices.append(
            {tr("%1, a cheat").arg(translated(cheat.title)),
             {{"players", "human," + std::string(cheat.name)}},
             tr("%1 Watch the face, and call “Ikasama!” on your next turn: right wins you the round "
                "for 6 points, and wrong costs 3.")
                 .arg(translated(cheat.reputation))});
    }
    const OptionField preset{
        .label = tr("Rules"),
        .help =
            tr("Standard: the winner of a round adds its score, doubled from 7 points and after the opponent's call. "
               "Stakes: both start with 30 and the loser pays; yaku stack, and your own calls raise the score."),
        .choices = {{tr("Standard"), {{"rules", "standard"}}}, {tr("Stakes"), {{"rules", "stakes"}}}},
    };
    return QList{opponent, preset, rounds} + houseRules();
}

QList<OptionField> KoiKoiOptions::houseRules() {
    // A rule that both presets agree on needs only On and Off.
    const auto toggle = [](const char* key, bool usuallyOn, const QString& label, const QString& help) {
        return OptionField{.label = label,
                           .help = help,
                           .choices = {{tr("On"), usuallyOn ? Options() : Options{{key, "on"}}},
                                       {tr("Off"), usuallyOn ? Options{{key, "off"}} : Options()}},
                           .initial = usuallyOn ? 0 : 1};
    };
    const auto doubling = [](const char* key, const QString& label, const QString& help) {
        return OptionField{.label = label,
                           .help = help + ' ' + tr("Usually on in Standard and off in Stakes."),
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
        doubling("double_seven", tr("Double from 7 points"), tr("Yaku worth 7 or more score twice over.")),
        doubling("double_opponent_call", tr("Double after the opponent's call"),
                 tr("Stopping after the other player has called koi-koi scores twice over.")),
        toggle("one_call", false, tr("One call a round"),
               tr("Each player may call koi-koi once. Their next yaku stops the round.")),
        OptionField{.label = tr("Dealer's privilege"),
                    .help = tr("What the dealer wins when both hands run out. With 0, the deal passes instead. "
                               "Usually 0 in Standard and 1 in Stakes."),
                    .choices = {{tr("Usual"), {}},
                                {"0", {{"dealer_privilege", "0"}}},
                                {"1", {{"dealer_privilege", "1"}}},
                                {"6", {{"dealer_privilege", "6"}}}}},
        toggle("lucky_hands", false, tr("Lucky hands"),
               tr("Four of a month, or four pairs, in the dealt hand wins 6 at once. If both players have one, the "
                  "cards are dealt again.")),
    };
    rules.first().section = tr("House rules");
    return rules;
}

} // namespace modori::ui
