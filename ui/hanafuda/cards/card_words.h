#pragma once

#include "core/hanafuda/card.h"
#include "ui/look/season.h"

#include <QCoreApplication>

namespace modori::ui {

class CardWords {
    Q_DECLARE_TR_FUNCTIONS(CardWords)

public:
    /// "Brights"
    static QString pile(hanafuda::Kind kind);
    /// "Bright"
    static QString kind(hanafuda::Kind kind);
    /// A card's name, plant and kind, and its Japanese name with the reading.
    static QString toolTip(hanafuda::Card card, hanafuda::Calendar calendar = hanafuda::Calendar::Japanese);
    /// Of its plant.
    static QString japanese(hanafuda::Month month);
    /// "三月" and "Sangatsu"
    static QString writtenMonth(hanafuda::Month month);
    static QString readMonth(hanafuda::Month month);
    static Season seasonOf(hanafuda::Month month);
};

} // namespace modori::ui
