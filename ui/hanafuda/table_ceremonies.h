#pragma once

#include "ui/board/ceremony.h"
#include "ui/hanafuda/table/scene.h"
#include "ui/look/illustration.h"

namespace modori::ui {

/// The big moments of any table.
class TableCeremonies {
    Q_DECLARE_TR_FUNCTIONS(TableCeremonies)

public:
    static Ceremony newRound(const hanafuda::TableView& table);
    static Ceremony yaku(const TableScene& scene, Seat seat, const MadeYaku& made);
    /// Such as "Koi-koi!".
    static Ceremony call(const QString& written, const QString& reading, const QString& caption);
    /// For a match that one of the people at this screen has won.
    static Ceremony victory(const TableScene& scene, const QString& caption);
};

/// Cards spread like a fan, as far as `opening` from 0 to 1.
void paintFan(QPainter& painter, const QRectF& area, hanafuda::CardSet cards, double opening = 1);

} // namespace modori::ui
