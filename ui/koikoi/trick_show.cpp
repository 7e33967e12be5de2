#include "ui/koikoi/trick_show.h"

namespace modori::ui {

using namespace std::chrono_literals;
using hanafuda::Card;

namespace {

void showPeek(Choreography& dance, const CardTable::Poses& faces, hanafuda::CardSet hand) {
    for (Milliseconds begin = 900ms; const Card card : hand) {
        if (const auto found = faces.find(card); found != faces.end()) {
            const Pose& rest = found->second;
            dance.fly(card, {begin, begin + 900ms, rest.shifted({0, -0.5 * rest.width()}).turned(-6)});
        }
        begin += 260ms;
    }
}

} // namespace

Choreography showOf(const koikoi::Sleight& sleight, const CardTable& table) {
    const TableLayout& layout = table.layout();
    const Side cheat = table.curtain().standpoint().sideOf(sleight.seat);
    const koikoi::Trick trick = sleight.trick;
    Arrangement start = table.rest();

    // The far hand is mostly off the table, so it is laid out over its owner's captures.
    const std::vector<Pose> backs = std::exchange(start.backs[cheat], {});
    CardTable::Poses laidOpen;
    for (std::size_t index = 0; const Card card : backs.empty() ? hanafuda::CardSet() : sleight.hands[sleight.seat]) {
        const Pose& back = start.faces[card] = backs[index];
        const double fromCentre = static_cast<double>(index++) - (static_cast<double>(backs.size() - 1) / 2);
        const QPointF centre(layout.mat().boundingRect().center().x() + (fromCentre * back.width() * 1.06),
                             layout.namePlate(cheat).top() + (back.width() * 0.9));
        laidOpen[card] = Pose::upright(centre, back.width()).atOrder(back.order);
        laidOpen[card].lift = 0.5;
    }
    if (trick.kind != koikoi::Trick::Kind::Peek) {
        const auto buried = start.stock.end() - 1 - sleight.depth;
        start.faces[trick.fetched] = *buried;
        start.stock.erase(buried);
    }

    Choreography dance(start, Flair{.arc = 0.12});
    for (const auto& [card, open] : laidOpen) {
        dance.fly(card, {.begin = 0ms, .end = 700ms, .to = open, .airborne = false});
    }
    if (trick.kind == koikoi::Trick::Kind::Peek) {
        showPeek(dance, start.faces, sleight.hands[opponentOf(sleight.seat)]);
        return dance;
    }

    const Pose buried = start.faces[trick.fetched];
    const Pose drawnOut = buried.shifted({0.75 * buried.width(), 0.75 * buried.width()}).turned(14);
    const Pose shown = layout.heldUp().atOrder(layer::landed);
    dance.fly(trick.fetched, {.begin = 900ms, .end = 2200ms, .to = drawnOut, .airborne = false});
    dance.fly(trick.fetched, {2300ms, 3500ms, shown});
    if (trick.kind == koikoi::Trick::Kind::Swap) {
        const Pose inHand = (laidOpen.empty() ? start.faces : laidOpen).at(trick.given);
        dance.fly(trick.fetched, {3900ms, 5400ms, inHand.shifted({0, 0.3 * inHand.width()})});
        dance.fly(trick.given, {3900ms, 5400ms, shown});
    }
    return dance;
}

} // namespace modori::ui
