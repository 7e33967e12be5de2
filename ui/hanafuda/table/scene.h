#pragma once

#include "ui/hanafuda/cast/character.h"
#include "ui/hanafuda/cast/portrait.h"
#include "ui/hanafuda/yaku_title.h"

namespace modori::ui {

/// What stands at one seat.
struct NamePlate {
    Character who;
    QStringList notes; ///< A few words each, such as "Dealer".
    Face face;
    QString gesture;    ///< What the face has done, in words.
    QString chaffNote;  ///< What else counts as chaff, after the count of that pile.
    QString shownFor;   ///< Why the hand shows cards. While any plate has this, the table keeps room for open hands.
    int extraChaff = 0; ///< What its chaff is worth beyond one a card.
};

struct MadeYaku {
    YakuTitle title;
    hanafuda::CardSet cards;
    QString worth; ///< "5 points"
};

/// What a finished round came to.
struct RoundSummary {
    hanafuda::BySeat<int> changes;
    std::optional<Seat> winner;
    QStringList details;
};

/// What holds for the whole round, such as a multiplier. It is always in sight, and covers no card.
struct TableSign {
    QString name;   ///< For a screen reader: "Multiplier".
    QString figure; ///< "×4"
    QString note;   ///< Two short lines at most.
    bool lit = false;
};

/// All that a table draws. It knows no game's rules.
struct TableScene {
    hanafuda::TableView table;
    hanafuda::BySeat<NamePlate> plates;
    hanafuda::BySeat<QList<MadeYaku>> yaku;
    QList<RoundSummary> rounds;
    int startingPoints = 0;
    std::optional<TableSign> sign;

    /// With everyone seated, and the faces that the end of a round gives them. `guests` are the game's own characters.
    static TableScene of(hanafuda::TableView table, QList<RoundSummary> rounds, const QList<Character>& guests = {});

    [[nodiscard]] const QString& nameAt(Seat seat) const { return plates[seat].who.name; }
    [[nodiscard]] bool isYou(Seat seat) const;
    /// Things are going that seat's way, and the faces show it. It changes nothing once the round is finished.
    void favour(Seat seat);
};

} // namespace modori::ui
