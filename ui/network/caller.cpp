#include "ui/network/caller.h"

#include <QNetworkProxy>

namespace modori::ui {

void Caller::call(const Rendezvous& host) {
    cancel();
    auto* socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    Wire* wire = wire_ = new Wire(socket, this);
    connect(wire, &Wire::ended, this, &Caller::failed);
    connect(wire, &Wire::heard, this, [this, wire](const protocol::Note& note) {
        const auto* welcome = std::get_if<protocol::Welcome>(&note);
        if (welcome == nullptr || welcome->version != protocol::version) {
            wire->hangUp(welcome == nullptr ? protocol::Farewell::Garbage : protocol::Farewell::Version);
            return;
        }
        wire->disconnect(this);
        wire_ = nullptr;
        emit welcomed(wire, *welcome);
    });
    socket->connectToHost(QString::fromStdString(host.address), host.port);
    wire->send(protocol::Hello{.code = host.code, .token = host.token});
}

void Caller::cancel() {
    if (Wire* wire = std::exchange(wire_, nullptr)) {
        wire->disconnect(this);
        wire->hangUp(protocol::Farewell::Left);
    }
}

} // namespace modori::ui
