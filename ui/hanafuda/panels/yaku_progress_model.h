#pragma once

#include "core/hanafuda/yaku.h"
#include "ui/hanafuda/table/arrangement.h"
#include "ui/hanafuda/table/scene.h"
#include "ui/look/widgets.h"

#include <QAbstractListModel>

namespace modori::ui {

/// The players' progress to each yaku, a row for each, always in the same order. Those that nobody can make any more
/// share the last row.
class YakuProgressModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// One player's line of a row.
    struct Line {
        QString player;
        QString words;
        hanafuda::YakuStatus status{};
        int missing = 0;
        bool begun = false;
    };

    struct Row {
        QString name;
        QString value;           ///< "5", or "1+" if further cards add to it.
        hanafuda::CardSet cards; ///< Those that it is made of, where they are a few particular ones.
        QList<Line> lines;
    };

    using QAbstractListModel::QAbstractListModel;

    /// `progressOf(seat)` gives a seat's progress to each of the game's yaku. The first line of each row is the near
    /// seat's.
    template <class ProgressOf>
    static QList<Row> rowsOf(const TableScene& scene, Standpoint standpoint, ProgressOf progressOf) {
        const Seat near = standpoint.seat;
        QList<Row> rows;
        for (const Seat seat : scene.table.seats().from(near)) {
            for (qsizetype row = 0; const auto& progress : progressOf(seat)) {
                if (const auto& recipe = progress.recipe; seat == near) {
                    const bool particular = recipe.pool.size() <= 6 && recipe.pool.size() - recipe.needed <= 1;
                    rows.append({translated(nameOf(recipe.kind)),
                                 QString::number(recipe.points) + (recipe.grows ? "+" : ""),
                                 particular ? recipe.pool : hanafuda::CardSet()});
                }
                const hanafuda::CardSet held =
                    seat != near && standpoint.handShown ? scene.table.hand : hanafuda::CardSet();
                rows[row++].lines.append({scene.nameAt(seat), translated(describeTo(held, progress)), progress.status,
                                          progress.missing, progress.isBegun()});
            }
        }
        return rows;
    }

    /// Only those who have a yaku, or are on the way to it, keep their line.
    void show(QList<Row> rows);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] const Row& rowAt(int row) const { return rows_[row]; }
    [[nodiscard]] const QStringList& players() const { return players_; }

private:
    QList<Row> rows_;
    QStringList players_;
};

} // namespace modori::ui
