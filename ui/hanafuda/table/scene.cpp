#include "ui/hanafuda/table/scene.h"

#include "ui/hanafuda/table/table_words.h"

namespace modori::ui {

TableScene TableScene::of(hanafuda::TableView table, QList<RoundSummary> rounds, const QList<Character>& guests) {
    TableScene scene{.table = std::move(table), .rounds = std::move(rounds)};
    const hanafuda::BySeat<Character> seated = Cast::seatedAt(scene.table, guests);
    const auto winner = scene.table.turn ? std::nullopt : scene.rounds.last().winner;
    for (const Seat seat : scene.table.seats()) {
        NamePlate& plate = scene.plates[seat] = {seated[seat]};
        if (scene.table.over) {
            plate.face.mood = scene.table.leadOf(seat) >= 0 ? Mood::Glad : Mood::Sad;
        } else if (winner) {
            plate.face.mood = winner == seat ? Mood::Glad : Mood::Sad;
        }
    }
    return scene;
}

bool TableScene::isYou(Seat seat) const {
    return table.players[indexOf(seat)] == humanPlayer && !TableWords::isShared(table.players);
}

void TableScene::favour(Seat seat) {
    if (table.turn) {
        for (const Seat other : table.seats()) {
            plates[other].face.mood = other == seat ? Mood::Glad : Mood::Startled;
        }
    }
}

} // namespace modori::ui
