#include "ui/life/module.h"

#include "core/life/formats/pattern_file.h"
#include "ui/life/controls/rule_panel.h"
#include "ui/life/library/folder_model.h"
#include "ui/life/life_board.h"

namespace modori::ui {
namespace {

/// Rows of `.` and `O`, with a space between them.
namespace drawings {
constexpr std::string_view glider = ".O. ..O OOO";
constexpr std::string_view spaceship = "O..O. ....O O...O .OOOO";
constexpr std::string_view rPentomino = ".OO OO. .O.";
constexpr std::string_view acorn = ".O..... ...O... OO..OOO";
constexpr std::string_view pentadecathlon = "..O....O.. OO.OOOO.OO ..O....O..";
constexpr std::string_view pulsar = "..OOO...OOO.. "
                                    "............. "
                                    "O....O.O....O "
                                    "O....O.O....O "
                                    "O....O.O....O "
                                    "..OOO...OOO.. "
                                    "............. "
                                    "..OOO...OOO.. "
                                    "O....O.O....O "
                                    "O....O.O....O "
                                    "O....O.O....O "
                                    "............. "
                                    "..OOO...OOO..";
constexpr std::string_view gliderGun = "........................O........... "
                                       "......................O.O........... "
                                       "............OO......OO............OO "
                                       "...........O...O....OO............OO "
                                       "OO........O.....O...OO.............. "
                                       "OO........O...O.OO....O.O........... "
                                       "..........O.....O.......O........... "
                                       "...........O...O.................... "
                                       "............OO......................";
} // namespace drawings

struct PlacedDrawing {
    std::string_view rows;
    life::Cell middle;
};

Options startingWith(std::initializer_list<PlacedDrawing> placed) {
    QStringList pairs;
    for (const auto& [drawing, middle] : placed) {
        const auto rows = text::words(drawing);
        for (life::Coordinate y = 0; y < std::ssize(rows); ++y) {
            for (life::Coordinate x = 0; x < std::ssize(rows[y]); ++x) {
                if (rows[y][x] == 'O') {
                    pairs << QStringLiteral("[%1,%2]")
                                 .arg(middle.x + x - (std::ssize(rows[y]) / 2))
                                 .arg(middle.y + y - (std::ssize(rows) / 2));
                }
            }
        }
    }
    return {{"cells", '[' + pairs.join(',').toStdString() + ']'}};
}

/// A file may say that it is further on than the timeline can count, which then counts from 0.
Step countedGeneration(const std::any& view) {
    const life::BigInt& generation = std::any_cast<const life::View&>(view).generation;
    return generation >= 0 && generation <= life::bigOf(longestLine) ? *life::narrowed(generation) : 0;
}

OptionField lifeOpenings() {
    const auto alone = [](std::string_view drawing) { return startingWith({{drawing, {}}}); };
    return {.label = LifeBoard::tr("Start with"),
            .help = LifeBoard::tr("The classic patterns do their tricks under Conway's rule."),
            .choices = {{LifeBoard::tr("An empty board"), {}},
                        {LifeBoard::tr("Glider gun: fires for ever"), alone(drawings::gliderGun)},
                        {LifeBoard::tr("Glider: crawls diagonally"), alone(drawings::glider)},
                        {LifeBoard::tr("Spaceship: flies straight"), alone(drawings::spaceship)},
                        {LifeBoard::tr("Pulsar: repeats every 3"), alone(drawings::pulsar)},
                        {LifeBoard::tr("Pentadecathlon: repeats every 15"), alone(drawings::pentadecathlon)},
                        {LifeBoard::tr("R-pentomino: five cells, long chaos"), alone(drawings::rPentomino)},
                        {LifeBoard::tr("Acorn: seven cells, a forest"), alone(drawings::acorn)}},
            .initial = 1};
}

OptionField lifeBoards() {
    return {.label = LifeBoard::tr("Board and edges"),
            .help =
                LifeBoard::tr("Nothing lives beyond a wall. What leaves by an edge that wraps comes back opposite."),
            .choices = {{LifeBoard::tr("Endless"), {}},
                        {LifeBoard::tr("Walled, 48 × 32"), {{"board", "P48,32"}}},
                        {LifeBoard::tr("Walled, 112 × 64"), {{"board", "P112,64"}}},
                        {LifeBoard::tr("Edges wrap, 48 × 32"), {{"board", "T48,32"}}},
                        {LifeBoard::tr("Edges wrap, 112 × 64"), {{"board", "T112,64"}}},
                        {LifeBoard::tr("Klein bottle, 48 × 32"), {{"board", "K48*,32"}}}}};
}

OptionField lifeRules() {
    OptionField field{
        .label = LifeBoard::tr("Rule"),
        .help = LifeBoard::tr(
            "B lists the numbers of neighbours with which a cell is born, S those with which it survives.")};
    for (const auto& [name, rule] : lifeRulePresets()) {
        // The others have patterns of their own to start from, in the library.
        if (rule.startsWith('B')) {
            field.choices.append({LifeBoard::tr("%1 (%2)").arg(name, rule), {{"rule", rule.toStdString()}}});
        }
    }
    return field;
}

} // namespace

GameModule lifeModule() {
    return {
        .id = life::Game::id,
        .title = LifeBoard::tr("Life"),
        .japaneseTitle = QStringLiteral("ライフゲーム"),
        .tagline = LifeBoard::tr("Draw a few cells and watch them live."),
        .introduction = LifeBoard::tr(
            "A cell is born with three neighbours and survives with two or three; round ones are about to die. "
            "Drag to draw, press Space to run, and turn the wheel to zoom."),
        .help = lifeHelp(),
        .gaugeName = LifeBoard::tr("Population"),
        .timeOf = countedGeneration,
        .clearingMove = life::Game::format(life::ClearAll{}),
        .options = {lifeOpenings(), lifeBoards(), lifeRules()},
        .foreignFiles = ForeignFiles{.name = LifeBoard::tr("Life patterns"),
                                     .endings = LifeFolderModel::endings(),
                                     .mostBytes = life::largestPatternFile},
        .daily = lifeDaily(),
        .puzzles = lifeCourse(),
        .showcaseOptions = startingWith(
            {{drawings::gliderGun, {0, -10}}, {drawings::pulsar, {-11, 6}}, {drawings::pentadecathlon, {28, -7}}}),
        .showcaseSteps = 94,
        .createBoard = [] { return new LifeBoard; },
    };
}

} // namespace modori::ui
