#pragma once

#include "core/formats/protocol.h"

#include <QElapsedTimer>
#include <QTcpSocket>
#include <QTimer>

namespace modori::ui {

/// How long each thing may take. Tests shorten them.
struct NetworkTimes {
    std::chrono::milliseconds ping{2000};
    std::chrono::milliseconds silence{10'000};
    std::chrono::milliseconds redial{1500};
    std::chrono::milliseconds lockout{60'000};

    static NetworkTimes& current();
};

/// A name or an address, with a port.
struct Endpoint {
    static constexpr quint16 usualPort = 47311;

    QString host;
    quint16 port = usualPort;

    /// From "example.org", "192.0.2.1:5000" or "[::1]:5000".
    static std::optional<Endpoint> parse(const QString& text);
    [[nodiscard]] QString text() const;
};

/// One TCP connection, as notes. It keeps the link alive, and ends it when the other side breaks a limit.
class Wire : public QObject {
    Q_OBJECT

public:
    static constexpr int notesPerSecond = 100;
    static constexpr int longestBurst = 200;

    /// Takes the socket, which may still be connecting.
    Wire(QTcpSocket* socket, QObject* parent);
    /// Says goodbye if nothing else has been said.
    ~Wire() override;

    void send(const protocol::Note& note);
    /// Sends it at once if it is news. Every greeting and ping repeats it, but for what has just been taken.
    void report(const protocol::AdviceReport& report);
    /// The latest. An older version sends none.
    [[nodiscard]] const std::optional<protocol::AdviceReport>& theirReport() const { return theirReport_; }
    /// Tells the other side why. Nothing more is heard, and the wire deletes itself.
    void hangUp(protocol::Farewell reason);

signals:
    /// Never a Ping or a Bye.
    void heard(const modori::protocol::Note& note);
    void reported();
    /// Sent once, after which the wire deletes itself. A link that simply broke has no reason.
    void ended(std::optional<modori::protocol::Farewell> reason, bool byOtherSide);

private:
    void read();
    [[nodiscard]] bool withinRate();
    void end(std::optional<protocol::Farewell> reason, bool byOtherSide);

    QTcpSocket* socket_;
    protocol::AdviceReport ownReport_;
    std::optional<protocol::AdviceReport> theirReport_;
    QTimer ping_;
    QTimer silence_;
    QElapsedTimer sinceNote_;
    double allowance_ = longestBurst;
    bool ended_ = false;
};

} // namespace modori::ui
