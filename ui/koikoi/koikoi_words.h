#pragma once

#include "core/koikoi/game.h"

#include <QCoreApplication>

namespace modori::ui {

/// What the table and its panels call players and cards.
class KoiKoiWords {
    Q_DECLARE_TR_FUNCTIONS(KoiKoiWords)

public:
    static bool bothHuman(const koikoi::View& view);
    /// "You", "Adept" or "Player 2".
    static QString player(const koikoi::View& view, Seat seat);
    static bool isYou(const koikoi::View& view, Seat seat);
    static QString points(int count);
    /// "Brights"
    static QString pile(koikoi::Kind kind);
    /// "Bright"
    static QString kind(koikoi::Kind kind);
    /// "× 2" or "+ 3"
    static QString amount(const koikoi::Adjustment& adjustment);
    /// A card's name, plant and kind, and its Japanese name with the reading.
    static QString toolTip(koikoi::Card card);

    static QString japanese(koikoi::Month month);
    static QString japanese(koikoi::YakuKind yaku);
};

} // namespace modori::ui
