#include "core/life/library/catalogue.h"

#include "core/life/formats/state_files.h"

namespace modori::life::library {
namespace {

std::vector<Entry> spaceships() {
    return {
        {.name = Message("Glider"),
         .description = Message("The smallest spaceship. It crawls one cell diagonally every four generations."),
         .claim = Spaceship{.period = 4, .travel = {1, 1}},
         .cells = "bo$2bo$3o!",
         .discovery = Discovery{"Richard Guy"}},
        {.name = Message("Lightweight spaceship"),
         .description = Message("The smallest ship that flies straight, at twice the speed of a glider."),
         .claim = Spaceship{.period = 4, .travel = {-2, 0}},
         .cells = "bo2bo$o$o3bo$4o!",
         .discovery = Discovery{"John Conway", 1970}},
        {.name = Message("Middleweight spaceship"),
         .description = Message("One cell longer than the lightweight, with an extra spark at its side."),
         .claim = Spaceship{.period = 4, .travel = {-2, 0}},
         .cells = "3bo$bo3bo$o$o4bo$5o!",
         .discovery = Discovery{"John Conway", 1970}},
        {.name = Message("Heavyweight spaceship"),
         .description =
             Message("The longest of its family that can fly alone. Any longer, and its own sparks wreck it."),
         .claim = Spaceship{.period = 4, .travel = {-2, 0}},
         .cells = "3b2o$bo4bo$o$o5bo$6o!",
         .discovery = Discovery{"John Conway", 1970}},
        {.name = Message("Schick engine"),
         .description = Message("Two lightweight spaceships tow a tail that flares up and dies away behind them."),
         .claim = Spaceship{.period = 12, .travel = {-6, 0}},
         .cells = "bo2bo$o$o3bo$4o9b2o$6b3o5b2o$6b2ob2o6b3o$6b3o5b2o$4o9b2o$o3bo$o$bo2bo!",
         .discovery = Discovery{"Paul Schick", 1972}},
        {.name = Message("Turtle"),
         .description = Message("A broad ship that plods one cell forward every three generations."),
         .claim = Spaceship{.period = 3, .travel = {-1, 0}},
         .cells = "b3o7bo$b2o2bob2ob2o$3b3o4bo$bo2bobo3bo$o4bo4bo$o4bo4bo$bo2bobo3bo$3b3o4bo$b2o2bob2ob2o$b3o7bo!",
         .discovery = Discovery{"Dean Hickerson", 1989}},
        {.name = Message("Canada goose"),
         .description = Message("A glider leads the way, and pulls a pair of wings along behind it."),
         .claim = Spaceship{.period = 4, .travel = {-1, -1}},
         .cells = "3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o!",
         .discovery = Discovery{"Jason Summers", 1999}},
        {.name = Message("Weekender"),
         .description = Message("It covers two cells in seven generations, like the two days off in a week."),
         .claim = Spaceship{.period = 7, .travel = {0, -2}},
         .cells = "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!",
         .discovery = Discovery{"David Eppstein", 2000}},
        {.name = Message("Loafer"),
         .description = Message("A slow ship that seems to push a loaf ahead of it. It has only twenty cells."),
         .claim = Spaceship{.period = 7, .travel = {-1, 0}},
         .cells = "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!",
         .discovery = Discovery{"Josh Ball", 2013}},
        {.name = Message("Copperhead"),
         .description =
             Message("It takes ten generations to move one cell. Small as it is, it went unseen for 46 years."),
         .claim = Spaceship{.period = 10, .travel = {0, -1}},
         .cells = "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!",
         .discovery = Discovery{"zdr", 2016}},
    };
}

std::vector<Entry> guns() {
    return {
        {.name = Message("Gosper glider gun"),
         .description =
             Message("Two queen bees meet and make a glider. It was the first proof that a pattern can grow for ever."),
         .claim = Gun{30},
         .cells = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
         .discovery = Discovery{"Bill Gosper", 1970}},
        {.name = Message("Simkin glider gun"),
         .description =
             Message("A burst of activity runs round a track of blocks, and lets one glider go on each lap."),
         .claim = Gun{120},
         .cells = "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!",
         .discovery = Discovery{"Michael Simkin", 2015}},
    };
}

std::vector<Entry> oscillators() {
    return {
        {.name = Message("Blinker"),
         .description =
             Message("Three cells that lie down and stand up in turn. No oscillator is smaller or more common."),
         .claim = Oscillator{2},
         .cells = "3o!"},
        {.name = Message("Toad"),
         .description = Message("Two rows of three that puff out and draw in, like a throat."),
         .claim = Oscillator{2},
         .cells = "b3o$3o!",
         .discovery = Discovery{"Simon Norton", 1970}},
        {.name = Message("Beacon"),
         .description = Message("Two blocks whose touching corners flash on and off."),
         .claim = Oscillator{2},
         .cells = "2o$o$3bo$2b2o!",
         .discovery = Discovery{"John Conway", 1970}},
        {.name = Message("Clock"),
         .description = Message("Four cells tick to and fro around a middle that stays still."),
         .claim = Oscillator{2},
         .cells = "2bo$obo$bobo$bo!",
         .discovery = Discovery{"Simon Norton", 1970}},
        {.name = Message("Pulsar"),
         .description = Message("Four matching quarters beat together. For its size, it often turns up by chance."),
         .claim = Oscillator{3},
         .cells = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!",
         .discovery = Discovery{"John Conway", 1970}},
        {.name = Message("Octagon 2"),
         .description = Message("A ring that folds in on itself and opens again."),
         .claim = Oscillator{5},
         .cells = "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!",
         .discovery = Discovery{"Goodman and Taber", 1971}},
        {.name = Message("Figure eight"),
         .description = Message("Two squares, corner to corner, that swell, scatter and come together again."),
         .claim = Oscillator{8},
         .cells = "3o$3o$3o$3b3o$3b3o$3b3o!",
         .discovery = Discovery{"Simon Norton", 1970}},
        {.name = Message("Kok's galaxy"),
         .description = Message("Four arms that seem to whirl about an empty centre."),
         .claim = Oscillator{8},
         .cells = "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!",
         .discovery = Discovery{"Jan Kok", 1971}},
        {.name = Message("Tumbler"),
         .description = Message("Two mirrored halves that turn upside down every seven generations."),
         .claim = Oscillator{14},
         .cells = "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!",
         .discovery = Discovery{"George Collins", 1970}},
        {.name = Message("Pentadecathlon"),
         .description = Message("A bar that stretches and shrinks. Draw a row of ten cells, and it becomes this."),
         .claim = Oscillator{15},
         .cells = "2bo4bo$2ob4ob2o$2bo4bo!",
         .discovery = Discovery{"John Conway", 1970}},
        {.name = Message("Queen bee shuttle"),
         .description =
             Message("The bee leaves a beehive at each turn, and a block clears it away before she returns."),
         .claim = Oscillator{30},
         .cells = "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!",
         .discovery = Discovery{"Bill Gosper", 1970}},
        {.name = Message("Twin bees shuttle"),
         .description = Message("Two B-heptominoes fly back and forth side by side, while blocks tidy up after them."),
         .claim = Oscillator{46},
         .cells = "17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o4$17b3o$2o17bo$2o15bobo$17b2o!",
         .discovery = Discovery{"Bill Gosper", 1971}},
    };
}

std::vector<Entry> stillLifes() {
    return {
        {.name = Message("Block"),
         .description =
             Message("Each cell has exactly three neighbours. It is the most common thing that chaos leaves behind."),
         .claim = StillLife{},
         .cells = "2o$2o!"},
        {.name = Message("Beehive"),
         .description = Message("A ring of six cells, often found in groups of four called honey farms."),
         .claim = StillLife{},
         .cells = "b2o$o2bo$b2o!"},
        {.name = Message("Loaf"),
         .description =
             Message("A lopsided ring of seven cells, the most common still life after the block and the beehive."),
         .claim = StillLife{},
         .cells = "b2o$o2bo$bobo$2bo!"},
        {.name = Message("Boat"),
         .description = Message("The only still life of five cells."),
         .claim = StillLife{},
         .cells = "2o$obo$bo!"},
        {.name = Message("Tub"),
         .description = Message("Four cells around a hole. Add one at a corner and it becomes a boat."),
         .claim = StillLife{},
         .cells = "bo$obo$bo!"},
        {.name = Message("Pond"),
         .description = Message("A ring of eight cells, which two gliders can make by colliding."),
         .claim = StillLife{},
         .cells = "b2o$o2bo$o2bo$b2o!"},
        {.name = Message("Eater"),
         .description = Message(
             "A hook that swallows a well-aimed glider and mends itself. Use it to stop the stream from a gun."),
         .claim = StillLife{},
         .cells = "2o$obo$2bo$2b2o!"},
    };
}

std::vector<Entry> methuselahs() {
    return {
        {.name = Message("R-pentomino"),
         .description = Message("Five cells that boil for over a thousand generations, and send out six gliders."),
         .claim = Methuselah{.lifespan = 1103, .finalPopulation = 116},
         .cells = "b2o$2o$bo!",
         .discovery = Discovery{"John Conway"}},
        {.name = Message("Acorn"),
         .description = Message("Seven cells that grow into a forest of 633."),
         .claim = Methuselah{.lifespan = 5206, .finalPopulation = 633},
         .cells = "bo$3bo$2o2b3o!",
         .discovery = Discovery{"Charles Corderman", 1971}},
        {.name = Message("Rabbits"),
         .description = Message("Nine cells that breed for over seventeen thousand generations, and end as 1744."),
         .claim = Methuselah{.lifespan = 17331, .finalPopulation = 1744},
         .cells = "o3b3o$3o2bo$bo!",
         .discovery = Discovery{"Andrew Trevorrow", 1986}},
        {.name = Message("Diehard"),
         .description = Message("Seven cells that put up a long fight, and then vanish without a trace."),
         .claim = Methuselah{.lifespan = 130, .finalPopulation = 0},
         .cells = "6bo$2o$bo3b3o!"},
        {.name = Message("B-heptomino"),
         .description = Message("It surges forward before it breaks up. Tamed, it drives many puffers and shuttles."),
         .claim = Methuselah{.lifespan = 148, .finalPopulation = 28},
         .cells = "ob2o$3o$bo!"},
        {.name = Message("Pi-heptomino"),
         .description = Message("A small arch that rolls forward and bursts into a symmetric field of ash."),
         .claim = Methuselah{.lifespan = 173, .finalPopulation = 55},
         .cells = "3o$obo$obo!"},
        {.name = Message("Thunderbird"),
         .description =
             Message("Two short lines that spread a pair of wings, and come to rest as beehives and blinkers."),
         .claim = Methuselah{.lifespan = 243, .finalPopulation = 46},
         .cells = "3o2$bo$bo$bo!"},
    };
}

std::vector<Entry> puffers() {
    return {
        {.name = Message("Puffer 1"),
         .description = Message("The first puffer ever found. It lays a tidy, symmetric trail as it flies."),
         .claim = Puffer{.period = 128, .travel = {0, -64}},
         .cells = "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o11b2o2bo$"
                  "2bo3b2o11b2o3bo!",
         .discovery = Discovery{"Bill Gosper", 1971}},
        {.name = Message("Puffer 2"),
         .description =
             Message("Two ships escort an engine whose smoke takes thousands of generations to find a rhythm."),
         .claim = Puffer{.period = 140, .travel = {0, -70}},
         .cells = "b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!",
         .discovery = Discovery{"Bill Gosper"}},
        {.name = Message("Blinker puffer"),
         .description = Message("It drops one blinker after another in a dead straight line."),
         .claim = Puffer{.period = 8, .travel = {-4, 0}},
         .cells = "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!",
         .discovery = Discovery{"Robert Wainwright", 1984}},
        {.name = Message("Space rake"),
         .description = Message("A puffer whose only exhaust is gliders, one every twenty generations."),
         .claim = Puffer{.period = 20, .travel = {10, 0}},
         .cells = "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$"
                  "11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!"},
    };
}

std::vector<Entry> growingSeeds() {
    return {
        {.name = Message("Ten-cell seed"),
         .description =
             Message("It becomes a switch engine, which lays blocks for ever. No fewer cells can grow without end."),
         .claim = Growth{.period = 144, .gain = 16},
         .cells = "6bo$4bob2o$4bobo$4bo$2bo$obo!",
         .discovery = Discovery{"Paul Callahan", 1997}},
        {.name = Message("Five-by-five seed"),
         .description =
             Message("It fits in a square of five cells a side, and turns into an engine that lays blocks for ever."),
         .claim = Growth{.period = 144, .gain = 16},
         .cells = "3obo$o$3b2o$b2obo$obobo!",
         .discovery = Discovery{"Paul Callahan", 1997}},
        {.name = Message("One-line seed"),
         .description = Message("A single row with four gaps. Two switch engines come out of it and never stop."),
         .claim = Growth{.period = 144, .gain = 32},
         .cells = "8ob5o3b3o6b7ob5o!",
         .discovery = Discovery{"Paul Callahan", 1998}},
    };
}

std::vector<Entry> underOtherRules() {
    return {
        {.name = Message("HighLife replicator"),
         .description = Message("It copies itself along a diagonal. Where two copies meet, they cancel out."),
         .claim = Replicator{.generations = 12, .copies = 2},
         .cells = "2b3o$bo2bo$o3bo$o2bo$3o!",
         .discovery = Discovery{"Nathan Thompson", 1994},
         .rule = "B36/S23"},
        {.name = Message("HighLife bomber"),
         .description = Message("A blinker keeps killing one of a replicator's two copies, so the pair travels."),
         .claim = Spaceship{.period = 48, .travel = {-8, -8}},
         .cells = "3bo$2b2o$bobo$3o2$6b3o$5bobo$5b2o4b3o$5bo!",
         .rule = "B36/S23"},
        {.name = Message("Seeds moon"),
         .description = Message("In Seeds every cell dies at once, yet this crescent flies at the speed of light."),
         .claim = Spaceship{.period = 1, .travel = {-1, 0}},
         .cells = "bo$o$o$bo!",
         .rule = "B2/S"},
        {.name = Message("Replicating heart"),
         .description =
             Message("Under this rule an odd number of neighbours means life, and any drawing at all copies itself."),
         .claim = Replicator{.generations = 8, .copies = 8},
         .cells = "b2ob2o$o2bo2bo$o5bo$bo3bo$2bobo$3bo!",
         .rule = "B1357/S1357"},
    };
}

} // namespace

std::span<const Entry> catalogue() {
    static const std::vector<Entry> entries = [] {
        std::vector<Entry> all;
        for (const auto& group : {spaceships(), guns(), oscillators(), stillLifes(), methuselahs(), puffers(),
                                  growingSeeds(), underOtherRules()}) {
            all.insert(all.end(), group.begin(), group.end());
        }
        return all;
    }();
    return entries;
}

PatternFile fileOf(const Entry& entry) {
    const CellStates cells = fromStateBody(entry.cells);
    const Bounds bounds = cells.occupied().bounds().value_or(Bounds{});
    const AnyRule rule = AnyRule::parse(entry.rule);
    return withStates(PatternFile{.rule = rule.rule, .name = entry.name.text(), .family = rule.family},
                      cells.moved(-bounds.width / 2, -bounds.height / 2));
}

} // namespace modori::life::library
