#pragma once

#include "core/registry.h"

#include <QString>

namespace modori::test {

/// Plays moves that must be legal. A refusal is thrown as an Error, which fails the test.
void play(Session& session, const std::vector<std::string>& moves);

/// Why the move is refused, or an empty string after playing it.
QString refusalOf(Session& session, std::string_view move);

/// Why the game does not start, or an empty string.
QString errorOf(Setup setup);

template <class View>
View viewOf(const Session& session) {
    return std::any_cast<View>(session.view());
}

} // namespace modori::test
