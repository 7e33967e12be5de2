#pragma once

#include "core/hanafuda/card.h"
#include "core/hanafuda/seats.h"

#include <QVariantAnimation>
#include <QWidget>

#include <optional>

class QGridLayout;
class QLabel;

namespace modori::ui {

/// Rows of points, in a column for each seat, that add up from the top.
struct Bill {
    struct Row {
        enum class Kind : std::uint8_t {
            Points,  ///< "5"
            Change,  ///< "+3"
            Factor,  ///< "× 2", of all that stands above it.
            Sum,     ///< What the rows above come to.
            Balance, ///< Where that leaves the match.
        };

        QString name;
        Kind kind = Kind::Points;
        hanafuda::BySeat<std::optional<int>> amounts;
        hanafuda::CardSet cards;
    };

    QStringList headings; ///< One for each seat. With none there is one column, that of the first seat.
    QList<Row> rows;

    /// A row with one amount.
    void add(const QString& name, Row::Kind kind, Seat seat, int amount, hanafuda::CardSet cards = {});
    template <class AmountOf>
    void addForAll(const QString& name, Row::Kind kind, AmountOf amountOf) {
        Row& row = rows.emplaceBack(Row{name, kind});
        for (const Seat seat : hanafuda::Seats(headings.size())) {
            row.amounts[seat] = amountOf(seat);
        }
    }
};

/// A bill for a banner. Its figures can count up, row by row, until any key or click.
class BillView : public QWidget {
    Q_OBJECT

public:
    enum class Entrance : std::uint8_t { AtOnce, Counting };

    BillView(const Bill& bill, Entrance entrance);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The figures of three or four leave no room beside them, so a longer name gets a line of its own.
    [[nodiscard]] bool isCrowded() const { return columns_ > 2; }
    void addHeadings(const QStringList& headings);
    /// Returns the line of the grid for the row's figures.
    int addName(const Bill::Row& row);
    [[nodiscard]] QLabel* makeFigure(Bill::Row::Kind kind, int amount, int row);

    QGridLayout* grid_;
    int columns_;
    int roomForNames_;
    QVariantAnimation counting_; ///< In rows.
};

} // namespace modori::ui
