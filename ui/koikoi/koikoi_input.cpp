#include "ui/koikoi/koikoi_board.h"
#include "ui/koikoi/koikoi_words.h"
#include "ui/look/keys.h"
#include "ui/look/widgets.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace modori::ui {

using koikoi::Action;
using koikoi::Card;
using koikoi::CardSet;

Pose KoiKoiBoard::heldPose() const {
    const Pose rest = rest_.faces.at(held_->card);
    Pose pose = rest.shifted(held_->draggedBy.value_or(QPointF(0, -0.22 * rest.width()))).atOrder(layer::air);
    pose.lift = held_->draggedBy ? 1 : 0.5;
    return pose;
}

std::optional<Card> KoiKoiBoard::cardAt(QPointF point) const {
    const std::vector<Sprite> all = sprites();
    const auto top =
        std::find_if(all.rbegin(), all.rend(), [&](const Sprite& sprite) { return sprite.pose.contains(point); });
    return top == all.rend() || top->pose.faceUp < 1 ? std::nullopt : top->card;
}

bool KoiKoiBoard::canPickUp(Card card) const {
    const auto& pending = view().table.pending;
    return isAsked(koikoi::prompts::chooseMatch) ? pending && pending->card == card
                                                 : isAsked(koikoi::prompts::play) && isLegal({Action::Play, card});
}

bool KoiKoiBoard::canTake(Card card) const {
    return isAsked(koikoi::prompts::chooseMatch) && isLegal({Action::Take, card});
}

// As in KPatience, the legal card that is covered most takes the drop, wherever the pointer is.
std::optional<Card> KoiKoiBoard::matchUnderHeldCard() const {
    std::optional<Card> best;
    double most = 0;
    for (const Card match : held_ && held_->draggedBy ? litCards() : CardSet()) {
        const QRectF covered = heldPose().outline().boundingRect() & rest_.faces.at(match).outline().boundingRect();
        if (const double area = covered.width() * covered.height(); area > most) {
            most = area;
            best = match;
        }
    }
    return best;
}

void KoiKoiBoard::hover(std::optional<Card> card) {
    if (std::exchange(hovered_, card) != card) {
        update();
    }
}

void KoiKoiBoard::playHeld(std::optional<Card> match) {
    const Card card = held_->card;
    letGo_ = Sprite{card, heldPose()};
    if (isAsked(koikoi::prompts::play)) {
        makeMove({Action::Play, card});
    }
    // Dropping on one of two matches has answered the question before it is asked.
    if (match && isAsked(koikoi::prompts::chooseMatch) && canPickUp(card)) {
        makeMove({Action::Take, *match});
    }
    if (awaitsFrame()) {
        aimedAt_ = match;
        return;
    }
    letGo_.reset();
    if (held_) {
        putBack(isAsked(koikoi::prompts::chooseMatch) && !match ? tr("Choose one of the two marked cards.")
                                                                : QString());
    }
}

void KoiKoiBoard::putBack(const QString& reason) {
    const std::map<Card, Pose> from{{held_->card, heldPose()}};
    held_.reset();
    unsetCursor();
    perform(Choreography::glide(from, rest_, Flair::of(motionStyle())));
    if (!reason.isEmpty()) {
        emit remarked(reason);
    }
}

void KoiKoiBoard::drop(QPointF pointer) {
    const CardSet field = view().table.field;
    const auto pointed =
        std::find_if(field.begin(), field.end(), [&](Card card) { return rest_.faces.at(card).contains(pointer); });
    const bool onCard = pointed != field.end();
    if (const auto match = onCard && litCards().contains(*pointed) ? std::optional(*pointed) : matchUnderHeldCard()) {
        playHeld(match);
    } else if (onCard) {
        // Aiming at a card of another month is a newcomer's mistake, and should not cost the card.
        putBack(tr("That is %1, and yours is %2. Match the month, or use a free part of the field.")
                    .arg(translated(plantOf(monthOf(*pointed))), translated(plantOf(monthOf(held_->card)))));
    } else if (const QPolygonF area = layout_->field(); area.containsPoint(pointer, Qt::OddEvenFill) ||
                                                        area.containsPoint(heldPose().centre(), Qt::OddEvenFill)) {
        playHeld(std::nullopt);
    } else {
        putBack(pointer.y() < layout_->namePlate(Side::Near).bottom() ? tr("Cards are played onto the field.")
                                                                      : QString());
    }
}

void KoiKoiBoard::mousePressEvent(QMouseEvent* event) {
    clock_.finish();
    if (awaitsFrame()) {
        return;
    }
    if (event->button() != Qt::LeftButton) {
        if (held_) {
            putBack({});
        }
        return;
    }
    const auto card = cardAt(event->position());
    if (card && canPickUp(*card)) {
        held_ = Held{.card = *card, .pressedAt = event->position(), .pressedAgain = held_ && held_->card == *card};
    } else if (card && canTake(*card)) {
        makeMove({Action::Take, *card});
    } else if (held_) {
        drop(event->position());
    } else if (card && view().hand.contains(*card)) {
        makeMove({Action::Play, *card}); // To have the refusal explained.
    }
    update();
}

void KoiKoiBoard::mouseMoveEvent(QMouseEvent* event) {
    if (!held_ || !held_->pressedAt) {
        hover(clock_.running() ? std::nullopt : cardAt(event->position()));
        const bool choosable = hovered_ && canTake(*hovered_);
        const Qt::CursorShape otherwise = choosable ? Qt::PointingHandCursor : Qt::ArrowCursor;
        setCursor(hovered_ && canPickUp(*hovered_) ? Qt::OpenHandCursor : otherwise);
        return;
    }
    const QPointF offset = event->position() - *held_->pressedAt;
    if (held_->draggedBy || offset.manhattanLength() >= QApplication::startDragDistance()) {
        held_->draggedBy = offset;
        hovered_.reset();
        setCursor(Qt::ClosedHandCursor);
        update();
    }
}

void KoiKoiBoard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !held_ || !held_->pressedAt) {
        return;
    }
    mouseMoveEvent(event);
    held_->pressedAt.reset();
    if (held_->draggedBy) {
        drop(event->position());
    } else if (held_->pressedAgain) {
        playHeld(std::nullopt);
    }
}

bool KoiKoiBoard::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !hasFrame()) {
        return Board::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto card = held_ && held_->draggedBy ? std::nullopt : cardAt(help->pos());
    QToolTip::showText(help->globalPos(), card ? plainToolTip(KoiKoiWords::toolTip(*card)) : QString(), this,
                       card ? poseOf(*card)->outline().boundingRect().toRect() : QRect());
    return true;
}

void KoiKoiBoard::leaveEvent(QEvent* /*event*/) {
    hover(std::nullopt);
}

void KoiKoiBoard::stepFocus(int direction) {
    const CardSet offered = isAsked(koikoi::prompts::chooseMatch) ? litCards() : view().hand;
    std::vector<Card> cards(offered.begin(), offered.end());
    std::ranges::sort(cards, {}, [this](Card card) { return rest_.faces.at(card).centre().x(); });
    const auto count = std::ssize(cards);
    const auto current = std::ranges::find(cards, held_ ? held_->card : hovered_) - cards.begin();
    const Card next = cards[current == count && direction > 0 ? 0 : (current + direction + count) % count];
    hovered_ = next;
    held_ = canPickUp(next) ? std::optional(Held{.card = next}) : std::nullopt;
    QStringList names{translated(nameOf(next))};
    for (const Card match : held_ ? litCards() : CardSet()) {
        names << tr("It matches %1.").arg(translated(nameOf(match)));
    }
    emit pointedOut(names.join('\n'));
    update();
}

void KoiKoiBoard::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter || isPressed(keys_.play, *event);
    const bool sideways = isPressed(keys_.previous, *event) || isPressed(keys_.next, *event);
    const bool calls = isPressed(keys_.call, *event);
    // Enter that only hurries the cards along must not also answer a banner that has not been read.
    const bool bannerWasUp = hasBanner();
    if (confirms || sideways) {
        clock_.finish();
    }
    if (sideways && (isAsked(koikoi::prompts::play) || isAsked(koikoi::prompts::chooseMatch))) {
        stepFocus(isPressed(keys_.previous, *event) ? -1 : 1);
    } else if (confirms && hovered_ && canTake(*hovered_)) {
        makeMove({Action::Take, *hovered_});
    } else if (confirms && held_ && !awaitsFrame()) {
        playHeld(std::nullopt);
    } else if (key == Qt::Key_Escape && held_) {
        putBack({});
    } else if ((calls || isPressed(keys_.stop, *event)) && isAsked(koikoi::prompts::koiKoi)) {
        makeMove({calls ? Action::KoiKoi : Action::Stop});
    } else if (isPressed(keys_.accuse, *event) && isLegal({Action::Accuse})) {
        makeMove({Action::Accuse});
    } else if (!confirms || bannerWasUp) {
        Board::keyPressEvent(event);
    }
}

} // namespace modori::ui
