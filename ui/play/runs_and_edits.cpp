#include "ui/play/runs_and_edits.h"

namespace modori::ui {

Step lastEditOf(const History& history) {
    NodeId id = history.line().back();
    while (id != rootNode && history.node(id).isRun) {
        id = history.node(id).parent;
    }
    return history.node(id).end;
}

Step experimentStartAt(const History& history, Step step, std::string_view clearingMove) {
    const auto line = history.line();
    std::size_t index = history.lineIndexAt(step);
    while (index > 0 && (history.node(line[index]).isRun || history.move(line[index]) != clearingMove)) {
        --index;
    }
    while (index + 1 < line.size() && !history.node(line[index + 1]).isRun) {
        ++index;
    }
    return history.lineEndOf(index);
}

Step stepsToRun(const History& history, Step from, Step time) {
    Step steps = time;
    for (const NodeId id : history.line().subspan(history.lineIndexAt(from) + 1)) {
        if (history.node(id).start >= from + steps) {
            break;
        }
        steps += history.node(id).isRun ? 0 : 1;
    }
    return steps;
}

} // namespace modori::ui
