#pragma once

#include "ui/network/wire.h"

#include <QPointer>

namespace modori::ui {

/// Calls a host and says hello.
class Caller : public QObject {
    Q_OBJECT

public:
    /// Gives up any call that is under way.
    void call(const Rendezvous& host);
    void cancel();

signals:
    /// The wire stays the caller's child, and what follows on it is for the receiver to hear.
    void welcomed(modori::ui::Wire* wire, const modori::protocol::Welcome& welcome);
    void failed(std::optional<modori::protocol::Farewell> reason, bool byOtherSide);

private:
    QPointer<Wire> wire_;
};

} // namespace modori::ui
