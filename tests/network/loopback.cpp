#include "tests/network/loopback.h"

#include <QNetworkProxy>
#include <QRegularExpression>

namespace modori::test {

Stranger::Stranger(quint16 port, const QByteArray& bytes) {
    socket_.setProxy(QNetworkProxy::NoProxy);
    socket_.connectToHost(QHostAddress::LocalHost, port);
    socket_.write(bytes);
}

Stranger::Stranger(quint16 port, const protocol::Note& note)
    : Stranger(port, QByteArray::fromStdString(protocol::encode(note))) {}

void Stranger::send(const protocol::Note& note) {
    socket_.write(QByteArray::fromStdString(protocol::encode(note)));
}

QByteArray Stranger::heard() {
    heard_ += socket_.isReadable() ? socket_.readAll() : QByteArray();
    return QString(heard_).remove(QRegularExpression(R"(.*"type":"ping".*\n)")).toUtf8();
}

Relay::Relay(quint16 hostPort) {
    server_.setProxy(QNetworkProxy::NoProxy);
    server_.listen(QHostAddress::LocalHost);
    QObject::connect(&server_, &QTcpServer::newConnection, &server_, [this, hostPort] {
        QTcpSocket* guest = server_.nextPendingConnection();
        if (cut_) {
            ++callsRefused_;
            guest->abort();
            return;
        }
        ++calls_;
        auto* host = new QTcpSocket(&server_);
        host->setProxy(QNetworkProxy::NoProxy);
        for (const auto& pair : {std::pair(guest, host), std::pair(host, guest)}) {
            QObject::connect(pair.first, &QTcpSocket::readyRead, pair.second,
                             [pair] { pair.second->write(pair.first->readAll()); });
            QObject::connect(pair.first, &QTcpSocket::errorOccurred, pair.second, &QTcpSocket::disconnectFromHost);
        }
        host->connectToHost(QHostAddress::LocalHost, hostPort);
    });
}

void Relay::setCut(bool cut) {
    cut_ = cut;
    for (QTcpSocket* socket : cut ? server_.findChildren<QTcpSocket*>() : QList<QTcpSocket*>()) {
        socket->abort();
    }
}

} // namespace modori::test
