#pragma once

#include "ui/network/wire.h"
#include "ui/play/controller.h"

#include <QPointer>

namespace modori::ui {

/// Keeps advice in a network match above board: each side hears when the other takes some, and the host may forbid it.
class AdvicePact : public QObject {
    Q_OBJECT

public:
    explicit AdvicePact(Controller& controller);

    /// Each time that the link is made.
    void keepOver(Wire* wire);

    [[nodiscard]] bool forbids() const { return forbids_; }
    /// The host's choice. It is remembered for the match.
    void setForbidding(bool forbids);

    /// All that the player should know. Empty while there is nothing to say.
    [[nodiscard]] QString inWords() const;

signals:
    void changed();
    void remarked(const QString& text);

private:
    [[nodiscard]] const Session& session() const { return controller_->session(); }
    [[nodiscard]] QString settingsKey() const;
    [[nodiscard]] QString banInWords() const;
    void enforce();
    void report(std::optional<Aid> justTaken = {});
    void hearReport();

    Controller* controller_;
    QPointer<Wire> wire_;
    bool forbids_;
    bool friendIsOutdated_ = false;
    protocol::AdviceReport friends_;
};

} // namespace modori::ui
