#include "ui/gostop/gostop_calls.h"

#include "ui/gostop/gostop_reports.h"

#include <QPainter>

#include <cmath>

namespace modori::ui {

using gostop::Ending;
using gostop::Feat;

QString GoStopCalls::meaningOf(Feat feat) {
    // In the order of Feat.
    return QStringList{
        tr("three shown, for double"), tr("a whole month at once"), tr("free chaff"),   tr("the cards are stuck"),
        tr("matched by the stock"),    tr("all four in one turn"),  tr("a pile taken"), tr("own pile taken"),
        tr("the field swept")}[static_cast<qsizetype>(feat)];
}

Ceremony GoStopCalls::ofFeats(const gostop::Events& events, const gostop::View& view, const TableScene& scene) {
    static constexpr std::array<std::pair<const char*, const char*>, 9> calls{{{"흔들기", "Heundeulgi!"},
                                                                               {"폭탄", "Poktan!"},
                                                                               {"조커", "Jokeo!"},
                                                                               {"뻑", "Ppeok!"},
                                                                               {"쪽", "Jjok!"},
                                                                               {"따닥", "Ttadak!"},
                                                                               {"뻑 먹기", "Ppeok meokgi!"},
                                                                               {"자뻑", "Jappeok!"},
                                                                               {"쓸", "Sseul!"}}};
    QStringList written;
    QStringList read;
    QStringList meant;
    for (const Feat feat : events.feats) {
        written << calls[static_cast<std::size_t>(feat)].first;
        read << calls[static_cast<std::size_t>(feat)].second;
        meant << meaningOf(feat);
    }
    if (const int stolen = gostop::chaffWorthOf(events.movement.stolen, gostop::Cup::Chaff); stolen > 0) {
        meant << tr("%1 chaff stolen").arg(stolen);
    }
    if (events.bonus > 0) {
        meant << tr("%1 from each opponent").arg(events.bonus);
    }
    const Seat mover = events.movement.mover;
    Ceremony call = TableCeremonies::call(written.join(' '), read.join(' '),
                                          tr("%1: %2").arg(scene.nameAt(mover), meant.join(" · ")));
    call.length = Milliseconds(events.feats == std::vector{Feat::Joker} ? 800 : 1100);
    if (events.action == gostop::Action::Shake) {
        const hanafuda::CardSet shaken = view.open.players[mover].shown.matching(events.movement.landings.front().card);
        call.style = Ceremony::Style::Unveiling;
        call.centrepiece = [shaken](QPainter& painter, const QRectF& area, double progress) {
            paintFan(painter, area.translated(std::sin(progress * 40) * (1 - progress) * area.height() * 0.1, 0),
                     shaken);
        };
    }
    return call;
}

std::optional<Ceremony> GoStopCalls::after(const gostop::Events& events, const gostop::View& view,
                                           const TableScene& scene) {
    const Seat mover = events.movement.mover;
    if (const auto ending = view.open.ending) {
        // In the order of Ending.
        static constexpr std::array<std::pair<const char*, const char*>, 5> calls{{{"스톱", "Stop!"},
                                                                                   {"총통", "Chongtong!"},
                                                                                   {"삼뻑", "Samppeok!"},
                                                                                   {"나가리", "Nagari"},
                                                                                   {"나가리", "Nagari"}}};
        const auto& [written, reading] = calls[static_cast<std::size_t>(*ending)];
        return TableCeremonies::call(written, reading, GoStopReports(view, scene).resultTitle());
    }
    if (events.action == gostop::Action::Go) {
        const int calls = view.open.players[mover].calls;
        return TableCeremonies::call(calls == 1 ? QStringLiteral("고") : QStringLiteral("%1고").arg(calls),
                                     calls == 1 ? QStringLiteral("Go!") : QStringLiteral("%1 go!").arg(calls),
                                     scene.isYou(mover) ? tr("You play on for more")
                                                        : tr("%1 plays on for more").arg(scene.nameAt(mover)));
    }
    return events.feats.empty() ? std::nullopt : std::optional(ofFeats(events, view, scene));
}

} // namespace modori::ui
