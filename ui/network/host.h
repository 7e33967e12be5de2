#pragma once

#include "ui/network/peer.h"

#include <QDeadlineTimer>
#include <QTcpServer>

namespace modori::ui {

/// The guest, as the host's window sees them. This end owns the game: it checks every move, and tells of every change.
class Host : public Peer {
    Q_OBJECT

public:
    static constexpr int mostWrongCodes = 5;
    static constexpr int mostCallers = 8;

    /// It does not listen until it is told to try.
    explicit Host(Controller& controller);

    [[nodiscard]] bool trying() const override { return server_.isListening(); }
    void setTrying(bool trying) override;

    /// Where a guest may find it, the likeliest first.
    [[nodiscard]] QList<Endpoint> endpoints() const;
    [[nodiscard]] QString code() const;

protected:
    bool hear(const protocol::Note& note) override;
    void submit(const std::string& move) override;
    void consented(Step step) override;

private:
    void takeCall();
    void greet(Wire* caller, const protocol::Note& note);
    [[nodiscard]] std::optional<protocol::Farewell> objectionTo(const protocol::Hello& hello);
    void publish(bool evenIfUnchanged);

    QTcpServer server_;
    QList<Wire*> callers_; ///< Those that have not said hello yet, oldest first.
    int wrongCodes_ = 0;
    QDeadlineTimer lockout_;
    std::vector<NodeId> published_;
};

} // namespace modori::ui
