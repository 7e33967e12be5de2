#pragma once

#include "ui/network/peer.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace modori::ui {

/// The strip above a network match: the address and code, the state of the link, requests to take moves back, and who
/// has had advice.
class NetworkBar : public QFrame {
    Q_OBJECT

public:
    /// Seats the friend at the controller's table. If the match is to go on, it starts listening or calling.
    explicit NetworkBar(Controller& controller);

    [[nodiscard]] Peer* peer() const { return peer_; }

signals:
    void remarked(const QString& text);

private:
    struct Offer {
        QString label;
        std::function<void()> act;
    };

    void refresh();
    void showLinked();
    void showHosting();
    void showCalling();
    void present(const QString& text, const Offer& main = {}, const Offer& other = {});

    Controller* controller_;
    QPointer<Peer> peer_;
    QLabel* text_;
    QLabel* advice_;
    QCheckBox* allowsAdvice_;
    QLineEdit* address_;
    std::array<QPushButton*, 2> buttons_;
    std::array<std::function<void()>, 2> acts_;
};

} // namespace modori::ui
