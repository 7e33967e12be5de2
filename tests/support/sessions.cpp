#include "tests/support/sessions.h"

namespace modori::test {

void play(Session& session, const std::vector<std::string>& moves) {
    for (const std::string& move : moves) {
        if (const auto refusal = session.play(move)) {
            throw Error(Message("%1 was refused: %2", move, *refusal));
        }
    }
}

QString refusalOf(Session& session, std::string_view move) {
    return QString::fromStdString(session.play(move).value_or(Message()).text());
}

QString errorOf(Setup setup) {
    try {
        startGame(std::move(setup));
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace modori::test
