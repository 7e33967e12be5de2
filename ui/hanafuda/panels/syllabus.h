#pragma once

#include "core/hanafuda/table_view.h"

#include <QCoreApplication>
#include <QList>

namespace modori::ui {

/// What the fixed deals of a guide are for. The winner deals next, so a round that is played otherwise can give the
/// later hands to the wrong seats.
class Syllabus {
    Q_DECLARE_TR_FUNCTIONS(Syllabus)

public:
    struct Unit {
        Seat dealer = Seat::First;
        QString subject; ///< "All Eights", to stand inside a sentence.
    };

    explicit Syllabus(QList<Unit> units) : units_(std::move(units)) {}

    /// Whether this is one of the fixed deals, in the hands that it was made for.
    [[nodiscard]] bool holdsFor(const hanafuda::TableView& table) const;
    /// What ends the lesson on a finished round: the next subject, or how to get back to the one that was missed.
    [[nodiscard]] QString leadOn(const hanafuda::TableView& table, bool endedAsMeant, Seat nextDealer) const;

private:
    [[nodiscard]] bool covers(const hanafuda::TableView& table) const;

    QList<Unit> units_;
};

} // namespace modori::ui
