#pragma once

#include "ui/look/card_page.h"
#include "ui/network/caller.h"

class QLabel;
class QLineEdit;

namespace modori::ui {

/// Asks for a host's address and code, and stays until the host has let the player in.
class JoinPage : public CardPage {
    Q_OBJECT

public:
    JoinPage();

    void join(const QString& address, const QString& code);

signals:
    /// The guest's copy of the game, with what it takes to call the host again.
    void joined(const modori::Session& session);

protected:
    void accept() override;

private:
    void enter(const protocol::Welcome& welcome);

    QLineEdit* address_;
    QLineEdit* code_;
    QLabel* status_;
    Caller caller_;
    Rendezvous rendezvous_;
};

} // namespace modori::ui
