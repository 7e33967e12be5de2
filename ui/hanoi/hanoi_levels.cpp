#include "ui/hanoi/hanoi_levels.h"

#include "ui/hanoi/hanoi_board.h"

#include <QLocale>

namespace modori::ui {
namespace {

int discsIn(const Options& options) {
    return options.contains("discs") ? std::stoi(options.at("discs"))
                                     : hanoi::discsAtLevel.at(std::stoi(options.at("level")));
}

int pegsIn(const Options& options) {
    return options.contains("pegs") ? std::stoi(options.at("pegs")) : 3;
}

QString standingAt(const Options& options, std::optional<std::int64_t> best) {
    if (options.contains("start")) {
        return HanoiBoard::tr("scrambled");
    }
    const int fewest = hanoi::fewestMovesForTower(discsIn(options), pegsIn(options));
    if (best == fewest) {
        return HanoiBoard::tr("★ %L1").arg(fewest);
    }
    return HanoiBoard::tr("%1 / %L2")
        .arg(best ? QLocale().toString(qlonglong{*best}) : QStringLiteral("–"))
        .arg(fewest);
}

} // namespace

Options optionsForDiscs(int discs) {
    const auto level = std::ranges::find(hanoi::discsAtLevel, discs);
    return level == hanoi::discsAtLevel.end() ? Options{{"discs", std::to_string(discs)}}
                                              : Options{{"level", std::to_string(level - hanoi::discsAtLevel.begin())}};
}

OptionField hanoiLevelField() {
    OptionField field{
        .label = HanoiBoard::tr("Level"),
        .help = HanoiBoard::tr("Your best result / the fewest moves possible. A star is a perfect game."),
        .initial = hanoi::discsAtLevel[0] - 1,
        .caption = standingAt,
        .allows = [](const Options& options) { return discsIn(options) <= hanoi::mostDiscs(pegsIn(options)); }};
    for (int discs = 1; discs <= hanoi::mostDiscs(3); ++discs) {
        field.choices.append(
            {discs == 1 ? HanoiBoard::tr("1 disc") : HanoiBoard::tr("%1 discs").arg(discs), optionsForDiscs(discs)});
    }
    return field;
}

std::map<QString, Options> hanoiFormerBestNames() {
    std::map<QString, Options> names;
    for (const int pegs : {3, 4}) {
        for (int discs = 1; discs <= hanoi::mostDiscs(pegs); ++discs) {
            names[QStringLiteral("hanoi-%1-discs-%2-pegs").arg(discs).arg(pegs)] = {{"discs", std::to_string(discs)},
                                                                                    {"pegs", std::to_string(pegs)}};
        }
    }
    return names;
}

} // namespace modori::ui
