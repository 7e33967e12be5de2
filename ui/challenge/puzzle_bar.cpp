#include "ui/challenge/puzzle_bar.h"

#include "core/coach/puzzle.h"
#include "ui/challenge/challenge_tile.h"

#include <QShortcut>

namespace modori::ui {

PuzzleBar::PuzzleBar(const GameModule& module, PuzzleTicket ticket, Controller& controller, Playback& playback,
                     Board& board, ProgressStore& progress, const PuzzleDealer& dealer)
    : GoalBar(translated(goalOf(controller.session())), Shape::Tall), module_(&module), controller_(&controller),
      playback_(&playback), board_(&board), progress_(&progress), dealer_(&dealer), guide_(controller, board),
      effort_(progress.book().effortAt(ticket)),
      again_(addButton(
          tr("Try Again"), [this] { controller_->switchLine(givenEndOf(game()), forkOf(game())); }, Emphasis::Primary)),
      hint_(addButton(tr("Hint"), [this] { hint(); })), solution_(addButton(tr("Solution"), [this] { giveUp(); })),
      leave_(addButton(ticket.kind == PuzzleTicket::Kind::Daily ? tr("Daily Page") : tr("All Puzzles"),
                       [this] { emit leaveChosen(); })),
      next_(addButton(
          tr("Next"), [this] { emit nextChosen(dealer_->after(effort_.ticket).value()); }, Emphasis::Primary)) {
    counts_ = ticket.kind != PuzzleTicket::Kind::Loose && (!effort_.stars || ticket.kind == PuzzleTicket::Kind::Own);
    if (effort_.stars) {
        effort_ = {std::move(ticket)};
    }
    earlierTries_ = std::max(0, effort_.tries - triesIn(game()));
    hint_->setToolTip(tr("Shows the moment, and then the move. Each costs a star."));
    solution_->setToolTip(tr("Gives up, and plays the solution."));

    // The board keeps the focus, so that the next move needs no Tab.
    auto* enter = new QShortcut(&board);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, this, [this] { (again_->isHidden() ? next_ : again_)->click(); });
    connect(&controller, &Controller::arrived, this, [this, enter](const Checkpoint& shown) {
        arrive(shown);
        enter->setEnabled(status_ != PuzzleStatus::Open && (!again_->isHidden() || next_->isEnabled()));
    });
    if (isGuided()) {
        guide_.markLastChance();
        guide_.pointAt(terms().solution.size());
    }
    refresh();
}

const PuzzleCourse::Lesson* PuzzleBar::lesson() const {
    const PuzzleTicket& ticket = effort_.ticket;
    return ticket.kind == PuzzleTicket::Kind::Lesson ? &module_->puzzles.lessons[static_cast<qsizetype>(ticket.number)]
                                                     : nullptr;
}

bool PuzzleBar::isOnGivenLine() const {
    return game().step() <= forkOf(game());
}

void PuzzleBar::arrive(const Checkpoint& shown) {
    status_ = game().puzzleStatusAt(shown);
    owesVisit_ = owesVisit_ && !game().history().isOnLine(givenEndOf(game()));
    if (const int tries = earlierTries_ + triesIn(game());
        !effort_.stars && std::exchange(effort_.tries, tries) != tries) {
        keepEffort();
    }
    if (status_ == PuzzleStatus::Solved && !effort_.stars) {
        owesVisit_ = lesson() != nullptr && !isGuided();
        finish(lesson() != nullptr ? PuzzleEffort::mostStars
                                   : starsFor(terms(), forkOf(game()), effort_.tries, effort_.hints));
        board_->celebrate();
    }
    const bool justEdited = game().rules().simulation() != nullptr && shown.place == game().place() &&
                            !game().inPast() && !game().history().node(shown.place.node).isRun;
    if (justEdited) {
        playback_->setPlaying(true);
    }
    refresh();
}

void PuzzleBar::hint() {
    if (effort_.stars) {
        return;
    }
    // A player who is on the way already needs no telling of the moment.
    const std::size_t made = guide_.movesMade().value_or(0);
    const bool tellsMove = made > 0 || effort_.hints > 0;
    effort_.hints = std::min(effort_.hints + 1, hintStages);
    keepEffort();
    if (made == 0) {
        guide_.goToLastChance();
    }
    guide_.pointAt(tellsMove ? made + 1 : 0);
    refresh();
}

void PuzzleBar::giveUp() {
    if (!effort_.stars) {
        finish(0);
    }
    guide_.playOut();
    refresh();
}

void PuzzleBar::keepEffort() {
    effort_.day = today();
    if (counts_) {
        progress_->add(effort_);
    }
}

void PuzzleBar::finish(int stars) {
    const int before = progress_->book().ratingIn(effort_.ticket.game).points;
    effort_.stars = stars;
    keepEffort();
    outcome_ = verdict();
    if (effort_.ticket.kind == PuzzleTicket::Kind::Rated) {
        const PuzzleRating rating = progress_->book().ratingIn(effort_.ticket.game);
        outcome_ += ' ' + tr("Rating %1 → %2. Streak: %3.").arg(before).arg(rating.points).arg(rating.streak);
    }
    if (!terms().answers.empty()) {
        explainFault();
    }
}

void PuzzleBar::explainFault() {
    Session given = game();
    given.jumpTo(givenEndOf(given));
    const auto review = [given, from = terms().lastChance](const std::stop_token& stop) {
        Message why;
        reviewLine(given, from, stop, [&why](const MoveReview& fault) {
            why = fault.why;
            return false;
        });
        return why;
    };
    explaining_.start(review, [this](const Message& why) {
        outcome_ = (effort_.stars > 0 ? tr("Solved.") + ' ' : QString()) + translated(why);
        refresh();
    });
}

QString PuzzleBar::verdict() const {
    if (effort_.stars == 0) {
        return tr("The last chance was step %L1.").arg(qulonglong{terms().lastChance});
    }
    if (lesson() != nullptr) {
        return isGuided() ? tr("Solved. Playing on from the past began a new line, and changed the future.")
                          : tr("Solved. Every future that you try is kept, and you can go back to any of them.");
    }
    QStringList sentences{tr("Solved.")};
    if (forkOf(game()) < terms().lastChance) {
        sentences << tr("Step %L1 would have been early enough.").arg(qulonglong{terms().lastChance});
    }
    if (effort_.tries > freeTriesAt(terms().level)) {
        sentences << tr("It took %1 tries.").arg(effort_.tries);
    }
    if (effort_.hints > 0) {
        sentences << tr("Hints: %1.").arg(effort_.hints);
    }
    return sentences.size() > 1 ? sentences.join(' ') : tr("Solved, from the very last chance.");
}

QString PuzzleBar::lessonGuidance() const {
    if (!isGuided()) {
        return lesson()->story;
    }
    if (!guide_.pointedInWords().isEmpty()) {
        return lesson()->advice;
    }
    return game().step() == givenEndOf(game()).step
               ? tr("%1 Drag the red handle at the bottom back to the blue ribbon.").arg(lesson()->story)
               : tr("Drag the handle to the blue ribbon, at step %L1. Ctrl+Left and Ctrl+Right move it too.")
                     .arg(qulonglong{terms().lastChance});
}

QString PuzzleBar::guidance() const {
    const QString pointed = guide_.pointedInWords();
    if (owesVisit_) {
        return tr(
            "Solved. The line that failed is still there: press Lines, at the bottom right, and click along Line 1.");
    }
    if (!pointed.isEmpty() && !isGuided()) {
        return tr("The solution goes on: %1").arg(pointed);
    }
    if (effort_.stars) {
        return outcome_;
    }
    if (status_ == PuzzleStatus::Failed && !isOnGivenLine()) {
        return tr("That fails too. Try again from the same step, or go to another.");
    }
    if (effort_.hints > 0 && isOnGivenLine() && game().step() == terms().lastChance) {
        return tr("This is the last chance. From any later step nothing works.");
    }
    if (lesson() != nullptr && (isOnGivenLine() || !pointed.isEmpty())) {
        return lessonGuidance();
    }
    if (status_ == PuzzleStatus::Failed) {
        return tr(
            "This is how it went wrong. Go back along the timeline, no further than you must, and play on from there.");
    }
    if (!terms().answers.empty()) {
        return tr("This is from a game of your own. One of your moves here was a mistake.");
    }
    const QString& how = module_->puzzles.howToTry;
    return (how.isEmpty() ? tr("Moves left: %L1.").arg(qulonglong{terms().deadline - game().step()}) : how) + ' ' +
           (game().foreseen().empty() ? QString() : module_->foresight);
}

QString PuzzleBar::origin() const {
    if (effort_.ticket.kind == PuzzleTicket::Kind::Daily) {
        return tr("Daily, %1").arg(PuzzleDealer::dayOfPuzzle(effort_.ticket).toString(Qt::ISODate));
    }
    return terms().answers.empty() ? tr("Level %1").arg(terms().level) : tr("Your own");
}

void PuzzleBar::refresh() {
    const bool finished = effort_.stars.has_value();
    if (lesson() != nullptr) {
        const QString place =
            tr("Lesson %1 of %2").arg(qulonglong{effort_.ticket.number + 1}).arg(module_->puzzles.lessons.size());
        showTokens(place, place);
    } else {
        // Until it is finished they are those that can still be won.
        const bool beginsAnother = status_ == PuzzleStatus::Failed || isOnGivenLine();
        const int stars = effort_.stars.value_or(
            starsFor(terms(), terms().lastChance, effort_.tries + (beginsAnother ? 1 : 0), effort_.hints));
        const QString level = origin() + QStringLiteral("  ");
        showTokens(level + starSigns(stars),
                   level + tr("Stars: %1 of 3. Going back too far costs one, as does a hint, or more tries than %2.")
                               .arg(stars)
                               .arg(freeTriesAt(terms().level)));
    }
    say(guidance().trimmed());
    again_->setVisible(!finished && status_ == PuzzleStatus::Failed && !isOnGivenLine());
    hint_->setVisible(!finished && !isGuided());
    solution_->setVisible(effort_.stars.value_or(0) == 0);
    leave_->setVisible(finished && !owesVisit_);
    // It keeps its place, so that the second click of a double one finds nothing there that costs a star.
    next_->setEnabled(finished && !owesVisit_ && dealer_->after(effort_.ticket));
    next_->setVisible(effort_.ticket.kind != PuzzleTicket::Kind::Daily);
}

} // namespace modori::ui
