#include "core/life/history/history.h"

#include "core/life/history/hashed_history.h"
#include "core/life/history/stepped_history.h"

namespace modori::life::history {
namespace {

class HistoryFamily : public Family {
public:
    [[nodiscard]] unsigned stateCount() const override { return wall + 1; }

    [[nodiscard]] Message nameOf(CellState state) const override {
        switch (state) {
        case alive: return Message("Alive");
        case onceAlive: return Message("Once alive");
        case markedAlive: return Message("Marked, alive");
        case markedEmpty: return Message("Marked, empty");
        case aliveFromStart: return Message("Alive from the start");
        case wall: return Message("Wall");
        default: return Message("Empty");
        }
    }

    [[nodiscard]] std::string spelling(const Rule& rule) const override {
        const std::string whole = rule.spelling();
        const std::string bare = whole.substr(0, whole.find(':'));
        return (bare == "B3/S23" ? "Life" : bare) + "History";
    }

    [[nodiscard]] std::unique_ptr<StateEngine> engine(const Rule& rule, EngineLimits limits) const override {
        if (rule.grid() == Grid() && !rule.alternates()) {
            return hashedEngine(rule, limits);
        }
        return steppedEngine(rule, limits);
    }
};

bool looksOnlyAt(const Rule::Table& table, unsigned neighbours) {
    for (unsigned block = 0; block < neighbourhoodCount; ++block) {
        if (table[block] != table[block & (neighbours | centreCell)]) {
            return false;
        }
    }
    return true;
}

} // namespace

const std::shared_ptr<const Family>& family() {
    static const std::shared_ptr<const Family> one = std::make_shared<HistoryFamily>();
    return one;
}

unsigned neighboursUnder(const Rule& rule) {
    for (const unsigned neighbours : {vonNeumannCells, hexagonalCells}) {
        if (looksOnlyAt(rule.table(Parity::Even), neighbours)) {
            return neighbours;
        }
    }
    return mooreCells;
}

} // namespace modori::life::history
