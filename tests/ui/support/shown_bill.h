#pragma once

#include "tests/ui/support/test_window.h"

namespace modori::test {

/// One seat's column of the bill on the banner, read from the screen.
struct ShownColumn {
    std::optional<int> added; ///< What its rows come to, taken from the top.
    std::optional<int> sum;   ///< What it says that they do.
    std::optional<int> balance;
};

/// With an empty name, the only column.
ShownColumn shownColumn(TestWindow& ui, const QString& name);
/// Gives the first person random moves, and the computers their own, until `stops` or the end of the match.
void playCardsUntil(TestWindow& ui, Random& random, const std::function<bool()>& stops);

} // namespace modori::test
