#include "ui/hanafuda/panels/syllabus.h"

namespace modori::ui {

// New Game offers no match of a guide's length.
bool Syllabus::covers(const hanafuda::TableView& table) const {
    return table.rounds == units_.size();
}

bool Syllabus::holdsFor(const hanafuda::TableView& table) const {
    return covers(table) && units_[table.round - 1].dealer == table.dealer;
}

QString Syllabus::leadOn(const hanafuda::TableView& table, bool endedAsMeant, Seat nextDealer) const {
    if (!covers(table)) {
        return {};
    }
    const QString& subject = units_[table.round - 1].subject;
    if (!holdsFor(table)) {
        return tr("With another dealer, this deal shows %1: rewind to the round before.").arg(subject);
    }
    const bool isLast = table.round == table.rounds;
    if (!isLast && units_[table.round].dealer != nextDealer) {
        return tr("To see %1, rewind this round and follow the guide. The next deal depends on it.").arg(subject);
    }
    if (!endedAsMeant) {
        return tr("To see %1, rewind this round and follow the guide.").arg(subject);
    }
    return isLast ? tr("That was the last guided round.") : tr("Next: %1.").arg(units_[table.round].subject);
}

} // namespace modori::ui
