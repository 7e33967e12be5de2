#include "ui/timeline/forks.h"

#include <algorithm>

namespace modori::ui {

std::vector<Step> forksOnLine(const History& history) {
    std::vector<Step> forks;
    const auto line = history.line();
    for (std::size_t index = 0; index < line.size(); ++index) {
        const History::Node& node = history.node(line[index]);
        for (NodeId child = node.newestChild; child != History::noNode; child = history.node(child).olderSibling) {
            const Step start = history.node(child).start;
            const bool onLine = index + 1 < line.size() && child == line[index + 1];
            if (start <= history.lineEndOf(index) && (!onLine || start < node.end)) {
                forks.push_back(start);
            }
        }
    }
    std::ranges::sort(forks);
    forks.erase(std::ranges::unique(forks).begin(), forks.end());
    return forks;
}

bool beginsAtFork(const History& history, std::size_t index) {
    const History::Node& node = history.node(history.line()[index]);
    return index > 0 && history.continuations({node.parent, node.start}).size() > 1;
}

} // namespace modori::ui
