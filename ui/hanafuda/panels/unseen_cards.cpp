#include "ui/hanafuda/panels/unseen_cards.h"

#include "ui/hanafuda/cards/card_art.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QPainter>

namespace modori::ui {
namespace {

constexpr int monthHeight = 60;
constexpr int captionHeight = 18;

} // namespace

UnseenCards::UnseenCards() {
    setAccessibleName(tr("Unseen cards"));
    setToolTip(tr("Each of these is in another hand, or in the stock."));
    setFocusPolicy(Qt::TabFocus);
}

void UnseenCards::showCards(hanafuda::CardSet unseen, hanafuda::Calendar calendar) {
    calendar_ = calendar;
    unseen_ = unseen;
    QStringList names;
    for (const hanafuda::Card card : unseen) {
        names << translated(nameIn(calendar, card));
    }
    const int rows = (hanafuda::monthCount / 2) + ((unseen & hanafuda::cards::jokers).empty() ? 0 : 1);
    setMinimumHeight(zoomed((monthHeight * rows) + spacing::small));
    setAccessibleDescription(names.join("; "));
    update();
}

void UnseenCards::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.scale(zoom().factor(), zoom().factor());
    painter.setFont(textFont(type::caption));
    const double columnWidth = ((width() / zoom().factor()) - spacing::small) / 2.0;
    // The jokers follow, as a thirteenth month.
    const int groups = hanafuda::monthCount + ((unseen_ & hanafuda::cards::jokers).empty() ? 0 : 1);
    for (int index = 0; index < groups; ++index) {
        const auto month = static_cast<hanafuda::Month>(index);
        const hanafuda::CardSet cards = unseen_ & hanafuda::CardSet::of(calledIn(calendar_, month));
        const int row = index / 2;
        const QRectF cell(spacing::small + (columnWidth * (index % 2)), spacing::tight + (monthHeight * row),
                          columnWidth - spacing::small, monthHeight - spacing::tight);
        const QRectF below = cell.adjusted(0, captionHeight, 0, 0);
        painter.setPen(cards.empty() ? theme().muted : theme().ink);
        painter.drawText(cell, Qt::AlignTop, index < hanafuda::monthCount ? translated(nameOf(month)) : tr("Jokers"));
        if (cards.empty()) {
            painter.drawText(below, Qt::AlignVCenter, tr("all seen"));
        } else {
            paintCardRow(
                painter, cards,
                QRectF(below.topLeft(), QSizeF(below.width() * cards.size() / hanafuda::cardsInMonth, below.height())));
        }
    }
}

} // namespace modori::ui
