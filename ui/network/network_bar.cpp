#include "ui/network/network_bar.h"

#include "ui/look/widgets.h"
#include "ui/network/guest.h"
#include "ui/network/host.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace modori::ui {

NetworkBar::NetworkBar(Controller& controller)
    : controller_(&controller), text_(makeLabel({}, type::body - 1)), advice_(makeLabel({}, type::caption)),
      allowsAdvice_(new QCheckBox(tr("Allow Advice"))), address_(new QLineEdit),
      buttons_{makeButton({}, Emphasis::Primary), makeButton({})} {
    setObjectName("notice");
    setFixedHeight(50); // Whatever it says, so that the table does not move.
    text_->setWordWrap(true);
    text_->setMinimumWidth(1);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setFocusPolicy(Qt::NoFocus);
    advice_->setWordWrap(true);
    advice_->setMinimumWidth(1);
    allowsAdvice_->setFocusPolicy(Qt::TabFocus);
    allowsAdvice_->setToolTip(tr("Hint, Demo and Review, for both players"));
    connect(allowsAdvice_, &QCheckBox::clicked, this, [this](bool allows) { peer_->advice().setForbidding(!allows); });
    address_->setAccessibleName(tr("The host's address"));
    address_->setFixedWidth(190);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::medium, 0, spacing::small, 0);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addStretch();
    words->addWidget(text_);
    words->addWidget(advice_);
    words->addStretch();
    row->addLayout(words, 1);
    row->addWidget(allowsAdvice_);
    row->addWidget(address_);
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        row->addWidget(buttons_[index]);
        connect(buttons_[index], &QPushButton::clicked, this, [this, index] {
            const auto act = acts_[index]; // A copy, because acting replaces it.
            act();
        });
    }
    connect(address_, &QLineEdit::returnPressed, buttons_[0], &QPushButton::click);

    const Session& session = controller.session();
    std::unique_ptr<Peer> peer;
    if (session.isGuest()) {
        auto guest = std::make_unique<Guest>(controller);
        address_->setText(guest->host().text());
        peer = std::move(guest);
    } else {
        peer = std::make_unique<Host>(controller);
    }
    peer_ = peer.get();
    controller.seatRemote(std::move(peer));
    connect(peer_, &Peer::changed, this, &NetworkBar::refresh);
    connect(peer_, &Peer::remarked, this, &NetworkBar::remarked);
    peer_->setTrying(session.record().rendezvous && !session.hasEnded());
}

void NetworkBar::present(const QString& text, const Offer& main, const Offer& other) {
    text_->setText(text);
    for (std::size_t index = 0; const Offer* offer : {&main, &other}) {
        buttons_[index]->setText(offer->label);
        buttons_[index]->setVisible(!offer->label.isEmpty());
        acts_[index++] = offer->act;
    }
}

void NetworkBar::refresh() {
    const Session& session = controller_->session();
    address_->setVisible(session.isGuest() && !peer_->linked() && session.record().rendezvous && !session.hasEnded());
    advice_->setText(peer_->advice().inWords());
    advice_->setVisible(!advice_->text().isEmpty());
    allowsAdvice_->setChecked(!peer_->advice().forbids());
    // It gives way to the longer words about taking moves back.
    allowsAdvice_->setVisible(!session.isGuest() && session.record().rendezvous && !session.hasEnded() &&
                              !session.inPast() && !peer_->request());
    if (peer_->linked()) {
        showLinked();
    } else if (session.isGuest()) {
        showCalling();
    } else {
        showHosting();
    }
}

void NetworkBar::showLinked() {
    const Session& session = controller_->session();
    if (const auto& request = peer_->request()) {
        const Message first = session.describe(session.history().placeAt(request->step + 1));
        present(tr("Your friend asks to take the moves back, from “%1”.").arg(translated(first)),
                {tr("Agree"), [this] { peer_->answer(true); }}, {tr("Decline"), [this] { peer_->answer(false); }});
    } else if (peer_->awaitsAnswer()) {
        present(tr("Waiting for your friend's answer…"));
    } else if (session.inPast()) {
        present(tr("Only you are looking at the past. To play again from here, your friend must agree."),
                {tr("Ask to Take Back"), [this] { peer_->askToTakeBack(); }},
                {tr("Back to Now"), [this] { controller_->seek(controller_->session().steps()); }});
    } else {
        present(tr("Your friend is connected."));
    }
}

void NetworkBar::showHosting() {
    const auto* host = qobject_cast<Host*>(peer_);
    if (!host->trying()) {
        present(tr("%1 This match is not being hosted.").arg(host->trouble()).trimmed(),
                {tr("Host"), [this] { peer_->setTrying(true); }});
        return;
    }
    QStringList addresses;
    for (const Endpoint& endpoint : host->endpoints()) {
        addresses << endpoint.text();
    }
    text_->setToolTip(plainToolTip(tr("This computer's addresses:\n%1").arg(addresses.join('\n'))));
    present(tr("%1 Your friend joins with the address %2 and the code %3.")
                .arg(host->trouble(), addresses.value(0), host->code())
                .trimmed(),
            {tr("Copy"),
             [this, both = addresses.value(0) + ' ' + host->code()] {
                 QGuiApplication::clipboard()->setText(both);
                 emit remarked(tr("The address and the code are copied."));
             }},
            {tr("Stop Hosting"), [this] { peer_->setTrying(false); }});
}

void NetworkBar::showCalling() {
    if (address_->isHidden()) {
        present(tr("This match was played as a guest. It can be looked through, but not played on."));
        return;
    }
    const auto call = [this] {
        if (const auto endpoint = Endpoint::parse(address_->text())) {
            qobject_cast<Guest*>(peer_)->callAt(*endpoint);
        } else {
            emit remarked(tr("An address looks like 192.168.1.20:47311."));
        }
    };
    present(peer_->trying() ? tr("%1 Calling the host…").arg(peer_->trouble()).trimmed() : peer_->trouble(),
            {tr("Call"), call});
}

} // namespace modori::ui
