#pragma once

#include "ui/shell/pages/option_choices.h"
#include "ui/store/record_store.h"

#include <QTabWidget>

namespace modori::ui {

class Gallery;

/// The lines of a New Game page whose choices have pictures: a gallery for each, under tabs if there are several. Each
/// computer player is shown with the player's record against it.
class SeatGalleries : public QTabWidget {
    Q_OBJECT

public:
    SeatGalleries(const GameModule& module, const OptionChoices& choices, RecordStore& records);

    static bool takes(const OptionField& field) { return !field.choices.isEmpty() && field.choices.first().picture; }

signals:
    void chosen(qsizetype field, int choice);

private:
    struct Tally {
        int played = 0;
        int won = 0;
    };
    using Tallies = std::map<std::string, Tally, std::less<>>;

    void addGallery(const OptionField& field, qsizetype index);
    static Tallies talliesOf(const GameModule& module, const std::vector<Records::Entry>& entries);
    void showTallies(const Tallies& tallies);

    QList<std::pair<const OptionField*, Gallery*>> galleries_;
};

} // namespace modori::ui
