#include "ui/koikoi/koikoi_board.h"

#include "ui/koikoi/koikoi_words.h"
#include "ui/koikoi/round_banners.h"
#include "ui/koikoi/table_painter.h"
#include "ui/koikoi/tidy_layout.h"
#include "ui/look/paint.h"

#include <QEvent>

namespace modori::ui {

using koikoi::Action;
using koikoi::Card;
using koikoi::CardSet;
using koikoi::Phase;

KoiKoiBoard::KoiKoiBoard() : layout_(std::make_unique<TidyLayout>(size())) {
    connect(&clock_, &Tween::finished, this, &KoiKoiBoard::settled);
}

QList<Stat> KoiKoiBoard::stats() const {
    QList<Stat> stats;
    for (const Seat seat : koikoi::bothSeats) {
        stats.append(Stat{KoiKoiWords::player(view(), seat), QString::number(view().points[seat])});
    }
    return stats << Stat{tr("Round"), tr("%1 of %2").arg(view().round).arg(view().rules.rounds)};
}

Standpoint KoiKoiBoard::standpoint() const {
    return {view().seat, !(isPicture() && KoiKoiWords::bothHuman(view()))};
}

void KoiKoiBoard::frameArrived(const Frame& previous) {
    std::map<Card, Pose> shown;
    for (const Sprite& sprite : previous.view.has_value() ? sprites() : std::vector<Sprite>()) {
        if (sprite.card && sprite.pose.faceUp == 1) {
            shown[*sprite.card] = sprite.pose;
        }
    }
    held_.reset();
    hovered_.reset();
    unsetCursor();
    rest_ = arrange(view(), *layout_, standpoint());

    const Flair flair = Flair::of(motionStyle());
    if (events() != nullptr ? events()->dealt
                            : frame().cause == Frame::Cause::Opened && frame().step == 0 && !isPicture()) {
        perform(Choreography::deal(rest_, *layout_, flair));
    } else if (events() != nullptr) {
        Arrangement before = arrange(*viewIn(previous), *layout_, standpoint());
        if (letGo_ && before.faces.contains(*letGo_->card)) {
            before.faces[*letGo_->card] = letGo_->pose;
        }
        perform(Choreography::turn(before, rest_, *events(), standpoint().sideOf(events()->mover), *layout_, flair));
        if (events()->calledKoiKoi && !KoiKoiWords::isYou(view(), events()->mover)) {
            emit remarked(
                tr("%1 calls koi-koi, and plays on for more.").arg(KoiKoiWords::player(view(), events()->mover)));
        }
    } else {
        perform(Choreography::glide(shown, rest_, flair));
    }
    settled();
}

void KoiKoiBoard::questionArrived() {
    settled();
}

void KoiKoiBoard::perform(Choreography dance) {
    const QSignalBlocker earlierDanceIsNotFinishing(clock_);
    dance_ = std::move(dance);
    backdrop_ = {};
    clock_.run(dance_.length());
}

// Banners wait for the cards, so that the player first sees why they are asked.
void KoiKoiBoard::settled() {
    if (clock_.running()) {
        return;
    }
    const auto answer = [this](Action action) { return [this, action] { makeMove({action}); }; };
    if (isAsked(koikoi::prompts::koiKoi)) {
        Banner::Content banner = RoundBanners::question(view());
        banner.choices = {{tr("Stop"), answer(Action::Stop)}, {tr("Koi-Koi!"), answer(Action::KoiKoi)}};
        showBanner(banner);
    } else if (view().table.phase == Phase::Finished) {
        Banner::Content banner = RoundBanners::result(view());
        if (view().over) {
            banner.choices = {{tr("New Match"), [this] { emit restartRequested(); }}};
        } else if (question()) {
            banner.choices = {{tr("Next Round"), answer(Action::Next)}};
        }
        showBanner(banner);
        const Seat other = opponentOf(view().seat);
        if (view().over && events() != nullptr && view().points[view().seat] > view().points[other]) {
            celebrate();
        }
    }
}

// The question keeps clear of the field and the hand, which the answer depends on.
QPointF KoiKoiBoard::bannerCentre() const {
    const QPointF centre = layout_->field().boundingRect().center();
    return view().table.phase == Phase::KoiKoi ? QPointF(centre.x(), layout_->namePlate(Side::Far).top()) : centre;
}

void KoiKoiBoard::rearrange() {
    layout_ = std::make_unique<TidyLayout>(size());
    if (!hasFrame()) {
        return;
    }
    // The window takes its size just after a new game has begun, and that should not cost the player the deal.
    const bool dealing = clock_.running() && frame().cause == Frame::Cause::Opened;
    held_.reset();
    rest_ = arrange(view(), *layout_, standpoint());
    perform(dealing ? Choreography::deal(rest_, *layout_, Flair::of(motionStyle())) : Choreography::still(rest_));
    if (!hasBanner()) {
        settled();
    }
}

void KoiKoiBoard::resizeEvent(QResizeEvent* event) {
    rearrange();
    Board::resizeEvent(event);
}

void KoiKoiBoard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        backdrop_ = {};
    }
    Board::changeEvent(event);
}

std::vector<Sprite> KoiKoiBoard::sprites() const {
    std::vector<Sprite> sprites = dance_.sprites(clock_.progress());
    if (held_) {
        std::erase_if(sprites, [this](const Sprite& sprite) { return sprite.card == held_->card; });
        sprites.push_back({held_->card, heldPose()});
    }
    return sprites;
}

std::optional<Pose> KoiKoiBoard::poseOf(Card card) const {
    const std::vector<Sprite> all = sprites();
    const auto found = std::ranges::find(all, std::optional(card), &Sprite::card);
    return found == all.end() ? std::nullopt : std::optional(found->pose);
}

CardSet KoiKoiBoard::litCards() const {
    const koikoi::Table& table = view().table;
    if (clock_.running()) {
        return {};
    }
    if (table.pending) {
        return table.field.matching(table.pending->card);
    }
    const std::optional<Card> card = held_ ? held_->card : hovered_;
    if (!card || !standpoint().handShown) {
        return {};
    }
    if (view().hand.contains(*card)) {
        return table.field.matching(*card);
    }
    return table.field.contains(*card) ? view().hand.matching(*card) : CardSet();
}

QString KoiKoiBoard::tableNotice() const {
    if (clock_.running() || isPicture()) {
        return {};
    }
    if (isAsked(koikoi::prompts::chooseMatch)) {
        return tr("Which of these two?");
    }
    const Seat turn = view().table.turn;
    const bool waiting =
        frame().inPast && frame().cause == Frame::Cause::Seek && !question() && view().table.phase != Phase::Finished;
    return waiting ? tr("%1 waits while you are in the past").arg(KoiKoiWords::player(view(), turn)) : QString();
}

void KoiKoiBoard::paintTable(QPainter& painter, std::optional<Card> without) const {
    const TablePainter table(painter, *layout_);
    std::vector<Sprite> cards = dance_.sprites(clock_.progress());
    std::erase_if(cards, [without](const Sprite& sprite) { return without && sprite.card == without; });
    table.mat();
    table.captions(view(), standpoint());
    table.cards(cards);
}

void KoiKoiBoard::paintScene(QPainter& painter) {
    const std::optional<Card> held = held_ ? std::optional(held_->card) : std::nullopt;
    if (clock_.running() || isPicture()) {
        paintTable(painter, held);
    } else {
        const double ratio = devicePixelRatioF();
        if (backdrop_.picture.isNull() || backdrop_.without != held || backdrop_.picture.devicePixelRatio() != ratio) {
            backdrop_ = {QPixmap(size() * ratio), held};
            backdrop_.picture.setDevicePixelRatio(ratio);
            QPainter offscreen(&backdrop_.picture);
            paintPaper(offscreen, rect());
            offscreen.setRenderHint(QPainter::Antialiasing);
            paintTable(offscreen, held);
        }
        painter.drawPixmap(0, 0, backdrop_.picture);
    }

    const TablePainter table(painter, *layout_);
    if (const auto slap = dance_.slap(clock_.progress())) {
        table.sparks(*slap);
    }
    paintMarks(table);
    if (const QString notice = tableNotice(); !notice.isEmpty()) {
        const QRectF field = layout_->field().boundingRect();
        table.notice(notice, {field.center().x(), field.bottom() + (layout_->textSize() * 0.6)});
    }
    if (held) {
        table.cards(std::array{Sprite{held, heldPose()}});
    }
}

void KoiKoiBoard::paintMarks(const TablePainter& table) const {
    if (clock_.running()) {
        return;
    }
    const CardSet lit = litCards();
    const auto target = matchUnderHeldCard();
    for (const Card card : lit) {
        table.mark(rest_.faces.at(card), card == target || card == hovered_ ? Mark::Target : Mark::Match);
    }
    if (held_ && lit.empty()) {
        koikoi::FieldSlots next = view().fieldSlots;
        next.lay(held_->card, view().fieldSlots);
        table.vacancy(layout_->onField(next.slotOf(held_->card).value_or(0), slotsInUse(next)),
                      layout_->field().containsPoint(heldPose().centre(), Qt::OddEvenFill));
    }
    if (hovered_ && !held_ && canPickUp(*hovered_)) {
        table.mark(rest_.faces.at(*hovered_), Mark::Focus);
    }
    const auto hint = hintedMove();
    if (hint && !held_ && (hint->action == Action::Play || hint->action == Action::Take) &&
        rest_.faces.contains(hint->card)) {
        table.mark(rest_.faces.at(hint->card), Mark::Hint);
    }
}

} // namespace modori::ui
