#pragma once

#include "ui/hanafuda/table/table_layout.h"

#include <QColor>
#include <QCoreApplication>

#include <memory>

namespace modori::ui {

class Board;

/// How the player likes every hanafuda table, and the menu entries that change it.
class TablePreferences {
    Q_DECLARE_TR_FUNCTIONS(TablePreferences)

public:
    /// The name of one of these settings, or the id of one of the table's keys.
    static QString key(const char* name);
    static bool concerns(const QString& setting) { return setting.startsWith(key("")); }

    static std::unique_ptr<TableLayout> makeLayout(const QRectF& area, TableNeeds needs = {});
    static bool badges();
    /// Of the chosen mat, or of the one with that id.
    static QColor matColour();
    static QColor matColour(const QString& id);
    /// The id of the chosen card back, which is empty for the usual one.
    static QString back();

    /// Empty for Modori's own deck.
    static QString deckFolder();

    static void addActionsTo(Board& board);

private:
    static void askForDeck(Board& board);
};

} // namespace modori::ui
