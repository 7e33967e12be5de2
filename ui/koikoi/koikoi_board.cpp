#include "ui/koikoi/koikoi_board.h"

#include "core/koikoi/cheat.h"
#include "ui/hanafuda/table/table_words.h"
#include "ui/input/keys.h"
#include "ui/koikoi/cheat_corner.h"
#include "ui/koikoi/koikoi_guide.h"
#include "ui/koikoi/koikoi_words.h"
#include "ui/koikoi/round_banners.h"
#include "ui/koikoi/trick_show.h"
#include "ui/koikoi/tutor.h"
#include "ui/look/widgets.h"

#include <QKeyEvent>

namespace modori::ui {

using koikoi::Action;

KoiKoiBoard::KoiKoiBoard()
    : BoardOf(koikoi::Game::id, Tutor::practiceRound()), cheatCorner_(new CheatCorner(this)),
      callKey_(makeKey(this, "koikoi/call", tr("Koi-Koi!"), {Qt::Key_K})),
      stopKey_(makeKey(this, "koikoi/stop", tr("Stop"), {Qt::Key_S})),
      accuseKey_(makeKey(this, "koikoi/accuse", tr("Ikasama!"), {Qt::Key_I})) {
    connect(cheatCorner_, &CheatCorner::accused, this, [this] { makeMove({Action::Accuse}); });
}

TableScene KoiKoiBoard::sceneOf(const std::any& view) const {
    const auto& seen = std::any_cast<const koikoi::View&>(view);
    TableScene scene{seen.tableView()};
    for (const Seat seat : koikoi::bothSeats) {
        const bool isCheat = koikoi::Game::isCheat(seen.players[seat]);
        NamePlate& plate = scene.plates[seat] = {.name = KoiKoiWords::player(seen, seat), .belowPortrait = isCheat};
        if (seen.table.dealer == seat) {
            plate.notes << (isCheat ? tr("Cheat, dealer") : tr("Dealer"));
        } else if (isCheat) {
            plate.notes << tr("Cheat");
        }
        if (const int calls = seen.table.calls[seat]; calls > 0) {
            plate.notes << (calls == 1 ? tr("Koi-koi!") : tr("Koi-koi ×%1").arg(calls));
        }
    }
    return scene;
}

hanafuda::Movement KoiKoiBoard::movementOf(const std::any& events) const {
    return std::any_cast<const koikoi::Events&>(events).movement();
}

QList<YakuProgressModel::Row> KoiKoiBoard::yakuRows(Seat near) const {
    return YakuProgressModel::rowsOf(scene(), near, [this](Seat seat) { return progressOf(view(), seat); });
}

QList<ScoreSheetModel::Row> KoiKoiBoard::scoreRows() const {
    return RoundBanners::scoreRows(view());
}

YakuGuide::Content KoiKoiBoard::guide() const {
    return KoiKoiGuide(view().rules).content();
}

Lesson KoiKoiBoard::currentLesson() const {
    return Tutor::lessonFor(view(), scene());
}

Banner::Content KoiKoiBoard::roundResult() {
    Banner::Content banner = RoundBanners::result(view());
    if (!view().tricks.empty()) {
        const auto madeTrick = [](const std::any& /*view*/, std::string_view played) {
            return static_cast<bool>(koikoi::Game::parse(text::lowered(played)).value_or(koikoi::Move{}).trick);
        };
        banner.choices.append({tr("Show the Trick"), [this, madeTrick] { emit rewindRequested({{madeTrick, {}}}); }});
    }
    return banner;
}

std::optional<Choreography> KoiKoiBoard::ownShow() const {
    return exposedTrick() != nullptr ? std::optional(showOf(*exposedTrick(), table())) : std::nullopt;
}

QString KoiKoiBoard::tableNotice() const {
    const koikoi::Sleight* const sleight = exposedTrick();
    return sleight == nullptr
               ? TableBoard::tableNotice()
               : translated(describe(*sleight, Message::verbatim(scene().nameAt(sleight->seat).toStdString())));
}

QString KoiKoiBoard::outcomeInWords() const {
    QStringList sentences{TableBoard::outcomeInWords()};
    if (const koikoi::Cheat* cheat = koikoi::findCheat(view().players[opponentOf(view().seat)])) {
        for (const auto& line : {cheat->describe(view().demeanour.gesture), cheat->say(view().demeanour.occasion)}) {
            sentences << translated(line.value_or(Message()));
        }
    }
    return sentences.join(' ').trimmed();
}

void KoiKoiBoard::frameArrived(const Frame& previous) {
    TableBoard::frameArrived(previous);
    cheatCorner_->present(view(), events() != nullptr && !events()->landings.empty());
    if (events() == nullptr) {
        return;
    }
    const Seat mover = events()->mover;
    if (events()->wronglyAccused && !events()->roundEnded) {
        emit remarked(tr("That turn was honest. %1 gets %2, and play goes on.")
                          .arg(scene().nameAt(opponentOf(mover)), TableWords::points(koikoi::wrongAccusationCosts)));
    }
    if (events()->calledKoiKoi && !TableWords::isYou(view().players.values, mover) &&
        !koikoi::Game::isCheat(view().players[mover])) {
        emit remarked(tr("%1 calls koi-koi, and plays on for more.").arg(scene().nameAt(mover)));
    }
}

void KoiKoiBoard::tableChanged() {
    cheatCorner_->fitTo(tableLayout());
    cheatCorner_->offerAccusation(view().mayAccuse && isAsked(koikoi::prompts::play));
    if (table().clock().running()) {
        return;
    }
    if (isAsked(koikoi::prompts::challenge)) {
        Banner::Content banner = RoundBanners::challenge(view());
        banner.choices = {{tr("Accept"), [this] { makeMove({Action::Accept}); }},
                          {tr("Ikasama!"), [this] { makeMove({Action::Accuse}); }}};
        showBanner(banner);
    } else if (isAsked(koikoi::prompts::koiKoi)) {
        Banner::Content banner = RoundBanners::question(view());
        banner.choices = {{tr("Stop"), [this] { makeMove({Action::Stop}); }},
                          {tr("Koi-Koi!"), [this] { makeMove({Action::KoiKoi}); }}};
        showBanner(banner);
    }
}

void KoiKoiBoard::paintScene(QPainter& painter) {
    TableBoard::paintScene(painter);
    if (isPicture()) {
        cheatCorner_->paintPortrait(painter);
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
