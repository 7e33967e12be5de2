#include "ui/hanafuda/table_options.h"

#include "core/timeline/text.h"
#include "ui/hanafuda/cast/portrait.h"
#include "ui/look/widgets.h"

#include <algorithm>

namespace modori::ui {

OptionField::Choice TableOptions::opponent(const Character& who, const std::string& players) {
    return {who.name,  {{"players", players}},
            who.about, portraitOf(who.id),
            who.rank,  who.isComputer() ? who.id.toStdString() : ""};
}

OptionField::Choice TableOptions::remoteFriend(const std::string& players) {
    return opponent({"remote",
                     tr("Friend afar"),
                     {},
                     tr("A friend over the network, at a table for two. You host, and are given an address and a code "
                        "to pass on.")},
                    players);
}

QList<OptionField> TableOptions::seats(int least, int usual, int most) {
    QList<OptionField::Choice> players{opponent(
        {"person", tr("A person"), {}, tr("If there are several, a curtain falls between their turns.")}, "human")};
    for (const Character& who : Cast::regulars()) {
        players << opponent(who, who.id.toStdString());
    }
    constexpr int firstAdept = 4;
    QList<OptionField> fields;
    for (int seat = 1; seat <= most; ++seat) {
        OptionField field{.label = tr("Seat %1").arg(seat),
                          .choices = players,
                          .initial = seat == 1 ? 0 : firstAdept + seat - 2,
                          .appends = true};
        if (seat == 2 && least == 2) {
            field.choices << remoteFriend("remote");
        }
        if (seat > least) {
            field.choices.append({tr("Nobody"), {}});
        }
        if (seat > usual) {
            field.initial = static_cast<int>(players.size());
        }
        fields << field;
    }
    return fields + names(most);
}

QList<OptionField> TableOptions::names(int seats) {
    QList<OptionField> fields;
    for (std::size_t seat = 0; std::cmp_less(seat, seats); ++seat) {
        const auto isOneOfSeveral = [seat](const Options& options) {
            const auto players = text::words(options.at("players"), ",");
            return seat < players.size() && players[seat] == humanPlayer &&
                   std::ranges::count(players, humanPlayer) > 1;
        };
        fields.append({.label = tr("Player %1's name").arg(seat + 1),
                       .allows = isOneOfSeveral,
                       .textOption = "name" + std::to_string(seat + 1)});
    }
    return fields;
}

QString TableOptions::chapterOf(const hanafuda::TableView& table) {
    return translated(nameOf(table.month()));
}

OptionField TableOptions::rounds() {
    OptionField field{.label = tr("Rounds"), .initial = 3};
    for (const int count : {1, 3, 6, 12}) {
        field.choices.append({QString::number(count), {{"rounds", std::to_string(count)}}});
    }
    return field;
}

OptionField TableOptions::houseRule(const char* key, const QString& label, const QString& help) {
    return {.label = label, .help = help, .choices = {{tr("On"), {{key, "on"}}}, {tr("Off"), {}}}, .initial = 1};
}

} // namespace modori::ui
