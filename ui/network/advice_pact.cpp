#include "ui/network/advice_pact.h"

#include "ui/preferences/settings.h"

#include <QCryptographicHash>

namespace modori::ui {

AdvicePact::AdvicePact(Controller& controller)
    : controller_(&controller), forbids_(settings().value(settingsKey()).toBool()) {
    connect(&controller, &Controller::aided, this, [this](Aid aid) {
        if (aid != Aid::Rewind) {
            report(aid);
        }
    });
    connect(&controller, &Controller::timelineChanged, this, &AdvicePact::enforce);
    enforce();
}

// A digest, because the code and the seed are both secret.
QString AdvicePact::settingsKey() const {
    const std::string match =
        session().record().rendezvous.value_or(Rendezvous{}).code + std::to_string(session().record().setup.seed);
    return "network/without-advice/" +
           QCryptographicHash::hash(QByteArray::fromStdString(match), QCryptographicHash::Sha256).toHex().left(16);
}

void AdvicePact::keepOver(Wire* wire) {
    wire_ = wire;
    connect(wire, &Wire::reported, this, &AdvicePact::hearReport);
    hearReport();
    report();
}

void AdvicePact::setForbidding(bool forbids) {
    if (std::exchange(forbids_, forbids) != forbids) {
        settings().setValue(settingsKey(), forbids ? QVariant(true) : QVariant());
        enforce();
        report();
        emit remarked(forbids ? banInWords() : tr("Hint, Demo and Review are allowed again."));
    }
}

QString AdvicePact::banInWords() const {
    return forbids_ && !session().hasEnded() ? tr("The host has turned off Hint, Demo and Review.") : QString();
}

void AdvicePact::enforce() {
    controller_->hints().setBan(banInWords());
}

void AdvicePact::report(std::optional<Aid> justTaken) {
    if (wire_ != nullptr) {
        const auto& aids = session().record().aids;
        wire_->report({forbids_, aids.contains(Aid::Hint), aids.contains(Aid::Demo), justTaken});
    }
    emit changed();
}

void AdvicePact::hearReport() {
    const auto& heard = wire_->theirReport();
    friendIsOutdated_ = !heard;
    if (session().isGuest()) {
        setForbidding(heard && heard->forbidden);
    }
    if (heard) {
        friends_.hinted |= heard->hinted;
        friends_.demonstrated |= heard->demonstrated;
        if (heard->justTaken) {
            emit remarked(heard->justTaken == Aid::Demo ? tr("Your friend is letting Demo play.")
                                                        : tr("Your friend has asked for a hint or a review."));
        }
    }
    emit changed();
}

QString AdvicePact::inWords() const {
    if (friendIsOutdated_) {
        return forbids_ ? tr("Advice is off for you only: your friend's older Modori cannot obey, or report it.")
                        : tr("Your friend has an older Modori, so neither of you is told of the other's hints.");
    }
    QStringList sentences{banInWords()};
    if (friends_.demonstrated) {
        sentences << (friends_.hinted ? tr("Your friend has used hints and Demo.") : tr("Your friend has used Demo."));
    } else if (friends_.hinted) {
        sentences << tr("Your friend has used hints.");
    }
    if (const auto& aids = session().record().aids; aids.contains(Aid::Hint) || aids.contains(Aid::Demo)) {
        sentences << tr("Your friend is told when you take advice.");
    }
    return sentences.join(' ').trimmed();
}

} // namespace modori::ui
