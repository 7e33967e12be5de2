#include "core/life/history/stepped_history.h"

#include "core/life/history/history.h"

namespace modori::life::history {
namespace {

/// Under it a cell lives next if any neighbour lives now. So one step finds the cells beside walls, across any edge.
Rule spreadingLike(const Rule& rule) {
    const std::map<unsigned, std::string> spellings{
        {vonNeumannCells, "B1234/S1234V"}, {hexagonalCells, "B123456/S123456H"}, {mooreCells, "B12345678/S12345678"}};
    const std::string board = rule.grid().spelling();
    return Rule::parse(spellings.at(neighboursUnder(rule)) + (board.empty() ? "" : ":") + board);
}

/// The seven states as facts about a cell. Marks and walls never change, and the last two change only one way.
struct Facts {
    explicit Facts(const CellStates& cells)
        : live(cells.plane(0)), walls(common(cells.plane(2), cells.plane(1))),
          marked(cells.plane(2).without(walls).with(common(cells.plane(1), live))), visited(cells.occupied()),
          neverDied(common(cells.plane(2), live)) {}

    [[nodiscard]] CellStates states() const {
        return CellStates::uniform(visited, onceAlive)
            .with(live)
            .with(CellStates::uniform(marked, markedEmpty))
            .with(CellStates::uniform(common(marked, live), markedAlive))
            .with(CellStates::uniform(neverDied, aliveFromStart))
            .with(CellStates::uniform(walls, wall))
            .changed([](const Pattern& plane) { return plane.compacted(); });
    }

    Pattern live;
    Pattern walls;
    Pattern marked;
    Pattern visited;
    Pattern neverDied;
};

class SteppedEngine : public StateEngine {
public:
    SteppedEngine(const Rule& rule, EngineLimits limits)
        : living_(rule, {limits.memory / 2, limits.threads}), spreading_(spreadingLike(rule), {limits.memory / 2, 1}) {}

    std::optional<CellStates> advance(const CellStates& cells, const BigInt& from, const BigInt& generations,
                                      const std::stop_token& stop) override {
        Facts facts(cells);
        const auto deadly = spreading_.advance(facts.walls, 0, 1, stop);
        // Brent's search for a cycle. Only even periods count, since a B0 rule goes by the parity.
        Pattern landmark = facts.live;
        std::uint64_t sinceLandmark = 0;
        std::uint64_t patience = 2;
        const BigInt end = from + generations;
        for (BigInt now = from; now < end;) {
            if (!deadly || !step(facts, *deadly, now, stop)) {
                return std::nullopt;
            }
            ++now;
            if (++sinceLandmark % 2 == 0 && facts.live.population() == landmark.population() &&
                facts.live == landmark) {
                now = end - ((end - now) % bigOf(sinceLandmark));
            }
            if (sinceLandmark == patience) {
                landmark = facts.live;
                sinceLandmark = 0;
                patience *= 2;
            }
        }
        return facts.states();
    }

private:
    bool step(Facts& facts, const Pattern& deadly, const BigInt& generation, const std::stop_token& stop) {
        const auto next = living_.advance(facts.live, generation, 1, stop);
        if (!next) {
            return false;
        }
        facts.live = facts.walls.empty() ? *next : next->without(facts.walls).without(common(facts.live, deadly));
        facts.visited = facts.visited.with(facts.live);
        if (!facts.neverDied.empty()) {
            facts.neverDied = common(facts.neverDied, facts.live);
        }
        return true;
    }

    Evolver living_;
    Evolver spreading_;
};

} // namespace

std::unique_ptr<StateEngine> steppedEngine(const Rule& rule, EngineLimits limits) {
    return std::make_unique<SteppedEngine>(rule, limits);
}

} // namespace modori::life::history
