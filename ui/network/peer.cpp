#include "ui/network/peer.h"

namespace modori::ui {

using protocol::Farewell;

Peer::Peer(Controller& controller) : controller_(&controller) {
    connect(&advice_, &AdvicePact::changed, this, &Peer::changed);
    connect(&advice_, &AdvicePact::remarked, this, &Peer::remarked);
    connect(&controller, &Controller::timelineChanged, this, &Peer::dropLapsed);
    connect(&controller, &Controller::proposed, this, [this](const std::string& move) {
        if (linked()) {
            submit(move);
        } else {
            emit controller_->refused(tr("Your friend is not connected. The match goes on when they are."));
        }
    });
}

QString Peer::explain(std::optional<Farewell> reason, bool byOtherSide) {
    if (!reason) {
        return tr("There is no connection.");
    }
    switch (*reason) {
    case Farewell::Left: return tr("Your friend has left the table.");
    case Farewell::Version: return tr("The two of you have versions of Modori that cannot play together.");
    case Farewell::Code: return tr("That is not the join code of the match at this address.");
    case Farewell::Locked: return tr("Too many wrong codes were tried. Wait a minute, and try again.");
    case Farewell::Full: return tr("That match has two players already.");
    case Farewell::Replaced: return tr("The match has been taken up in another window.");
    case Farewell::Garbage:
        return byOtherSide ? tr("The other side could not understand this one.")
                           : tr("The other side sent something that is not part of a Modori match.");
    case Farewell::Flood: return tr("Messages were sent faster than a match allows.");
    case Farewell::Stalled: return tr("The other side has stopped answering.");
    }
    return {};
}

void Peer::link(Wire* wire) {
    if (wire_ != nullptr) {
        wire_->hangUp(Farewell::Replaced);
    }
    wire_ = wire;
    connect(wire, &Wire::heard, this, &Peer::dispatch);
    connect(wire, &Wire::ended, this, [this](std::optional<Farewell> reason, bool byOtherSide) {
        wire_ = nullptr;
        asked_.reset();
        request_.reset();
        unlinked(reason);
        setTrouble(explain(reason, byOtherSide));
    });
    advice_.keepOver(wire);
    setTrouble({});
}

void Peer::setTrouble(const QString& trouble) {
    trouble_ = trouble;
    emit changed();
}

void Peer::dispatch(const protocol::Note& note) {
    if (const auto* request = std::get_if<protocol::TakeBack>(&note);
        request != nullptr && request->step < request->steps) {
        request_ = *request;
        dropLapsed();
    } else if (const auto* answer = std::get_if<protocol::Answer>(&note)) {
        if (asked_ == answer->asked) {
            asked_.reset();
            if (answer->agreed) {
                consented(answer->asked.step);
            }
            emit remarked(answer->agreed ? tr("Your friend agrees.") : tr("Your friend would rather play on."));
            emit changed();
        }
    } else if (!hear(note)) {
        wire_->hangUp(Farewell::Garbage);
    }
}

void Peer::dropLapsed() {
    for (auto* takeBack : {&asked_, &request_}) {
        if (*takeBack && (*takeBack)->steps != session().steps()) {
            takeBack->reset();
        }
    }
    emit changed();
}

void Peer::askToTakeBack() {
    if (linked() && session().inPast()) {
        asked_ = {session().step(), session().steps()};
        wire_->send(*asked_);
        emit changed();
    }
}

void Peer::answer(bool agreed) {
    if (const auto request = std::exchange(request_, std::nullopt)) {
        wire_->send(protocol::Answer{*request, agreed});
        if (agreed) {
            consented(request->step);
        }
        emit changed();
    }
}

} // namespace modori::ui
