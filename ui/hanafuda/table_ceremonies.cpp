#include "ui/hanafuda/table_ceremonies.h"

#include "ui/hanafuda/cards/card_words.h"
#include "ui/hanafuda/table/card_painter.h"
#include "ui/look/widgets.h"

#include <cmath>

namespace modori::ui {

using namespace std::chrono_literals;

void paintFan(QPainter& painter, const QRectF& area, hanafuda::CardSet cards, double opening) {
    const int gaps = std::max(1, cards.size() - 1);
    const double width = std::floor(std::min(area.height() / 1.85, area.width() / (1.5 + (0.25 * std::min(gaps, 6)))));
    const double pitch = std::min(width * 0.92, (area.width() - (width * 1.7)) / gaps);
    for (int index = 0; const hanafuda::Card card : cards) {
        const double out = (index++ - ((cards.size() - 1) / 2.0)) * opening;
        const double turn = out * std::min(7.0, 30.0 / gaps);
        const QPointF offset(out * pitch, width * ((std::abs(turn * out) * pitch / width / 115) - 0.08));
        paintCard(painter, {card, Pose::upright(area.center() + offset, width).turned(turn), opening == 1},
                  Badges::Without, false);
    }
}

Ceremony TableCeremonies::newRound(const hanafuda::TableView& table) {
    const QString month = translated(nameOf(table.month()));
    const QString round =
        table.round == table.rounds ? tr("the last round") : tr("round %1 of %2").arg(table.round).arg(table.rounds);
    return {.brushed = CardWords::writtenMonth(table.month()),
            .reading = CardWords::readMonth(table.month()),
            .caption = table.rounds == 1 ? month : tr("%1, %2").arg(month, round),
            .shower = CardWords::seasonOf(table.month()),
            .length = 1400ms};
}

Ceremony TableCeremonies::yaku(const TableScene& scene, Seat seat, const MadeYaku& made) {
    const QString caption = tr("%1 · %2").arg(made.title.name, made.worth);
    return {.brushed = made.title.written,
            .reading = made.title.reading,
            .caption = scene.isYou(seat) ? caption : tr("%1: %2").arg(scene.nameAt(seat), caption),
            .centrepiece = [cards = made.cards](QPainter& painter, const QRectF& area, double progress) {
                paintFan(painter, area, cards, eased(during(progress, 0.04, 0.34), QEasingCurve::OutBack));
            }};
}

Ceremony TableCeremonies::call(const QString& written, const QString& reading, const QString& caption) {
    return {
        .style = Ceremony::Style::Stamp, .brushed = written, .reading = reading, .caption = caption, .length = 1300ms};
}

Ceremony TableCeremonies::victory(const TableScene& scene, const QString& caption) {
    QStringList beaten;
    for (const Seat seat : scene.table.seats()) {
        if (scene.plates[seat].who.isComputer()) {
            beaten << scene.plates[seat].who.id;
        }
    }
    const auto paintBeaten = [beaten](QPainter& painter, const QRectF& area, double /*progress*/) {
        for (qsizetype index = 0; index < beaten.size(); ++index) {
            const double across =
                (static_cast<double>(index) - (static_cast<double>(beaten.size() - 1) / 2)) * area.height();
            paintPortrait(painter, area.translated(across, 0), beaten[index], {Mood::Sad});
        }
    };
    return {.brushed = QStringLiteral("勝利"),
            .reading = QStringLiteral("Shōri"),
            .caption = caption,
            .centrepiece = beaten.isEmpty() ? nullptr : std::function(paintBeaten),
            .shower = CardWords::seasonOf(scene.table.month())};
}

} // namespace modori::ui
