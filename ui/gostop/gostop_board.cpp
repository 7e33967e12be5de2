#include "ui/gostop/gostop_board.h"

#include "ui/gostop/gostop_calls.h"
#include "ui/gostop/gostop_guide.h"
#include "ui/gostop/gostop_lessons.h"
#include "ui/gostop/gostop_reports.h"
#include "ui/hanafuda/cards/card_strip.h"
#include "ui/hanafuda/table/table_words.h"
#include "ui/input/keys.h"

#include <QKeyEvent>

namespace modori::ui {

using gostop::Action;
using hanafuda::Card;

GoStopBoard::GoStopBoard()
    : BoardOf(gostop::Game::id, GoStopLessons::practiceRounds()),
      goKey_(makeKey(this, "gostop/go", tr("Go!"), {Qt::Key_G})),
      stopKey_(makeKey(this, "gostop/stop", tr("Stop!"), {Qt::Key_S})) {}

// A plate may have room for only the last two.
QStringList GoStopBoard::notesOf(const gostop::Table& table, Seat seat) {
    const gostop::Player& player = table.players[seat];
    const int points = gostop::scoreOf(player.captured);
    const QString score = (points == 1 ? tr("1 pt") : tr("%1 pts").arg(points)) +
                          (player.shakes > 0 ? QStringLiteral(" ×%1").arg(1 << player.shakes) : QString());
    QStringList notes{table.dealer == seat ? tr("Dealer") : QString(),
                      player.blanks > 0 ? tr("Blanks %1").arg(player.blanks) : QString(),
                      player.ppeoks > 0 ? tr("Ppeok ×%1").arg(player.ppeoks) : QString(),
                      player.calls > 0 ? tr("Go ×%1").arg(player.calls) : QString(), score};
    notes.removeAll(QString());
    return notes;
}

TableScene GoStopBoard::sceneOf(const std::any& view) const {
    const auto& seen = std::any_cast<const gostop::View&>(view);
    const gostop::Table& open = seen.open;
    TableScene scene = TableScene::of(seen.table, GoStopReports::summariesOf(seen));
    scene.sign = {tr("Multiplier"), QStringLiteral("×%1").arg(open.multiplier),
                  tr("Stop at %1").arg(open.tariff().minimum), open.multiplier > 1};
    int latestCall = 0;
    for (const Seat seat : open.seats) {
        const gostop::Player& player = open.players[seat];
        const gostop::Cup cup = gostop::cupIn(player.captured);
        NamePlate& plate = scene.plates[seat];
        plate.notes = notesOf(open, seat);
        plate.extraChaff = chaffWorthOf(player.captured, cup) - chaffIn(player.captured, cup).size();
        if (cup == gostop::Cup::Chaff) {
            plate.chaffNote = tr("with the cup");
        }
        if (!seen.table.shown[seat].empty()) {
            plate.shownFor = open.ending == gostop::Ending::Chongtong ? tr("Chongtong") : tr("Shaken");
        }
        if (player.calledAt > latestCall) {
            latestCall = player.calledAt;
            scene.favour(seat);
        }
        for (const gostop::Yaku& made : yakuOf(player.captured, cup)) {
            scene.yaku[seat].append({GoStopGuide::titleOf(made.kind), made.cards, TableWords::points(made.points)});
        }
    }
    return scene;
}

hanafuda::Movement GoStopBoard::movementOf(const std::any& events) const {
    return std::any_cast<const gostop::Events&>(events).movement;
}

QList<YakuProgressModel::Row> GoStopBoard::yakuRows(Standpoint standpoint) const {
    return YakuProgressModel::rowsOf(scene(), standpoint,
                                     [this](Seat seat) { return gostop::progressOf(view().table, seat); });
}

YakuGuide::Content GoStopBoard::guide() const {
    return GoStopGuide::content(view().open);
}

Lesson GoStopBoard::currentLesson() const {
    return GoStopLessons::lessonFor(view(), scene());
}

Report GoStopBoard::roundReport() {
    return GoStopReports(view(), scene()).result();
}

std::optional<Ceremony> GoStopBoard::ownCeremony() const {
    return GoStopCalls::after(*events(), view(), scene());
}

QString GoStopBoard::promptInWords() const {
    return isAsked(gostop::goPrompt) ? tr("Go or stop?") : TableBoard::promptInWords();
}

std::optional<Card> GoStopBoard::cardOfMove(std::string_view move) const {
    const auto parsed = gostop::Game::parse(text::lowered(move)).value_or(gostop::Move());
    if (parsed.action == Action::Blank) {
        return *hanafuda::cards::blanks.begin();
    }
    const hanafuda::CardSet thrown = view().table.hand.matching(parsed.card);
    return parsed.action == Action::Bomb && !thrown.empty() ? *thrown.begin() : TableBoard::cardOfMove(move);
}

Banner::Choice GoStopBoard::choiceOf(const QString& label, gostop::Move move) {
    return {label, [this, move] { makeMove(move); }};
}

bool GoStopBoard::playsOtherwise(Card card) {
    if (hanafuda::cards::blanks.contains(card)) {
        makeMove({Action::Blank});
        return true;
    }
    if (!isAsked(hanafuda::prompts::play) || !view().open.flourishWith(card, view().table.hand)) {
        return false;
    }
    dropped_ = card;
    askAboutFlourish(card);
    return true;
}

void GoStopBoard::askAboutFlourish(Card card) {
    const gostop::Move flourish = view().open.flourishWith(card, view().table.hand).value();
    const hanafuda::CardSet held = view().table.hand.matching(card);
    const bool bombs = flourish.action == Action::Bomb;
    const QString ofBomb =
        held.size() == 3 ? tr("A bomb takes all four, steals chaff and doubles your winnings. You get two blanks.")
                         : GoStopGuide::twoCardBombs();
    const auto putBack = [this] {
        dropped_.reset();
        hideBanner();
        askOwnQuestion();
    };
    showBanner({.title = bombs ? tr("Bomb?") : tr("Shake?"),
                .text = bombs ? ofBomb
                              : tr("Shaking shows these cards and doubles your winnings. Either way you play %1.")
                                    .arg(translated(mentionOf(card))),
                .choices = {choiceOf(bombs ? tr("Bomb!") : tr("Shake!"), flourish),
                            choiceOf(tr("Just Play It"), {Action::Play, card}),
                            {tr("Put It Back"), putBack}},
                .detail = new CardStrip(held, 40, hanafuda::cardsInMonth, hanafuda::Calendar::Korean)});
}

void GoStopBoard::askOwnQuestion() {
    if (isAsked(gostop::goPrompt)) {
        const GoStopReports reports(view(), scene());
        Report report = reports.goOrStop();
        report.choices = {choiceOf(tr("Stop!"), {Action::Stop}), choiceOf(tr("Go!"), {Action::Go})};
        if (reports.stoppingLosesMatch() || lesson().playsOn) {
            report.choices.swapItemsAt(0, 1);
        }
        showBanner(report.banner(billEntrance()));
    } else if (dropped_) {
        askAboutFlourish(*dropped_);
    } else if (isAsked(hanafuda::prompts::play) && view().open.allowsChongtong(view().table.hand)) {
        const int prize = prizeFor(gostop::Ending::Chongtong, view().open.seats) * view().open.multiplier;
        showBanner(
            {.title = tr("Four of a month"),
             .text = tr("Show them, and win %1 from each opponent at once. Or play a card, and nobody will know.")
                         .arg(prize),
             .choices = {choiceOf(tr("Chongtong!"), {Action::Chongtong})}});
    }
}

void GoStopBoard::frameArrived(const Frame& previous) {
    dropped_.reset();
    TableBoard::frameArrived(previous);
}

void GoStopBoard::keyPressEvent(QKeyEvent* event) {
    if (const bool goes = isPressed(goKey_, *event);
        (goes || isPressed(stopKey_, *event)) && isAsked(gostop::goPrompt)) {
        makeMove({goes ? Action::Go : Action::Stop});
    } else {
        TableBoard::keyPressEvent(event);
    }
}

} // namespace modori::ui
