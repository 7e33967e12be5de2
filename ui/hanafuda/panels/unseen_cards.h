#pragma once

#include "core/hanafuda/card.h"

#include <QWidget>

namespace modori::ui {

/// Each month's cards that may be in another hand or in the stock.
class UnseenCards : public QWidget {
    Q_OBJECT

public:
    UnseenCards();

    void showCards(hanafuda::CardSet unseen, hanafuda::Calendar calendar);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    hanafuda::CardSet unseen_;
    hanafuda::Calendar calendar_{};
};

} // namespace modori::ui
