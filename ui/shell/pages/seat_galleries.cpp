#include "ui/shell/pages/seat_galleries.h"

#include "core/registry.h"
#include "core/timeline/text.h"
#include "ui/look/gallery.h"
#include "ui/look/widgets.h"

#include <QBoxLayout>
#include <QTabBar>

#include <set>

namespace modori::ui {

SeatGalleries::SeatGalleries(const GameModule& module, const OptionChoices& choices, RecordStore& records) {
    setTabBarAutoHide(true);
    setUsesScrollButtons(false);
    tabBar()->setDrawBase(false);
    for (qsizetype index = 0; index < module.options.size(); ++index) {
        if (takes(module.options[index])) {
            addGallery(module.options[index], index);
        }
    }
    showTallies({});
    for (qsizetype index = 0, tab = 0; index < module.options.size(); ++index) {
        if (takes(module.options[index])) {
            galleries_[tab++].second->setCurrent(choices.chosen(index));
        }
    }
    setCurrentIndex(std::min(1, count() - 1)); // The first seat is usually the player's own.
    records.readResults(std::string(module.id), this, [this, &module](const std::vector<Records::Entry>& entries) {
        showTallies(talliesOf(module, entries));
    });
}

void SeatGalleries::addGallery(const OptionField& field, qsizetype index) {
    auto* gallery = new Gallery(field.label, 5, 0.66, 2);
    QLabel* about = makeLabel({}, type::caption);
    about->setWordWrap(true);
    about->setAlignment(Qt::AlignTop);
    about->setFixedHeight(((field.appends ? 2 : 4) * about->fontMetrics().lineSpacing()) +
                          2); // So that nothing moves under the pointer.
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(0, spacing::tight, 0, 0);
    column->setSpacing(spacing::tight);
    column->addWidget(about);
    column->addWidget(gallery);
    const int tab = addTab(column->parentWidget(), field.label);
    galleries_.append({&field, gallery});
    connect(gallery, &Gallery::chosen, this, [this, &field, index, about, tab](int choice) {
        about->setText(field.choices[choice].help);
        setTabText(tab, tr("%1: %2").arg(tab + 1).arg(field.choices[choice].label));
        emit chosen(index, choice);
    });
}

SeatGalleries::Tallies SeatGalleries::talliesOf(const GameModule& module, const std::vector<Records::Entry>& entries) {
    const Session usual = startGame({std::string(module.id), 0, {}});
    Tallies tallies;
    for (const auto& [result, counts] : entries) {
        std::set<std::string> players(usual.players().begin(), usual.players().end());
        if (const auto given = result.setup.options.find("players"); given != result.setup.options.end()) {
            const std::string list = text::lowered(given->second);
            const auto names = text::words(list, ", \t");
            players = {names.begin(), names.end()};
        }
        for (const std::string& player :
             counts && !result.aids.contains(Aid::Demo) ? players : std::set<std::string>()) {
            ++tallies[player].played;
            tallies[player].won += result.standing.verdict == Standing::Verdict::Won ? 1 : 0;
        }
    }
    return tallies;
}

void SeatGalleries::showTallies(const Tallies& tallies) {
    for (const auto& [field, gallery] : std::as_const(galleries_)) {
        QList<Gallery::Item> items;
        for (const OptionField::Choice& choice : field->choices) {
            const auto tally = tallies.find(choice.player);
            const QString record = tally == tallies.end()
                                       ? tr("Not met yet")
                                       : tr("Won %1 of %2").arg(tally->second.won).arg(tally->second.played);
            items.append({choice.picture, choice.label,
                          choice.player.empty() ? QStringList() : QStringList{choice.rank, record}});
        }
        gallery->showItems(items);
    }
}

} // namespace modori::ui
