#include "ui/network/join_page.h"

#include "core/registry.h"
#include "ui/look/widgets.h"
#include "ui/network/join_code.h"
#include "ui/network/peer.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace modori::ui {

JoinPage::JoinPage()
    : CardPage(tr("Join a friend's match"), {520, 440}), address_(new QLineEdit), code_(new QLineEdit),
      status_(makeLabel({})) {
    address_->setPlaceholderText("192.168.1.20:47311");
    code_->setPlaceholderText("K7QM-2XPD");
    code_->setMaxLength(32);
    status_->setWordWrap(true);
    status_->setProperty("role", "trouble");
    auto* form = new QVBoxLayout;
    form->setSpacing(spacing::tight);
    addField(*form, tr("Address"), tr("Your friend chooses Host in the Game menu, and is shown an address and a code."),
             address_);
    addField(*form, tr("Join code"), tr("The link is not encrypted, and the host's computer knows all the cards."),
             code_);
    form->addWidget(status_, 1, Qt::AlignTop);
    content().addLayout(form, 1);
    content().addLayout(createButtons(tr("Join")));
    setFocusProxy(address_);

    // The host's Copy button gives both at once.
    connect(address_, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (const QStringList both = text.simplified().split(' '); both.size() == 2 && both[1].size() >= 8) {
            address_->setText(both[0]);
            code_->setText(both[1]);
        }
    });
    connect(&caller_, &Caller::welcomed, this,
            [this](Wire* /*wire*/, const protocol::Welcome& welcome) { enter(welcome); });
    connect(&caller_, &Caller::failed, this, [this](std::optional<protocol::Farewell> reason, bool byOtherSide) {
        status_->setText(reason ? Peer::explain(reason, byOtherSide)
                                : tr("Nobody answers at that address. Check it, and that your friend is hosting."));
    });
}

void JoinPage::join(const QString& address, const QString& code) {
    address_->setText(address);
    code_->setText(code);
    accept();
}

void JoinPage::accept() {
    const auto host = Endpoint::parse(address_->text());
    if (!host || code_->text().trimmed().isEmpty()) {
        status_->setText(host ? tr("Enter the join code.") : tr("An address looks like 192.168.1.20:47311."));
        return;
    }
    rendezvous_ = {host->host.toStdString(), host->port, code_->text().toStdString(), freshToken().toStdString()};
    status_->setText(tr("Calling the host…"));
    caller_.call(rendezvous_);
}

// The game's own page calls again with the same token, which is how it would resume, and takes over the seat.
void JoinPage::enter(const protocol::Welcome& welcome) {
    try {
        const Rules* rules = findGame(welcome.game);
        if (rules == nullptr) {
            throw Error(Message("The host is playing a game that this Modori does not have."));
        }
        Session session = protocol::join(*rules, welcome);
        session.setRendezvous(rendezvous_);
        emit joined(session);
    } catch (const Error& error) {
        status_->setText(translated(error.message()));
    }
}

} // namespace modori::ui
