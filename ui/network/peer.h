#pragma once

#include "ui/network/advice_pact.h"
#include "ui/network/wire.h"
#include "ui/play/controller.h"

#include <QPointer>

namespace modori::ui {

/// The friend at the other end, as the occupant of a seat. Their own window asks them, so `ask` has nothing to do.
/// What the two ends share is here: the state of the link, and taking moves back by consent.
class Peer : public Occupant {
    Q_OBJECT

public:
    void ask(const Question& /*question*/) override {}
    void withdraw() override {}

    [[nodiscard]] bool linked() const { return wire_ != nullptr; }
    /// Whether it is listening, or calling again and again.
    [[nodiscard]] virtual bool trying() const = 0;
    virtual void setTrying(bool trying) = 0;
    /// Why the link is down, if anything is known.
    [[nodiscard]] const QString& trouble() const { return trouble_; }

    [[nodiscard]] AdvicePact& advice() { return advice_; }

    /// Asks to take back every move after the cursor.
    void askToTakeBack();
    [[nodiscard]] bool awaitsAnswer() const { return asked_.has_value(); }
    /// What the friend has asked for, until it is answered or lapses.
    [[nodiscard]] const std::optional<protocol::TakeBack>& request() const { return request_; }
    void answer(bool agreed);

    /// The reason in words for the one who did not give it, or `byOtherSide` false for the one who did.
    static QString explain(std::optional<protocol::Farewell> reason, bool byOtherSide);

signals:
    void changed();
    void remarked(const QString& text);

protected:
    explicit Peer(Controller& controller);

    [[nodiscard]] Controller& controller() const { return *controller_; }
    [[nodiscard]] const Session& session() const { return controller_->session(); }
    [[nodiscard]] Wire* wire() const { return wire_; }

    /// Makes a wire that has been greeted the link.
    void link(Wire* wire);
    void setTrouble(const QString& trouble);

    /// False for a note that this end should never be sent.
    virtual bool hear(const protocol::Note& note) = 0;
    /// The move of the player at this window, while the link is up.
    virtual void submit(const std::string& move) = 0;
    virtual void consented(Step /*step*/) {}
    virtual void unlinked(std::optional<protocol::Farewell> /*reason*/) {}

private:
    void dispatch(const protocol::Note& note);
    void dropLapsed();

    Controller* controller_;
    AdvicePact advice_{*controller_};
    QPointer<Wire> wire_;
    QString trouble_;
    std::optional<protocol::TakeBack> asked_;
    std::optional<protocol::TakeBack> request_;
};

} // namespace modori::ui
