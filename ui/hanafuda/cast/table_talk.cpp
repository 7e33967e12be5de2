#include "ui/hanafuda/cast/table_talk.h"

#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <algorithm>

namespace modori::ui {

// Characters of one level share their lines, so the cues are counted for all computers together.
Saying usualSayingAt(const TableScene& scene, bool isStart) {
    const hanafuda::TableView& table = scene.table;
    std::vector<Seat> computers = table.seats().from(table.seat);
    std::erase_if(computers, [&](Seat seat) { return !scene.plates[seat].who.isComputer(); });
    const auto saying = [&](Seat seat, Cue cue, std::ptrdiff_t nth) {
        return Saying{seat, scene.plates[seat].who.lineFor(cue, static_cast<int>(nth))};
    };
    if (computers.empty() || (table.turn && !isStart)) {
        return {};
    }
    if (table.turn) {
        return saying(computers.front(), Cue::Greeting, 0);
    }
    if (table.over) {
        const Seat best = std::ranges::max(computers, {}, [&](Seat seat) { return table.points[seat]; });
        const int lead = table.leadOf(best);
        return lead == 0 ? Saying() : saying(best, lead > 0 ? Cue::MatchWon : Cue::MatchLost, 0);
    }
    const RoundSummary& last = scene.rounds.last();
    if (!last.winner) {
        return {};
    }
    const bool computerWon = scene.plates[*last.winner].who.isComputer();
    const auto earlier = std::count_if(scene.rounds.begin(), scene.rounds.end() - 1, [&](const RoundSummary& round) {
        return round.winner && scene.plates[*round.winner].who.isComputer() == computerWon;
    });
    return computerWon ? saying(*last.winner, Cue::Winning, earlier)
                       : saying(std::ranges::min(computers, {}, [&](Seat seat) { return last.changes[seat]; }),
                                Cue::Losing, earlier);
}

TalkBubble::TalkBubble(QWidget* table) : QLabel(table) {
    Zoom::leaveAlone(this);
    setObjectName("talk");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    hush_.setSingleShot(true);
    connect(&hush_, &QTimer::timeout, this, &QWidget::hide);
}

void TalkBubble::say(const QString& line) {
    setText(line);
    setVisible(!line.isEmpty());
    line.isEmpty() ? hush_.stop() : hush_.start(std::chrono::seconds(7));
}

void TalkBubble::place(const QRectF& portrait, int top, double foot, double textSize) {
    setFont(textFont(textSize * 1.15, QFont::Medium));
    adjustSize();
    const bool fits = portrait.right() + width() <= parentWidget()->width();
    move(std::max(0, qRound(fits ? portrait.right() : portrait.left() - width())),
         std::max(top, qRound(foot) - height()));
}

} // namespace modori::ui
