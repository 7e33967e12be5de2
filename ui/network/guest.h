#pragma once

#include "ui/network/caller.h"
#include "ui/network/peer.h"

namespace modori::ui {

/// The host, as the guest's window sees them. This end makes no move by itself: it proposes one, and follows the line.
class Guest : public Peer {
    Q_OBJECT

public:
    /// It does not call until it is told to try.
    explicit Guest(Controller& controller);

    [[nodiscard]] bool trying() const override { return trying_; }
    void setTrying(bool trying) override;

    [[nodiscard]] Endpoint host() const;
    /// For a host that has moved.
    void callAt(const Endpoint& host);

protected:
    bool hear(const protocol::Note& note) override;
    void submit(const std::string& move) override;
    void unlinked(std::optional<protocol::Farewell> reason) override;

private:
    void tryLater(std::optional<protocol::Farewell> reason);

    Caller caller_;
    QTimer redial_;
    bool trying_ = false;
};

} // namespace modori::ui
