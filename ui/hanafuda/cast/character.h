#pragma once

#include "core/hanafuda/table_view.h"

#include <QCoreApplication>
#include <QStringList>

#include <map>

namespace modori::ui {

/// What a character has something to say about.
enum class Cue : std::uint8_t { Greeting, Calling, Winning, Losing, MatchWon, MatchLost, Caught, WronglyAccused };

/// Whoever sits in a seat.
struct Character {
    QString id; ///< That of its portrait, and for a computer its name in the option `players`.
    QString name;
    QString rank;  ///< "Adept" or "Cheat". A person has none.
    QString about; ///< How it plays.
    std::map<Cue, QStringList> lines;

    [[nodiscard]] bool isComputer() const { return !rank.isEmpty(); }
    /// The line for the `nth` such cue of a match, from 0. Once they are used up it is silent, and so never repeats.
    [[nodiscard]] QString lineFor(Cue cue, int nth) const;
};

/// The honest players of every table.
class Cast {
    Q_DECLARE_TR_FUNCTIONS(Cast)

public:
    /// In the order of `honestPlayers`.
    static const QList<Character>& regulars();
    /// Who is in each seat, from the regulars and a game's own `guests`. A person is "You", "Friend", "Player 2" or
    /// has a name. A regular who is already seated is replaced by another of that level.
    static hanafuda::BySeat<Character> seatedAt(const hanafuda::TableView& table, const QList<Character>& guests);

private:
    static std::map<Cue, QStringList> voiceOf(std::string_view level);
};

} // namespace modori::ui
