#pragma once

#include "ui/board/game_module.h"
#include "ui/hanafuda/cast/character.h"

#include <QCoreApplication>

namespace modori::ui {

/// The lines of the New Game page that the games for two to four have in common.
class TableOptions {
    Q_DECLARE_TR_FUNCTIONS(TableOptions)

public:
    /// A line for each seat. Those after the first `least` may stay empty, and those after the first `usual` begin so.
    static QList<OptionField> seats(int least, int usual, int most);
    /// A choice for the gallery, that gives the option `players` this value.
    static OptionField::Choice opponent(const Character& who, const std::string& players);
    static OptionField::Choice remoteFriend(const std::string& players);
    /// A line for the name of each of several people.
    static QList<OptionField> names(int seats);
    static OptionField rounds();
    /// A round's month, for the timeline.
    static QString chapterOf(const hanafuda::TableView& table);
    /// One that is off unless it is chosen.
    static OptionField houseRule(const char* key, const QString& label, const QString& help);
};

} // namespace modori::ui
