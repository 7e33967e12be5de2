#include "ui/hanafuda/table/table_preferences.h"

#include "ui/board/board.h"
#include "ui/hanafuda/cards/card_art.h"
#include "ui/hanafuda/cards/card_deck.h"
#include "ui/hanafuda/table/scattered_layout.h"
#include "ui/hanafuda/table/tilted_layout.h"
#include "ui/play/job.h"
#include "ui/preferences/preference_actions.h"
#include "ui/preferences/settings.h"

#include <QFileDialog>
#include <QMenu>

namespace modori::ui {

// Players' settings files have them under the name of the table's first game.
QString TablePreferences::key(const char* name) {
    return QLatin1String("koikoi/") + QLatin1String(name);
}

std::unique_ptr<TableLayout> TablePreferences::makeLayout(const QRectF& area, TableNeeds needs) {
    const QString name = settings().value(key("layout")).toString();
    if (name == "scattered") {
        return std::make_unique<ScatteredLayout>(area, needs);
    }
    if (name == "tilted") {
        return std::make_unique<TiltedLayout>(area, needs);
    }
    return std::make_unique<TidyLayout>(area, needs);
}

bool TablePreferences::badges() {
    return settings().value(key("badges"), true).toBool();
}

QColor TablePreferences::matColour() {
    return matColour(settings().value(key("mat")).toString());
}

QColor TablePreferences::matColour(const QString& id) {
    static const QHash<QString, QRgb> colours{
        {"indigo", 0x3B4F80}, {"wine", 0x753643}, {"slate", 0x525B66}, {"cedar", 0x6E5138}};
    return {colours.value(id, 0x446650)};
}

QString TablePreferences::back() {
    return settings().value(key("back")).toString();
}

QString TablePreferences::deckFolder() {
    return settings().value(key("deck")).toString();
}

void TablePreferences::addActionsTo(Board& board) {
    const QList<PreferenceChoice> layouts{
        {tr("Tidy &Rows"), "tidy"}, {tr("&Scattered"), "scattered"}, {tr("&Tilted"), "tilted"}};
    board.addAction(makePreferenceMenu(tr("&Layout"), key("layout"), layouts, "tidy", &board)->menuAction());
    board.addAction(makePreferenceToggle(tr("Month and Kind &Badges"), key("badges"), true, &board));

    auto* decks = new QMenu(tr("&Deck"), &board);
    decks->addAction(tr("&Modori's Own"), &board, [] { settings().setValue(key("deck"), QString()); });
    decks->addAction(tr("From a &Folder…"), &board, [&board] { askForDeck(board); });
    board.addAction(decks->menuAction());
}

void TablePreferences::askForDeck(Board& board) {
    auto* dialog = new QFileDialog(&board, tr("Choose a Folder with the Pictures A1 to L4"), deckFolder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::fileSelected, &board, [&board](const QString& folder) {
        auto* checking = new Job;
        checking->setParent(&board);
        checking->start([folder](const std::stop_token&) { return CardDeck::check(folder); },
                        [&board, checking, folder](const QString& trouble) {
                            checking->deleteLater();
                            if (trouble.isEmpty()) {
                                forgetCardPictures();
                                settings().setValue(key("deck"), QString()); // It may be the same folder.
                                settings().setValue(key("deck"), folder);
                            } else {
                                emit board.remarked(tr("%1 The deck has not been changed.").arg(trouble));
                            }
                        });
    });
    dialog->open();
}

} // namespace modori::ui
