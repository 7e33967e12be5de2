#pragma once

#include "ui/board/board.h"
#include "ui/hanafuda/panels/bill.h"
#include "ui/hanafuda/table/scene.h"

namespace modori::ui {

/// What a banner says of a round or a match.
struct Report {
    QString title;
    QString text;
    Bill bill;
    QList<Banner::Choice> choices;

    [[nodiscard]] Banner::Content banner(BillView::Entrance entrance) const;
};

/// The parts of a report that are the same in every game.
class MatchReport {
    Q_DECLARE_TR_FUNCTIONS(MatchReport)

public:
    /// The scene must outlive it.
    explicit MatchReport(const TableScene& scene) : scene_(&scene) {}

    /// With a column for each seat, and no rows yet.
    [[nodiscard]] Bill blankBill() const;
    /// Ends the bill of the round that has just finished with its sum, and with where the match then stands.
    void close(Bill& bill) const;
    /// "You win the match, 14 : 6"
    [[nodiscard]] QString title() const;
    /// The whole match, month by month.
    [[nodiscard]] Report finale() const;
    /// For the header.
    [[nodiscard]] QList<Stat> standing() const;
    /// For a screen reader: what that move has brought about, a sentence at a time.
    [[nodiscard]] QStringList told(const hanafuda::Movement& movement) const;

private:
    const TableScene* scene_;
};

} // namespace modori::ui
