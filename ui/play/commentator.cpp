#include "ui/play/commentator.h"

#include "ui/board/capabilities.h"
#include "ui/coach/coach_words.h"
#include "ui/look/widgets.h"

#include <QAccessible>

namespace modori::ui {

Commentator::Commentator(const GameModule& module, Controller& controller, Board& board, Speaker& speaker)
    : module_(&module), controller_(&controller), board_(&board), speaker_(&speaker) {
    connect(&controller, &Controller::frameChanged, this, &Commentator::follow);
    connect(&controller, &Controller::asked, this, [this] {
        say(board_->promptInWords());
        say(board_->foresightInWords());
    });
    connect(&controller.hints(), &Hints::hinted, this, [this](const Assessment<std::string>& hint) {
        say(isConcealed(*board_)
                ? QString()
                : tr("Hint: %1. %2").arg(QString::fromStdString(hint.advice.best), CoachWords::hint(hint)));
    });
    connect(&controller, &Controller::refused, this, [this](const QString& reason) {
        speaker_->play(Sound::Refusal);
        say(reason);
    });
    connect(&board, &Board::remarked, this, &Commentator::say);
    connect(&board, &Board::pointedOut, this, &Commentator::say);

    breath_.setSingleShot(true);
    connect(&breath_, &QTimer::timeout, this, [this] {
        board_->setAccessibleDescription(std::exchange(unsaid_, {}).join('\n'));
        QAccessibleEvent alert(board_, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    });
    flourish_.setSingleShot(true);
    connect(&flourish_, &QTimer::timeout, this, [this] { speaker_->play(flourishSound_); });
}

void Commentator::say(const QString& words) {
    if (!words.isEmpty() && !unsaid_.contains(words)) {
        unsaid_ << words;
        breath_.start(0);
    }
}

void Commentator::follow(const Frame& frame) {
    const Session& session = controller_->session();
    const bool simulated = session.rules().simulation() != nullptr;
    flourish_.stop();
    if (frame.onTheWay || (simulated && frame.cause == Frame::Cause::Playback)) {
        return;
    }
    const bool played = frame.events.has_value() && frame.cause != Frame::Cause::Seek;
    if (frame.cause == Frame::Cause::Seek) {
        unsaid_.clear();
    }
    say(controller_->captionOf(session.place()));
    say(board_->outcomeInWords());
    if (!played) {
        return;
    }
    speaker_->play(module_->moveSound);
    const auto* scoring = session.rules().scoring();
    // It waits for the pieces, so as not to give away what they are about to show.
    if (const auto highlight = scoring != nullptr ? scoring->highlight(frame.view, frame.events) : std::nullopt) {
        flourishSound_ = std::array{Sound::Gain, Sound::Stage, Sound::Loss}[static_cast<std::size_t>(highlight->kind)];
        flourish_.start(board_->settleTime());
        say(translated(highlight->text));
    }
}

} // namespace modori::ui
