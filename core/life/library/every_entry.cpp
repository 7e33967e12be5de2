#include "core/life/library/every_entry.h"

namespace modori::life::library {

namespace {

std::vector<Entry> beyondTwoStates() {
    return {
        {.name = Message("Brain wave"),
         .description = Message("In Brian's Brain a cell fires once and must then rest, so nearly everything flies."),
         .claim = Spaceship{.period = 1, .travel = {0, -1}},
         .cells = "2o$2[2]!",
         .rule = "/2/3"},
        {.name = Message("Brain pinwheel"),
         .description =
             Message("Four sparks chase each other round: one of the few things in Brian's Brain that stay put."),
         .claim = Oscillator{.period = 3},
         .cells = "2bo$o2[2]$b2[2]o$bo!",
         .rule = "/2/3"},
        {.name = Message("Star Wars cruiser"),
         .description =
             Message("Under Star Wars live cells can last, and this ship carries some along at the speed of light."),
         .claim = Spaceship{.period = 4, .travel = {4, 0}},
         .cells = "5b[3]$3b[2]4bo$3b2[3]b[2]4o$3bo[2]bo[3]3o$[3]2b[2][3]bo[2]bo!",
         .rule = "345/2/4"},
        {.name = Message("Star Wars beacon"),
         .description = Message("A small lamp that lights, fades through two states, and lights again."),
         .claim = Oscillator{.period = 5},
         .cells = "2b[2]$[2]2o$b2o[2]$b[2]!",
         .rule = "345/2/4"},
        {.name = Message("Bosco's swimmer"),
         .description =
             Message("Each cell counts 120 neighbours, so ships are soft rings. This one swims with a stroke."),
         .claim = Spaceship{.period = 12, .travel = {0, -8}},
         .cells = "3b5o$2b7o$b9o$b9o$4o3b4o$3o5b3o$3o5b3o$4o3b4o$b2o5b2o$2b7o$3b5o!",
         .rule = "R5,C2,S33-57,B34-45"},
        {.name = Message("WireWorld clock"),
         .description = Message("An electron runs round the loop, and sends another down the wire on each lap."),
         .claim = Oscillator{.period = 6},
         .cells = "b2[3]$[3]2b[2]o4[3][2]o4[3]$b[3]o!",
         .rule = "WireWorld"},
        {.name = Message("WireWorld diodes"),
         .description =
             Message("Two clocks feed two diodes that face opposite ways. Only one lets the electrons through."),
         .claim = Oscillator{.period = 10},
         .cells = "bo3[3]7b2[3]$[2]4b5[3][2]o[3]b6[3]$b4[3]7b2[3]2$bo3[3]8b2[3]$[2]4b5[3][2]o[3]b6[3]$b4[3]8b2[3]!",
         .rule = "WireWorld"},
    };
}

} // namespace

std::span<const Entry> everyEntry() {
    static const std::vector<Entry> entries = [] {
        std::vector<Entry> all = beyondTwoStates();
        all.insert(all.begin(), catalogue().begin(), catalogue().end());
        return all;
    }();
    return entries;
}

} // namespace modori::life::library
