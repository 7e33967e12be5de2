#include "ui/hanafuda/table_board.h"

#include "ui/hanafuda/cards/card_deck.h"
#include "ui/hanafuda/panels/table_panels.h"
#include "ui/hanafuda/panels/unseen_cards.h"
#include "ui/hanafuda/table/advice_marks.h"
#include "ui/hanafuda/table/table_preferences.h"
#include "ui/hanafuda/table_ceremonies.h"
#include "ui/input/keys.h"
#include "ui/look/widgets.h"
#include "ui/preferences/settings.h"

#include <QAction>
#include <QKeyEvent>

namespace modori::ui {

using hanafuda::Card;
namespace prompts = hanafuda::prompts;

TableBoard::TableBoard(std::string_view game, const Options& practiceRound)
    : lessonStrip_(new LessonStrip(game, this)),
      showGuide_(addAction(tr("&Yaku Guide"), Qt::CTRL | Qt::Key_G, this, &TableBoard::openGuide)),
      showUnseen_(addAction(tr("&Unseen Cards"), Qt::Key_U)) {
    showUnseen_->setCheckable(true);
    makeRebindable(showUnseen_, TablePreferences::key("unseen"));
    makeRebindable(showGuide_, TablePreferences::key("guide"));
    addAction(tr("Guided &Round"), this, [this, practiceRound] {
        emit newGameRequested(practiceRound);
        lessonStrip_->setWanted(true);
    });
    TablePreferences::addActionsTo(*this);

    connect(&input_, &CardInput::played, this, &TableBoard::play);
    connect(&input_, &CardInput::remarked, this, &Board::remarked);
    connect(&input_, &CardInput::pointedOut, this, &Board::pointedOut);
    connect(lessonStrip_, &LessonStrip::wantedChanged, this, &TableBoard::applySettings);
    connect(&table_.clock(), &Tween::finished, this, &TableBoard::settled);
    connect(&settings(), &Settings::changed, this, [this](const QString& key) {
        if (TablePreferences::concerns(key)) {
            applySettings();
        }
    });
}

void TableBoard::applySettings() {
    if (hasFrame()) {
        table_.forgetLook();
        rearrange([this] { fitToWindow(); });
    }
}

QList<Stat> TableBoard::stats() const {
    return MatchReport(table_.shownScene()).standing();
}

QString TableBoard::outcomeInWords() const {
    QStringList sentences =
        MatchReport(scene()).told(frame().events.has_value() ? movementOf(frame().events) : hanafuda::Movement());
    if (!saying_.line.isEmpty()) {
        sentences << tr("%1: “%2”").arg(scene().nameAt(saying_.seat), saying_.line);
    }
    return sentences.join(' ').simplified();
}

QString TableBoard::promptInWords() const {
    if (isAsked(prompts::chooseMatch)) {
        return tr("Which of these two?");
    }
    return isAsked(prompts::play) ? tr("Your turn: play a card.") : QString();
}

std::optional<Card> TableBoard::comingCard() const {
    for (const Foreseen& foreseen : frame().foreseen) {
        for (const hanafuda::Landing& landing : movementOf(foreseen.events).landings) {
            // One that is waiting for its match has been turned already.
            if (landing.source == hanafuda::Source::Stock && table_.view().unseen().contains(landing.card)) {
                return landing.card;
            }
        }
    }
    return std::nullopt;
}

QString TableBoard::foresightInWords() const {
    const auto card = comingCard();
    return card ? tr("Next from the stock: %1.").arg(translated(table_.view().nameOf(*card))) : QString();
}

QList<QWidget*> TableBoard::createPanels() {
    unseen_ = new UnseenCards;
    QWidget* yaku = createYakuPanel(progress_, showGuide_, unseen_, showUnseen_);
    connect(showUnseen_, &QAction::triggered, yaku, [this, yaku] { emit panelRequested(yaku); });
    return {yaku, createScorePanel(scoreSheet_)};
}

bool TableBoard::introducesItself() const {
    // Over the network its arrows would be advice that the friend is not told of.
    return !isPicture() && !frame().inPuzzle && std::ranges::count(table_.view().players, remotePlayer) == 0 &&
           lessonStrip_->isWanted();
}

// A guided game that is lost keeps its guide for the next try.
void TableBoard::endGuidance() const {
    const bool isLost = hasFrame() && table_.view().over && table_.view().leadOf(table_.view().seat) < 0;
    if (hasFrame() && introducesItself() && !table_.view().turn && !isLost &&
        table_.view().round >= std::min(guidedRounds(), table_.view().rounds)) {
        lessonStrip_->setWanted(false);
    }
}

std::optional<Pose> TableBoard::poseOf(Card card) const {
    const std::vector<Sprite> all = sprites();
    const auto found = std::ranges::find(all, std::optional(card), &Sprite::card);
    return found == all.end() ? std::nullopt : std::optional(found->pose);
}

QString TableBoard::tableNotice() const {
    if (table_.clock().running()) {
        return {};
    }
    if (isAsked(prompts::chooseMatch)) {
        return tr("Which of these two?");
    }
    const std::optional<Seat> turn = table_.view().turn;
    const bool waiting = frame().inPast && frame().cause == Frame::Cause::Seek && !question() && turn &&
                         !isPerson(table_.view().players[indexOf(*turn)]);
    return waiting ? tr("%1 waits while you are in the past").arg(scene().nameAt(*turn)) : QString();
}

bool TableBoard::isAsked(std::string_view prompt) const {
    return question() && question()->prompt.kind == prompt && !isConcealed();
}

CardInput::Wanted TableBoard::wanted() const {
    if (isAsked(prompts::play)) {
        return CardInput::Wanted::Card;
    }
    return isAsked(prompts::chooseMatch) ? CardInput::Wanted::Match : CardInput::Wanted::Nothing;
}

void TableBoard::play(Card card, std::optional<Card> match) {
    if (awaitsFrame()) {
        return;
    }
    const auto isWaiting = [&] { return isAsked(prompts::chooseMatch) && table_.view().pending.value().card == card; };
    const bool fromHand = !isWaiting();
    if (fromHand && !playsOtherwise(card)) {
        emit moveMade("play " + QString::fromStdString(idOf(card)));
    }
    // Dropping on one of two matches has answered the question before it is asked.
    if (match && isWaiting()) {
        emit moveMade("take " + QString::fromStdString(idOf(*match)));
    }
    if (awaitsFrame()) {
        aimedAt_ = fromHand ? match : std::nullopt;
    } else {
        input_.putBack(isWaiting() && !match ? tr("Choose one of the two marked cards.") : QString());
    }
}

void TableBoard::questionArrived() {
    const auto aimedAt = std::exchange(aimedAt_, std::nullopt);
    if (const auto& pending = table_.view().pending;
        aimedAt && isAsked(prompts::chooseMatch) && pending->source == hanafuda::Source::Hand) {
        play(pending->card, aimedAt);
    } else {
        settled();
    }
}

void TableBoard::markupArrived() {
    if (isQuizzing()) {
        refreshPanels();
    }
}

bool TableBoard::isOpeningDeal() const {
    return frame().cause == Frame::Cause::Opened && frame().step == 0 && !isPicture();
}

void TableBoard::frameArrived(const Frame& previous) {
    const CardTable::Poses shown = table_.shownFaces();
    const TableScene before = scene();
    input_.reset();
    table_.setScene(sceneOf(frame().view));
    fitToWindow();

    const bool played = frame().events.has_value() && previous.view.has_value();
    const auto undone = frame().undoing ? movementOf(frame().undoing->events) : hanafuda::Movement();
    if (auto show = frame().cause == Frame::Cause::Move ? std::nullopt : ownShow()) {
        table_.perform(std::move(*show));
    } else if (played ? movementOf(frame().events).dealt : isOpeningDeal()) {
        table_.deal();
    } else if (played) {
        table_.playTurn(before, movementOf(frame().events), shown);
    } else if (!undone.landings.empty()) {
        table_.undoTurn(sceneOf(frame().undoing->view).table, undone, frame().undoing->time);
    } else {
        table_.glideFrom(shown);
    }
    holdCeremonies(before);
    saying_ = frame().cause == Frame::Cause::Seek || isPicture() ? Saying() : currentSaying();
    said_ = false;
    talk_->hide();
    // After a move the panels wait for the cards, so as not to give away what the stock will turn up.
    if (!played) {
        refreshPanels();
    }
    settled();

    if (const QString folder = TablePreferences::deckFolder();
        frame().cause == Frame::Cause::Opened && !folder.isEmpty()) {
        if (const QString trouble = CardDeck::fromFolder(folder).trouble(); !trouble.isEmpty()) {
            emit remarked(tr("%1 Modori's own deck is shown instead.").arg(trouble));
        }
    }
}

Saying TableBoard::currentSaying() const {
    return usualSayingAt(scene(), frame().step == 0);
}

BillView::Entrance TableBoard::billEntrance() const {
    return frame().events.has_value() && frame().cause != Frame::Cause::Seek ? BillView::Entrance::Counting
                                                                             : BillView::Entrance::AtOnce;
}

void TableBoard::holdCeremonies(const TableScene& before) {
    const hanafuda::TableView& view = table_.view();
    const auto movement = frame().events.has_value() ? std::optional(movementOf(frame().events)) : std::nullopt;
    if ((movement ? movement->dealt && frame().cause != Frame::Cause::Seek : isOpeningDeal()) && !isPicture()) {
        ceremonies().add(TableCeremonies::newRound(view), {}); // While the cards are dealt.
    }
    if (!movement) {
        return;
    }
    const Seat mover = movement->mover;
    const bool isOwn =
        view.players[indexOf(mover)] == humanPlayer && frame().cause == Frame::Cause::Move && !frame().demonstrated;
    for (const MadeYaku& made : scene().yaku[mover]) {
        const auto isSame = [&made](const MadeYaku& old) { return old.title.written == made.title.written; };
        if (movement->dealt || std::ranges::none_of(before.yaku[mover], isSame)) {
            holdCeremony(TableCeremonies::yaku(scene(), mover, made));
            if (isOwn) {
                emit keepsakeMade(made.title.written, view.round);
            }
        }
    }
    if (auto own = ownCeremony()) {
        holdCeremony(*std::move(own));
    }
    const auto hasWon = [&view](Seat seat) {
        return view.players[indexOf(seat)] == humanPlayer && view.leadOf(seat) > 0;
    };
    if (view.over && std::ranges::any_of(view.seats(), hasWon)) {
        holdCeremony(TableCeremonies::victory(scene(), MatchReport(scene()).title()));
    }
}

void TableBoard::placeTalk() {
    talk_->place(tableLayout().portrait(table_.curtain().standpoint().sideOf(saying_.seat)), sceneArea().top(),
                 tableLayout().footOfFarHands(), tableLayout().textSize());
}

void TableBoard::refreshPanels() {
    progress_.show(yakuRows(table_.curtain().standpoint()));
    scoreSheet_.show(scene());
    // Behind the curtain, what is missing from these would be the hidden hand.
    if (const hanafuda::TableView& view = table_.view(); unseen_ != nullptr) {
        unseen_->showCards(isConcealed() ? view.unseen() | view.hand : view.unseen(), view.naming.calendar);
    }
    // Behind the curtain a lesson would name a card of the hidden hand.
    const bool canTeach = introducesItself() && (!isConcealed() || !table_.view().turn);
    if (isQuizzing()) {
        lessonStrip_->teach({tr("The guide is silent while you look for a better move.")});
    } else {
        lessonStrip_->teach(canTeach ? currentLesson() : Lesson{tr("The guide goes on when your hand is shown.")});
    }
}

// Banners wait for the cards, so that the player first sees why they are asked.
void TableBoard::settled() {
    if (!table_.clock().running()) {
        refreshPanels();
        emit statsChanged();
        if (!std::exchange(said_, true)) {
            talk_->say(saying_.line);
        }
        if (!tableNotice().isEmpty()) {
            talk_->hide();
        }
        if (const hanafuda::TableView& view = table_.view(); !view.turn) {
            showResult();
        } else if (isConcealed() && view.turn == view.seat) {
            showCurtain();
        } else {
            askOwnQuestion();
        }
    }
    placeTalk();
    tableChanged();
}

void TableBoard::showResult(bool ofLastRound) {
    const hanafuda::TableView& view = table_.view();
    const MatchReport match(scene());
    Report report = roundReport();
    match.close(report.bill);
    if (!view.over) {
        if (question()) {
            report.choices.prepend({tr("Next Round"), [this] {
                                        endGuidance();
                                        emit moveMade("next");
                                    }});
        }
        showBanner(report.banner(billEntrance()));
        return;
    }
    if (view.round == 1) {
        report.title = match.title();
    } else if (ofLastRound) {
        report.choices.prepend({tr("Whole Match"), [this] { showResult(); }});
    } else {
        const QList<Banner::Choice> own = report.choices;
        report = match.finale();
        report.choices = QList<Banner::Choice>{{tr("Last Round"), [this] { showResult(true); }}} + own;
    }
    report.choices.prepend({tr("New Match"), [this] { emit restartRequested(); }, true});
    showEnding(report.banner(billEntrance()));
}

void TableBoard::showCurtain() {
    const hanafuda::TableView& view = table_.view();
    const QString player = scene().nameAt(view.seat);
    QStringList others;
    for (const Seat seat : view.seats()) {
        if (seat != view.seat && view.players[indexOf(seat)] == humanPlayer) {
            others << scene().nameAt(seat);
        }
    }
    const auto raise = [this] {
        hideBanner();
        rearrange([this] { table_.raiseCurtain(); });
    };
    showBanner({.title = tr("%1's turn").arg(player),
                .text = others.size() == 1 ? tr("%1, please look away.").arg(others.first())
                                           : tr("Everyone else, please look away."),
                .choices = {{tr("Show %1's Hand").arg(player), raise}}});
}

void TableBoard::openGuide() {
    auto* window = findChild<YakuGuide*>();
    if (window == nullptr) {
        window = new YakuGuide(guide(), this);
    }
    window->show();
    window->raise();
}

// A remark goes just below the top, over the backs of the far hands, the one part of the table that says nothing.
QRect TableBoard::sceneArea() const {
    return rect().adjusted(0, introducesItself() ? lessonStrip_->height() : 0, 0, 0);
}

void TableBoard::fitToWindow() {
    lessonStrip_->setVisible(introducesItself());
    lessonStrip_->fitTo(width());
    table_.setArea(sceneArea());
}

void TableBoard::rearrange(const std::function<void()>& change) {
    const CardTable::Poses shown = table_.shownFaces();
    input_.reset();
    change();
    table_.glideFrom(shown);
    settled();
}

void TableBoard::resizeEvent(QResizeEvent* event) {
    input_.reset();
    fitToWindow();
    if (hasFrame()) {
        const bool wasMoving = table_.clock().running();
        if (auto show = ownShow()) {
            table_.perform(std::move(*show));
        } else if (wasMoving && isOpeningDeal()) {
            table_.deal(); // The window takes its size just after a new game has begun.
        } else {
            table_.keepStill();
        }
        placeTalk();
        wasMoving ? settled() : tableChanged();
    }
    Board::resizeEvent(event);
}

bool TableBoard::event(QEvent* event) {
    if (event->type() == QEvent::ChildRemoved) { // Also sent while the members are being destroyed.
        return Board::event(event);
    }
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        table_.forgetLook();
    } else if (event->type() == QEvent::Hide && !event->spontaneous()) {
        endGuidance();
    }
    // Enter that only hurries the cards along must not also answer a banner that has not been read.
    const bool hurries =
        event->type() == QEvent::KeyPress && !hasBanner() && input_.confirms(*static_cast<QKeyEvent*>(event));
    return (hasFrame() && input_.handle(*event)) || hurries || Board::event(event);
}

void TableBoard::paintScene(QPainter& painter) {
    if (isPicture()) {
        table_.paintPicture(painter);
        return;
    }
    table_.paint(painter, [this](const TablePainter& marks) {
        if (!table_.clock().running()) {
            if (const auto card = comingCard()) {
                // A card of the stock that waits for its match is held up over it.
                const Pose top = tableLayout().inStock(table_.view().stock - 1);
                marks.glimpse(*card, top.shifted({0, table_.view().pending ? top.width() * 1.2 : 0}));
            }
            input_.paintMarks(marks);
            paintSuggestion(marks);
        }
        if (const QString notice = tableNotice(); !notice.isEmpty()) {
            marks.notice(notice);
        }
    });
}

// A hint that was asked for goes before the guided round's own suggestion.
void TableBoard::paintSuggestion(const TablePainter& painter) const {
    const CardTable::Poses& faces = table_.rest().faces;
    if (input_.isHolding()) {
        return;
    }
    if (!markup().best.empty() || !markup().played.empty()) {
        const auto cardOf = [this](std::string_view move) { return move.empty() ? std::nullopt : cardOfMove(move); };
        const auto* pointed = marks<hanafuda::Marks>();
        paintAdvice(painter, table_,
                    {cardOf(markup().best), cardOf(markup().played),
                     pointed != nullptr ? pointed->cards : hanafuda::CardSet()});
    } else if (lesson().card && question() && litCards().empty()) {
        painter.mark(faces.at(*lesson().card), Mark::Hint);
        if (lesson().match) {
            painter.arrow(faces.at(*lesson().card), table_.rest().placeOf(*lesson().match));
        }
    }
}

std::optional<Card> TableBoard::cardOfMove(std::string_view move) const {
    return parseCardAmong(hanafuda::CardSet::all() | hanafuda::cards::jokers, text::words(move).back());
}

} // namespace modori::ui
