#pragma once

#include "ui/board/board.h"
#include "ui/board/daily_challenge.h"
#include "ui/look/illustration.h"
#include "ui/sound/sound.h"

#include <optional>

namespace modori::ui {

/// One line of the New Game page: a choice between sets of options. A later line overrides an earlier one.
struct OptionField {
    struct Choice {
        QString label;
        Options options;
        QString help; ///< Shown below a list while this is chosen.
        /// With a picture, the choices are a gallery, and such lines come first. That of a computer player shows the
        /// record against it.
        Illustration picture;
        QString rank; ///< Below its label there.
        std::string player;
    };

    QString label;
    QString help;
    QList<Choice> choices;
    int initial = 0;
    QString section; ///< A heading to put above this line, if any.

    /// Its choice adds each value to the end of that option's comma list, instead of overriding it. So a line for each
    /// seat, with choices such as {{"players", "adept"}}, makes "players=human,adept,master". A choice with no options,
    /// such as "Nobody", adds nothing.
    bool appends = false;

    /// With a caption, the choices are a grid of tiles. Both are given all the options that a choice would lead to,
    /// and the caption also the best result with them.
    std::function<QString(const Options&, std::optional<std::int64_t> best)> caption;
    std::function<bool(const Options&)> allows;
    /// With this, the line has no choices, but takes a short text for that option. It is shown while it is allowed.
    std::string textOption;
};

struct HelpTopic {
    QString heading;
    QString text;
};

/// Games that share one tile of the home screen, which leads to a page of them.
struct GameFamily {
    std::string_view id;
    QString title;
    QString japaneseTitle;
    QString tagline;
};

/// Other programs' files, from which a game's rules can make a start; see `Importing`.
struct ForeignFiles {
    QString name;        ///< Of their filter in the file dialog.
    QStringList endings; ///< Without the dot.
    std::size_t mostBytes = 0;
};

/// The line of the New Game page that a Ranked game has.
OptionField rewindsField();

/// How a game's puzzles are put to the player.
struct PuzzleCourse {
    struct Lesson {
        Puzzle puzzle;
        QString story;  ///< What went wrong, or where to look.
        QString advice; ///< At the last chance, in a lesson that leads the player there.
    };

    QString teaser; ///< What has gone wrong in them.
    QList<Lesson> lessons;
    QString howToTry;           ///< In place of the steps that are left, where those say nothing.
    bool graphTellsAll = false; ///< So it is left out above the first level.
};

/// Something for the album.
struct Collectable {
    QString id; ///< It is stored, and so must never change.
    QString name;
    QString about;
    Illustration picture;
};

/// A setting's value that can be earned.
struct Prize {
    QString name;
    QString setting;
    QString value;
    Illustration picture;
};

/// Matches that are won one after another.
struct Journey {
    struct Stage {
        QString title;
        QString host;
        QString rule; ///< A few words, and then in full:
        QString about;
        Illustration picture;
        Options options; ///< A game is known to be this stage by them, so they must never change.
        std::optional<Prize> prize;
    };

    QString title;
    QList<Stage> stages;
    QList<Prize> outfit; ///< What the player sets out with.
};

/// All that the shell knows of a game.
struct GameModule {
    std::string_view id;
    QString title;
    QString japaneseTitle;
    QString tagline;
    std::optional<GameFamily> family;
    QString introduction;  ///< The goal and the controls, shown the first time.
    QList<HelpTopic> help; ///< Its rules in full.
    Sound moveSound = Sound::Wood;
    QString gaugeName; ///< What the graph along the timeline shows.
    /// The name of the part of the game that a view is in, such as a level, for the timeline. It is asked on a worker.
    std::function<QString(const std::any& view)> chapterOf;
    /// In a simulation: the generation of its first view, and the move after which a player begins afresh.
    std::function<Step(const std::any& view)> timeOf;
    std::string clearingMove;
    QString secretName; ///< What it calls a move that was made in disguise, in a game with cheats.
    QList<OptionField> options;
    Options firstOptions; ///< Those of a guided game, with which a first Play begins.
    Options hostOptions;  ///< Those that seat a friend over the network. A game without any cannot be hosted.
    std::optional<ForeignFiles> foreignFiles;

    std::optional<DailyChallenge> daily;
    PuzzleCourse puzzles;
    std::optional<Journey> journey;
    std::function<QList<Collectable>()> album;
    QString foresight; ///< How its board shows the chance that has been seen.

    /// Until the player has a game of their own, the home screen shows this one, so many well-played steps in.
    Options showcaseOptions;
    Step showcaseSteps = 0;
    QStringList showcaseMoves; ///< Its first moves, where the advisor would be too costly to wake.

    /// The names under which earlier versions kept bests in the settings, and the options that each stood for.
    std::function<std::map<QString, Options>()> formerBestNames;

    std::function<Board*()> createBoard;
};

} // namespace modori::ui
