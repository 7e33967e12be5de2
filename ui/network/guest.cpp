#include "ui/network/guest.h"

namespace modori::ui {

using protocol::Farewell;

Guest::Guest(Controller& controller) : Peer(controller) {
    redial_.setSingleShot(true);
    connect(&redial_, &QTimer::timeout, this, [this] { setTrying(true); });
    connect(&caller_, &Caller::failed, this, [this](std::optional<Farewell> reason, bool byOtherSide) {
        tryLater(reason);
        setTrouble(explain(reason, byOtherSide));
    });
    connect(&caller_, &Caller::welcomed, this, [this](Wire* wire, const protocol::Welcome& welcome) {
        if (protocol::continues(session(), welcome)) {
            link(wire);
        } else {
            wire->hangUp(Farewell::Left);
            trying_ = false;
            setTrouble(tr("Another match is being played at that address."));
        }
    });
}

void Guest::setTrying(bool trying) {
    const auto& rendezvous = session().record().rendezvous;
    trying_ = trying && rendezvous;
    redial_.stop();
    caller_.cancel();
    if (trying_ && !linked()) {
        caller_.call(*rendezvous);
    }
    emit changed();
}

Endpoint Guest::host() const {
    const Rendezvous rendezvous = session().record().rendezvous.value_or(Rendezvous{});
    return {QString::fromStdString(rendezvous.address), rendezvous.port};
}

void Guest::callAt(const Endpoint& host) {
    Rendezvous rendezvous = session().record().rendezvous.value_or(Rendezvous{});
    rendezvous.address = host.host.toStdString();
    rendezvous.port = host.port;
    controller().remember(rendezvous);
    setTrying(true);
}

// A refusal is not called again unasked: that would spend the host's allowance of wrong codes.
void Guest::tryLater(std::optional<Farewell> reason) {
    trying_ = trying_ && !session().hasEnded() && (!reason || reason == Farewell::Left || reason == Farewell::Stalled);
    if (trying_) {
        redial_.start(NetworkTimes::current().redial);
    }
}

void Guest::unlinked(std::optional<Farewell> reason) {
    tryLater(reason);
    controller().askAgain(); // A move may have been on its way.
}

bool Guest::hear(const protocol::Note& note) {
    const auto* line = std::get_if<protocol::Line>(&note);
    bool possible = line != nullptr;
    if (possible) {
        controller().changeLine([&](Session& game) { possible = !protocol::follow(game, *line); });
    }
    return possible;
}

void Guest::submit(const std::string& move) {
    wire()->send(protocol::Proposal{session().steps(), move});
    emit controller().moveSent();
}

} // namespace modori::ui
