#include "ui/network/wire.h"

#include <QUrl>

namespace modori::ui {

using protocol::Farewell;

NetworkTimes& NetworkTimes::current() {
    static NetworkTimes times;
    return times;
}

std::optional<Endpoint> Endpoint::parse(const QString& text) {
    QUrl url;
    url.setAuthority(text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty()) {
        return std::nullopt;
    }
    return Endpoint{url.host(), static_cast<quint16>(url.port(usualPort))};
}

QString Endpoint::text() const {
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

Wire::Wire(QTcpSocket* socket, QObject* parent) : QObject(parent), socket_(socket) {
    socket->setParent(this);
    socket->setReadBufferSize(protocol::longestNote + 1);
    connect(socket, &QTcpSocket::readyRead, this, &Wire::read);
    // Queued, so that a farewell that came just before the end is heard first, and a send never ends the wire.
    connect(
        socket, &QTcpSocket::errorOccurred, this,
        [this] {
            read();
            end(std::nullopt, true);
        },
        Qt::QueuedConnection);
    connect(&ping_, &QTimer::timeout, this, [this] { send(protocol::Ping{}); });
    connect(&silence_, &QTimer::timeout, this, [this] { hangUp(Farewell::Stalled); });
    ping_.start(NetworkTimes::current().ping);
    silence_.start(NetworkTimes::current().silence);
    sinceNote_.start();
}

Wire::~Wire() {
    send(protocol::Bye{});
    socket_->disconnect(this);
}

void Wire::send(const protocol::Note& note) {
    constexpr qint64 mostUnsent = qint64{1} << 20;
    if (ended_ || !socket_->isWritable()) {
        return;
    }
    if (socket_->bytesToWrite() > mostUnsent) {
        socket_->abort(); // The other side is not reading. Its silence ends the wire.
        return;
    }
    const bool reports = std::holds_alternative<protocol::Hello>(note) ||
                         std::holds_alternative<protocol::Welcome>(note) ||
                         std::holds_alternative<protocol::Ping>(note);
    socket_->write(
        QByteArray::fromStdString(reports ? protocol::encodeWithReport(note, ownReport_) : protocol::encode(note)));
    if (socket_->state() == QAbstractSocket::ConnectedState) {
        socket_->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        socket_->flush();
    }
}

void Wire::report(const protocol::AdviceReport& report) {
    if (std::exchange(ownReport_, report) != report) {
        send(protocol::Ping{});
        ownReport_.justTaken.reset();
    }
}

void Wire::hangUp(Farewell reason) {
    send(protocol::Bye{reason});
    end(reason, false);
}

bool Wire::withinRate() {
    const double earned = static_cast<double>(sinceNote_.restart()) * notesPerSecond / 1000;
    allowance_ = std::min<double>(longestBurst, allowance_ + earned) - 1;
    return allowance_ >= 0;
}

void Wire::read() {
    while (!ended_ && socket_->canReadLine()) {
        const std::string line = socket_->readLine().toStdString();
        const auto note = protocol::decode(line);
        silence_.start();
        if (!note || !withinRate()) {
            hangUp(note ? Farewell::Flood : Farewell::Garbage);
            return;
        }
        if (const auto report = protocol::reportIn(line)) {
            theirReport_ = report;
            emit reported();
        }
        if (const auto* bye = std::get_if<protocol::Bye>(&*note)) {
            end(bye->reason, true);
        } else if (!std::holds_alternative<protocol::Ping>(*note)) {
            emit heard(*note);
        }
    }
    if (!ended_ && std::cmp_greater(socket_->bytesAvailable(), protocol::longestNote)) {
        hangUp(Farewell::Garbage);
    }
}

void Wire::end(std::optional<Farewell> reason, bool byOtherSide) {
    if (!std::exchange(ended_, true)) {
        ping_.stop();
        silence_.stop();
        deleteLater();
        emit ended(reason, byOtherSide);
    }
}

} // namespace modori::ui
