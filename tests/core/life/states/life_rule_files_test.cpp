#include "core/formats/share_code.h"
#include "core/life/game.h"
#include "core/life/rule_files/rule_file.h"
#include "core/life/states/state_evolver.h"
#include "core/registry.h"
#include "tests/core/life/states/plain_states.h"
#include "tests/support/sessions.h"
#include "tests/support/suite.h"

#include <QFile>

#include <numeric>

namespace modori::life {

namespace {

using namespace plain;

/// A table of random transitions, as text and as a rule that tries each of them in turn.
class RandomTable {
public:
    struct Kind {
        std::string neighbourhood;
        std::vector<Cell> ring;
        std::string symmetry;
        std::vector<std::vector<std::size_t>> images; ///< Of the ring.
    };

    RandomTable(Kind kind, Random& random) : kind_(std::move(kind)) {
        text_ = "@RULE Random\n@TABLE\nn_states:4\nneighborhood:" + kind_.neighbourhood +
                "\nsymmetries:" + kind_.symmetry + '\n';
        for (char name = 'a'; name <= 'i'; ++name) {
            text_ += std::string("var ") + name + (name == 'a' ? "={1,2}\n" : "={0,a,3}\n");
        }
        for (int line = 0; line < 14; ++line) {
            std::string items;
            for (std::size_t place = 0; place <= kind_.ring.size(); ++place) {
                const std::string choices = "00123a" + std::string(kind_.ring.size(), static_cast<char>('a' + place));
                items += choices[random.below(choices.size())];
            }
            // One neighbour is never empty, so that empty space stays so.
            items[1 + random.below(kind_.ring.size())] = "123a"[random.below(4)];
            for (const char item : transitions_.emplace_back(items + "0123"[random.below(4)])) {
                text_ += {item, ','};
            }
            text_.back() = '\n';
        }
    }

    [[nodiscard]] const std::string& text() const { return text_; }

    CellState operator()(const Surroundings& at) const {
        std::string around;
        for (const Cell cell : kind_.ring) {
            around += static_cast<char>('0' + at(cell.x, cell.y));
        }
        const auto centre = static_cast<char>('0' + at(0, 0));
        for (const std::string& items : transitions_) {
            for (const auto& image : kind_.images) {
                for (const char bound : {'1', '2'}) {
                    const auto fits = [bound](char item, char state) {
                        return item > 'a' || (item == 'a' ? bound : item) == state;
                    };
                    if (fits(items[0], centre) &&
                        std::ranges::equal(items.substr(1, image.size()), image, fits, {},
                                           [&](std::size_t place) { return around[place]; })) {
                        return static_cast<CellState>(items.back() - '0');
                    }
                }
            }
        }
        return at(0, 0);
    }

private:
    Kind kind_;
    std::string text_;
    std::vector<std::string> transitions_;
};

/// Every turn of a ring by so many places, and perhaps their mirror images. With a turn of 0, every order.
std::vector<std::vector<std::size_t>> imagesOf(std::size_t size, std::size_t turn, bool mirrored = false) {
    std::vector<std::size_t> ring(size);
    std::iota(ring.begin(), ring.end(), std::size_t{0});
    std::vector<std::vector<std::size_t>> images;
    for (bool more = true; more;) {
        images.push_back(ring);
        if (mirrored) {
            std::ranges::reverse(std::span(images.emplace_back(ring)).subspan(1));
        }
        std::ranges::rotate(ring, ring.begin() + static_cast<int>(turn));
        more = turn == 0 ? std::ranges::next_permutation(ring).found : ring[0] != 0;
    }
    return images;
}

/// Swaps states 1 and 2.
constexpr std::string_view swapper =
    "@RULE Swap\nBy nobody.\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n"
    "var a={0,1,2}\nvar b={a}\n1,a,b,2 # there\n2 a b 1\n@COLORS\n1 255 0 0 red\n@NAMES\n2 <b>Two</b>\n@ICONS\nXPM\n";

Companions holding(std::string_view text, std::vector<std::string>* asked = nullptr) {
    return {[text, asked](const std::string& name) {
                if (asked != nullptr) {
                    asked->push_back(name);
                }
                return name == "Swap.rule" ? std::optional(std::string(text)) : std::nullopt;
            },
            "the rules folder"};
}

std::string bodyAfter(const PatternFile& file, int generations) {
    return stateBodyOf(StateEvolver(ruleOf(file)).advance(statesOf(file), 0, generations).value());
}

} // namespace

class LifeRuleFilesTest : public QObject {
    Q_OBJECT

private slots:
    void tablesAgreeWithTryingEachTransition() {
        const std::vector<Cell> moore{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
        const std::vector<Cell> cross{{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
        const std::vector<Cell> hexagon{{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}};
        const RandomTable::Kind kinds[] = {{"Moore", moore, "none", imagesOf(8, 8)},
                                           {"Moore", moore, "rotate4", imagesOf(8, 2)},
                                           {"Moore", moore, "rotate8reflect", imagesOf(8, 1, true)},
                                           {"Moore", moore, "reflect_horizontal", imagesOf(8, 8, true)},
                                           {"vonNeumann", cross, "rotate4reflect", imagesOf(4, 1, true)},
                                           {"vonNeumann", cross, "permute", imagesOf(4, 0)},
                                           {"hexagonal", hexagon, "rotate3", imagesOf(6, 2)},
                                           {"hexagonal", hexagon, "rotate6reflect", imagesOf(6, 1, true)},
                                           {"oneDimensional", {{-1, 0}, {1, 0}}, "reflect", imagesOf(2, 1)}};
        Random random(23);
        for (const RandomTable::Kind& kind : kinds) {
            const RandomTable table(kind, random);
            const auto family = readRuleFile("Random", table.text());
            for (const char* board : {"B3/S23", "B3/S23:K9*,8"}) {
                const CellStates cells = randomStates(random, {-4, -4, 4, 3}, {0, 0, 1, 2, 3});
                QVERIFY2(enginesAgree({Rule::parse(board), family}, cells, 10, 1, table), table.text().c_str());
            }
        }
    }

    void wireWorldNeedsNoFile() {
        const auto local = [](const Surroundings& at) {
            int heads = 0;
            for (int index = 0; index < 9; ++index) {
                heads += at((index % 3) - 1, (index / 3) - 1) == 1 ? 1 : 0;
            }
            return std::array<CellState, 4>{0, 2, 3, heads == 1 || heads == 2 ? CellState{1} : CellState{3}}.at(
                at(0, 0));
        };
        Random random(24);
        const AnyRule rule = AnyRule::parse("wireworld");
        QVERIFY(enginesAgree(rule, randomStates(random, {55, 55, 72, 72}, {0, 0, 1, 2, 3, 3, 3}), 30, 1, local));
        QCOMPARE(rule.family->nameOf(3).text(), "Wire");
    }

    // Each cell takes the state of the one to its west.
    void aTreeIsFollowedFromTheNorth() {
        const std::string tree = "@RULE Swap\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=8\n"
                                 "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 5\n5 6 6\n";
        const AnyRule rule = AnyRule::parse("Swap", holding(tree));
        const CellStates cells = fromRleBody("2o$bo!");
        QVERIFY(StateEvolver(rule).advance(cells, 0, 1000) == cells.moved(1000, 0));
    }

    void aRuleIsFoundInsideThePatternFirst() {
        const std::string pattern = "x = 2, y = 1, rule = Swap\nAB!\n";
        QCOMPARE(bodyAfter(readPatternWithStates(pattern, {}, holding(swapper)), 1), "[2]o!");
        const PatternFile file = readPatternWithStates(
            "[code]\n#C See @RULE Swap\n" + pattern + std::string(swapper) + "[/code]", {}, holding("broken"));
        QCOMPARE(bodyAfter(file, 1), "[2]o!");
        QVERIFY(file.comments.size() == 1 && file.family->colourOf(1) == (Colour{255, 0, 0}) &&
                !file.family->colourOf(2));
        QCOMPARE(file.family->nameOf(2).text(), "<b>Two</b>");
        QVERIFY(mentions(refusalOf([&] { readPatternWithStates(pattern, {}, {{}, "/my/rules"}); }),
                         "Swap.rule, beside the pattern or in /my/rules"));
    }

    void aNameIsNeverAPath() {
        std::vector<std::string> asked;
        for (const char* name : {"../Swap", "/tmp/Swap", "..\\Swap", "a/../Swap", ".Swap", "..", "．．／Swap"}) {
            QVERIFY_THROWS_EXCEPTION(Error, AnyRule::parse(name, holding(swapper, &asked)));
        }
        QVERIFY(asked.empty());
    }

    void aSavedGameAndAShareCodeCarryTheRule() {
        // The second is too wide for RLE, and is kept as macrocell.
        std::string vast = "[M2]\n#R Swap\n1 1 2 0 0\n";
        for (int level = 2; level < 80; ++level) {
            vast += std::to_string(level) + ' ' + std::to_string(level - 1) + " 0 0 " +
                    std::to_string(level == 79 ? 78 : 0) + '\n';
        }
        for (const std::string& text : {std::string("x = 3, y = 1, rule = Swap\nA2B!"), vast}) {
            Session game = startGame(importGameWith(text, 1, holding(swapper)).setup);
            test::play(game, {"run 3"});
            Session shared = startGame(decodeShareCode(encodeShareCode({game.record().setup, {}})).setup);
            test::play(shared, {"run 3"});
            const CellStates cells = statesOf(test::viewOf<View>(game));
            QVERIFY(statesOf(test::viewOf<View>(shared)) == cells);
            QVERIFY(statesOf(test::viewOf<View>(resumeGame(decode(encode(game.record()))))) == cells);
        }
    }

    void aGameSavedWithItsRuleStillOpens() {
        QFile file(QStringLiteral(MODORI_SAMPLES "/life-states/with-a-rule-file.modori"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(stateBodyOf(statesOf(test::viewOf<View>(resumeGame(decode(file.readAll().toStdString()))))), "[2]2o!");
    }

    void aBadRuleFileNamesItsLineAndCause() {
        const std::string table = "@RULE Swap\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";
        const std::string tree = "@RULE Swap\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n";
        const std::pair<std::string, const char*> refusals[] = {
            {"@RULE Swap\nNothing here.", "neither a @TABLE nor a @TREE"},
            {"@RULE Swap\n@TABLE\n0,0,0,0,1,1", "Line 3: A table begins with n_states"},
            {"@RULE Swap\n@TABLE\nn_states:300", "from 2 to 256"},
            {"@RULE Swap\n@TABLE\nn_states:3\nneighborhood:Margolus", "\"Margolus\" cannot be played"},
            {table + "symmetries:rotate8", "no symmetry \"rotate8\""},
            {table + "0,1,2", "Line 6: A transition has 6 items"},
            {table + "0,1,2,3,0,0", "\"3\" stands where a number from 0 to 2"},
            {table + "0,1,x,0,0,0", "\"x\" is neither"},
            {table + "var a={1,2}\n0,1,0,0,0,a", "must occur among"},
            {table + "000001", "empty space"},
            {tree + "1 0 0", "has 1 nodes"},
            {tree + "1 0 0\n3 0 0", "Line 7: A node of depth 3"},
            {tree + "1 0 0\n2 0 1", "from 0 to 0"},
            {tree + "1 0 0\n2 0 0", "must be of depth 5"}};
        for (const auto& [text, words] : refusals) {
            const std::string refusal = refusalOf([bytes = text] { readRuleFile("Swap", bytes); });
            QVERIFY2(mentions(refusal, words), refusal.c_str());
        }
    }

    void aTableThatIsTooLargeIsRefusedByItsLimit() {
        std::string table = "@RULE Vast\n@TABLE\nn_states:200\nneighborhood:Moore\nsymmetries:none\nvar a={1";
        for (int state = 2; state < 200; ++state) {
            table += ',' + std::to_string(state);
        }
        table += "}\nvar b={a}\nvar c={a}\na,a,b,b,c,c,0,0,0,1\n";
        QVERIFY(mentions(refusalOf([&] { readRuleFile("Vast", table); }), "more than 1000000 transitions"));
    }

    void filesOfAnyRuleAreWrittenAndReadBack() {
        Random random(25);
        for (const char* spelling : {"23/3/256:T90,90", "R5,C2,S33-57,B34-45", "R2,C30,S,B3,NH", "WireWorld"}) {
            const AnyRule rule = AnyRule::parse(spelling);
            std::vector<CellState> states(rule.stateCount());
            std::iota(states.begin(), states.end(), CellState{0});
            const PatternFile file = withStates(PatternFile{.rule = rule.rule, .family = rule.family},
                                                randomStates(random, {-20, 3, 25, 40}, states));
            for (const std::string& text : {writeRle(file), writeMacrocell(file)}) {
                const PatternFile read = readPatternWithStates(text);
                QVERIFY2(statesOf(read) == statesOf(file) && read.cells == file.cells && ruleOf(read) == rule &&
                             !read.notice,
                         spelling);
            }
        }
    }

    void mcellIsRead() {
        const PatternFile file =
            readPatternWithStates("#MCell 4.00\r\n#GAME Generations\r\n#RULE 345/2/60\r\n#BOARD 20x10\r\n#WRAP 1\r\n"
                                  "#D Mine\r\n#L 2A.B$b\r\n#L A2aB\r\n");
        QCOMPARE(ruleOf(file).spelling(), "345/2/60:T20,10");
        QCOMPARE(stateBodyOf(statesOf(file)), "2ob[2]$[49]2[26]!");
        QVERIFY(file.cells.area() == (Area{-2, -1, 1, 0}) && file.comments == std::vector<std::string>{"Mine"});
        QCOMPARE(rleBodyOf(readPattern("#MCell\n#RULE 23/3\n#L .A$..A$3A").cells), "bo$2bo$3o!");
    }

    void whatIsNoPatternIsRefusedByName() {
        const std::pair<std::string, const char*> refusals[] = {
            {"PK\3\4abc", "zip"},
            {"3D version=1 size=40\nx=2 y=2 z=2 rule=3D5..7/6\no!", "3D"},
            {"x = 1, y = 1, rule = Nobili32\nA!", "von Neumann"},
            {"#MCell\n#GAME Cyclic CA\n#RULE R1/T3/C3/NM\n#L A", "Cyclic CA"},
            {"x = 1, y = 1, rule = /2/3\nC!", "state 3"},
            {std::string(swapper), "rule file"}};
        for (const auto& [text, words] : refusals) {
            const std::string refusal = refusalOf([bytes = text] { readPatternWithStates(bytes); });
            QVERIFY2(mentions(refusal, words), refusal.c_str());
        }
    }
};

MODORI_SUITE(LifeRuleFilesTest)

} // namespace modori::life

#include "life_rule_files_test.moc"
