#include "ui/hanafuda/table_prizes.h"

#include "ui/hanafuda/cards/card_deck.h"
#include "ui/hanafuda/cards/pose.h"
#include "ui/hanafuda/table/table_preferences.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"

namespace modori::ui {

Prize TablePrizes::mat(const QString& id) {
    const QHash<QString, QString> names{{"", tr("Moss mat")},
                                        {"indigo", tr("Indigo mat")},
                                        {"wine", tr("Wine mat")},
                                        {"slate", tr("Slate mat")},
                                        {"cedar", tr("Cedar mat")}};
    return {names[id], TablePreferences::key("mat"), id, [id](QPainter& painter, const QRectF& area) {
                const double side = std::min(area.width() / 1.3, area.height());
                const QRectF cloth = centred(area.center(), {side * 1.3, side * 0.9});
                painter.setPen(Qt::NoPen);
                painter.setBrush(TablePreferences::matColour(id));
                painter.drawRoundedRect(cloth, side * 0.1, side * 0.1);
                painter.setPen(QPen(withAlpha(onDark::ink, 0.5), 1, Qt::DashLine));
                painter.drawRoundedRect(cloth - (QMarginsF() + (side * 0.08)), side * 0.05, side * 0.05);
            }};
}

Prize TablePrizes::back(const QString& id) {
    const QHash<QString, QString> names{{"", tr("Red back")},
                                        {"waves", tr("Wave back")},
                                        {"hemp", tr("Hemp back")},
                                        {"maple", tr("Maple back")},
                                        {"gold", tr("Gold back")}};
    return {names[id], TablePreferences::key("back"), id, [id](QPainter& painter, const QRectF& area) {
                const QRectF card = centred(area.center(), {area.height() / cardAspect, area.height()});
                paintStamp(painter, card, "back " + id, [&id](QPainter& stamp, const QRectF& place) {
                    stamp.drawImage(place,
                                    CardDeck().render({}, stamp.deviceTransform().mapRect(place).size().toSize(), id));
                });
            }};
}

} // namespace modori::ui
