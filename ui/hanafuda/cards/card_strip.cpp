#include "ui/hanafuda/cards/card_strip.h"

#include "ui/hanafuda/cards/card_art.h"
#include "ui/hanafuda/cards/pose.h"
#include "ui/look/widgets.h"

#include <QPainter>
#include <QtMath>

namespace modori::ui {

CardStrip::CardStrip(hanafuda::CardSet cards, int cardWidth, int places, hanafuda::Calendar calendar) : cards_(cards) {
    setFixedSize(qCeil(cardWidth * 1.06 * places), qCeil(cardWidth * cardAspect));
    QStringList names;
    for (const hanafuda::Card card : cards) {
        names << translated(nameIn(calendar, card));
    }
    setAccessibleName(names.join("; "));
    setToolTip(plainToolTip(names.join('\n')));
}

void CardStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintCardRow(painter, cards_, rect());
}

} // namespace modori::ui
