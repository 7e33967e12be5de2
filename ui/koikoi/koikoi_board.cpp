#include "ui/koikoi/koikoi_board.h"

#include "core/koikoi/cheat.h"
#include "ui/hanafuda/table/table_words.h"
#include "ui/hanafuda/table_ceremonies.h"
#include "ui/input/keys.h"
#include "ui/koikoi/cheat_cast.h"
#include "ui/koikoi/koikoi_guide.h"
#include "ui/koikoi/round_banners.h"
#include "ui/koikoi/trick_show.h"
#include "ui/koikoi/tutor.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"
#include "ui/preferences/settings.h"

#include <QKeyEvent>

namespace modori::ui {

using koikoi::Action;

KoiKoiBoard::KoiKoiBoard()
    : BoardOf(koikoi::Game::id, Tutor::practiceRound()), accuse_(makeButton(tr("Ikasama!"), Emphasis::Primary)),
      callKey_(makeKey(this, "koikoi/call", tr("Koi-Koi!"), {Qt::Key_K})),
      stopKey_(makeKey(this, "koikoi/stop", tr("Stop"), {Qt::Key_S})),
      accuseKey_(makeKey(this, "koikoi/accuse", tr("Ikasama!"), {Qt::Key_I})) {
    Zoom::leaveAlone(accuse_);
    accuse_->setObjectName("accuse");
    accuse_->setToolTip(tr("Call the last turn a trick. Right wins the round for %1 points; wrong gives %2 away.")
                            .arg(koikoi::rightAccusationWins)
                            .arg(koikoi::wrongAccusationCosts));
    accuse_->setParent(this);
    accuse_->hide();
    connect(accuse_, &QPushButton::clicked, this, [this] { makeMove({Action::Accuse}); });
}

TableScene KoiKoiBoard::sceneOf(const std::any& view) const {
    const auto& seen = std::any_cast<const koikoi::View&>(view);
    TableScene scene = TableScene::of(seen.tableView(), RoundBanners::summariesOf(seen), CheatCast::all());
    scene.startingPoints = seen.rules.startingPoints;
    for (const Seat seat : koikoi::bothSeats) {
        NamePlate& plate = scene.plates[seat];
        const int calls = seen.table.calls[seat];
        plate.notes << plate.who.rank << (seen.table.dealer == seat ? tr("Dealer") : QString());
        if (calls > 0) {
            plate.notes << (calls == 1 ? tr("Koi-koi!") : tr("Koi-koi ×%1").arg(calls));
        }
        plate.notes.removeAll(QString());
        if (seen.rules.cupIsChaff && seen.table.captured[seat].contains(koikoi::cards::sakeCup)) {
            plate.chaffNote = tr("+ cup");
        }
        if (seen.stoppingPays[seat] > seen.stoppingPays[opponentOf(seat)]) {
            scene.favour(seat);
        }
        for (const koikoi::Yaku& made : seen.yaku[seat]) {
            scene.yaku[seat].append({KoiKoiGuide::titleOf(made.kind), made.cards, TableWords::points(made.points)});
        }
    }
    if (CheatCast::opposite(seen) != nullptr) {
        CheatCast::showDemeanour(seen, scene.plates[opponentOf(seen.seat)]);
    }
    return scene;
}

hanafuda::Movement KoiKoiBoard::movementOf(const std::any& events) const {
    return std::any_cast<const koikoi::Events&>(events).movement();
}

QList<YakuProgressModel::Row> KoiKoiBoard::yakuRows(Standpoint standpoint) const {
    return YakuProgressModel::rowsOf(scene(), standpoint, [this](Seat seat) { return progressOf(view(), seat); });
}

YakuGuide::Content KoiKoiBoard::guide() const {
    return KoiKoiGuide(view().rules).content();
}

Lesson KoiKoiBoard::currentLesson() const {
    return Tutor::lessonFor(view(), scene());
}

Report KoiKoiBoard::roundReport() {
    Report report = RoundBanners(view(), scene()).result();
    if (!view().tricks.empty()) {
        const auto madeTrick = [](const std::any& /*view*/, std::string_view played) {
            return static_cast<bool>(koikoi::Game::parse(text::lowered(played)).value_or(koikoi::Move{}).trick);
        };
        report.choices.append({tr("Show the Trick"), [this, madeTrick] {
                                   wayBack_ = frame().step;
                                   emit rewindRequested({{madeTrick, {}}});
                               }});
    }
    return report;
}

std::optional<Choreography> KoiKoiBoard::ownShow() const {
    return exposedTrick() != nullptr ? std::optional(showOf(*exposedTrick(), table())) : std::nullopt;
}

QString KoiKoiBoard::tableNotice() const {
    if (isAsked(koikoi::prompts::koiKoi) && !table().clock().running()) {
        return tr("Koi-koi or stop?");
    }
    const koikoi::Sleight* const sleight = exposedTrick();
    return sleight == nullptr
               ? TableBoard::tableNotice()
               : translated(describe(*sleight, Message::verbatim(scene().nameAt(sleight->seat).toStdString())));
}

std::optional<Ceremony> KoiKoiBoard::ownCeremony() const {
    const Seat mover = events()->mover;
    if (events()->calledKoiKoi) {
        return TableCeremonies::call(QStringLiteral("こいこい"), QStringLiteral("Koi-koi!"),
                                     scene().isYou(mover) ? tr("You play on for more")
                                                          : tr("%1 plays on for more").arg(scene().nameAt(mover)));
    }
    const koikoi::Cheat* const cheat = CheatCast::opposite(view());
    if (cheat != nullptr && view().demeanour.occasion == koikoi::Occasion::Caught) {
        return CheatCast::unmasking(*cheat);
    }
    const bool stopped = events()->roundEnded && events()->landings.empty() && view().table.turn == mover &&
                         view().scoreSheet.back().ending == koikoi::Ending::Stopped &&
                         view().scoreSheet.back().winner == mover;
    if (stopped) {
        return TableCeremonies::call(QStringLiteral("勝負"), QStringLiteral("Shōbu!"),
                                     RoundBanners(view(), scene()).result().title);
    }
    return std::nullopt;
}

Saying KoiKoiBoard::currentSaying() const {
    const koikoi::Occasion occasion = view().demeanour.occasion;
    if (CheatCast::opposite(view()) != nullptr &&
        (occasion == koikoi::Occasion::Caught || occasion == koikoi::Occasion::WronglyAccused)) {
        return CheatCast::answerIn(view(), scene());
    }
    // Earlier rounds' calls are not kept, so each line belongs to a round: to every third of twelve.
    const int stride = (view().rules.rounds + 3) / 4;
    if (events() != nullptr && events()->calledKoiKoi && view().table.calls[events()->mover] == 1 &&
        (view().round - 1) % stride == 0) {
        return {events()->mover,
                scene().plates[events()->mover].who.lineFor(Cue::Calling, (view().round - 1) / stride)};
    }
    return TableBoard::currentSaying();
}

void KoiKoiBoard::frameArrived(const Frame& previous) {
    if (exposedTrick() == nullptr) {
        wayBack_.reset();
    }
    TableBoard::frameArrived(previous);
    introduceCheat();
    if (wayBack_) {
        showBanner({tr("The trick"),
                    tr("This is the moment before it, in slow motion and with the cards face up."),
                    {{tr("Back to the Result"), [this, step = *wayBack_] { emit seekRequested(step); }}}});
    }
    if (events() != nullptr && events()->wronglyAccused && !events()->roundEnded) {
        showBanner({tr("That turn was honest"), tr("%1 gets %2, and play goes on.")
                                                    .arg(scene().nameAt(opponentOf(events()->mover)),
                                                         TableWords::points(koikoi::wrongAccusationCosts))});
    }
}

void KoiKoiBoard::introduceCheat() {
    const koikoi::Cheat* const cheat = CheatCast::opposite(view());
    if (cheat == nullptr || frame().cause != Frame::Cause::Opened || frame().step > 0 || isPicture()) {
        return;
    }
    if (const QString key = "introduced/" + QString::fromUtf8(cheat->name); !settings().value(key).toBool()) {
        settings().setValue(key, true);
        const Ceremony introduction = CheatCast::introduction(*cheat);
        ceremonies().clear();
        ceremonies().add(introduction, {});
        emit pointedOut(introduction.caption);
    }
}

void KoiKoiBoard::tableChanged() {
    const QRectF plate = tableLayout().namePlate(Side::Near);
    const double height = tableLayout().textSize() * 2.2;
    accuse_->setFont(textFont(tableLayout().textSize() * 1.15, QFont::Bold));
    accuse_->setGeometry(QRectF(plate.left(), plate.top() - (height * 1.1), plate.width(), height).toRect());
    const bool offered = view().mayAccuse && isAsked(koikoi::prompts::play) && !table().clock().running();
    if (!offered && accuse_->hasFocus()) {
        setFocus();
    }
    accuse_->setVisible(offered);
}

void KoiKoiBoard::askOwnQuestion() {
    const RoundBanners banners(view(), scene());
    const auto choice = [this](const QString& label, Action action) {
        return Banner::Choice{label, [this, action] { makeMove({action}); }};
    };
    if (isAsked(koikoi::prompts::challenge)) {
        Report report = banners.challenge();
        report.choices = {choice(tr("Accept"), Action::Accept), choice(tr("Ikasama!"), Action::Accuse)};
        showBanner(report.banner(billEntrance()));
    } else if (isAsked(koikoi::prompts::koiKoi)) {
        Report report = banners.question();
        report.choices = {choice(tr("Stop"), Action::Stop), choice(tr("Koi-Koi!"), Action::KoiKoi)};
        if (banners.stoppingLosesMatch()) {
            report.choices.swapItemsAt(0, 1);
        }
        showBanner(report.banner(billEntrance()));
    }
}

void KoiKoiBoard::keyPressEvent(QKeyEvent* event) {
    const bool calls = isPressed(callKey_, *event);
    if ((calls || isPressed(stopKey_, *event)) && isAsked(koikoi::prompts::koiKoi)) {
        makeMove({calls ? Action::KoiKoi : Action::Stop});
    } else if (isPressed(accuseKey_, *event) && isLegal({Action::Accuse})) {
        makeMove({Action::Accuse});
    } else {
        TableBoard::keyPressEvent(event);
    }
}

} // namespace modori::ui
