#include "ui/hanafuda/table/card_input.h"

#include "ui/hanafuda/cards/card_words.h"
#include "ui/hanafuda/table/table_preferences.h"
#include "ui/input/keys.h"
#include "ui/look/widgets.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace modori::ui {

using hanafuda::Card;
using hanafuda::CardSet;

CardInput::CardInput(CardTable& table, QWidget* canvas, std::function<Wanted()> wanted)
    : table_(&table), canvas_(canvas), wanted_(std::move(wanted)),
      previousKey_(makeKey(canvas, TablePreferences::key("previous"), tr("Previous card"), {Qt::Key_Left})),
      nextKey_(makeKey(canvas, TablePreferences::key("next"), tr("Next card"), {Qt::Key_Right})),
      playKey_(makeKey(canvas, TablePreferences::key("play"), tr("Play the card"), {Qt::Key_Up})) {}

bool CardInput::handle(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: press(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseMove: move(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseButtonRelease: release(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::ToolTip: showToolTip(static_cast<QHelpEvent&>(event)); return true;
    case QEvent::Leave: hover(std::nullopt); return false;
    case QEvent::KeyPress: return pressKey(static_cast<QKeyEvent&>(event));
    default: return false;
    }
}

void CardInput::reset() {
    hold(std::nullopt);
    hovered_.reset();
    canvas_->unsetCursor();
}

void CardInput::putBack(const QString& reason) {
    if (!held_) {
        return;
    }
    const CardTable::Poses from{{held_->card, heldPose()}};
    hold(std::nullopt);
    canvas_->unsetCursor();
    table_->glideFrom(from);
    if (!reason.isEmpty()) {
        emit remarked(reason);
    }
}

void CardInput::hold(const std::optional<Held>& held) {
    held_ = held;
    table_->hold(held_ ? std::optional(Sprite{held_->card, heldPose()}) : std::nullopt);
}

void CardInput::hover(std::optional<Card> card) {
    if (std::exchange(hovered_, card) != card) {
        canvas_->update();
    }
}

Pose CardInput::heldPose() const {
    const Pose rest = table_->rest().faces.at(held_->card);
    Pose pose = rest.shifted(held_->draggedBy.value_or(QPointF(0, -0.22 * rest.width()))).atOrder(layer::air);
    pose.lift = held_->draggedBy ? 1 : 0.5;
    return pose;
}

bool CardInput::canPickUp(Card card) const {
    const hanafuda::TableView& view = table_->view();
    return wanted_() == Wanted::Match ? view.pending && view.pending->card == card
                                      : wanted_() == Wanted::Card && view.handWithBlanks().contains(card);
}

CardSet CardInput::matchesOfPending() const {
    const hanafuda::TableView& view = table_->view();
    return view.pending ? view.field.matching(view.pending->card) : CardSet();
}

CardSet CardInput::litCards() const {
    const hanafuda::TableView& view = table_->view();
    if (table_->clock().running()) {
        return {};
    }
    const std::optional<Card> card = held_ ? held_->card : hovered_;
    if (view.pending || !card || table_->curtain().isDown()) {
        return matchesOfPending();
    }
    if (view.handWithBlanks().contains(*card)) {
        return view.field.matching(*card);
    }
    return view.field.contains(*card) ? view.hand.matching(*card) : CardSet();
}

// As in KPatience, the legal card that is covered most takes the drop, wherever the pointer is.
std::optional<Card> CardInput::matchUnderHeldCard() const {
    std::optional<Card> best;
    double most = 0;
    for (const Card match : held_ && held_->draggedBy ? litCards() : CardSet()) {
        const QRectF covered =
            heldPose().outline().boundingRect() & table_->rest().faces.at(match).outline().boundingRect();
        if (const double area = covered.width() * covered.height(); area > most) {
            most = area;
            best = match;
        }
    }
    return best;
}

void CardInput::drop(QPointF pointer) {
    // A joker or a blank has no month, and may be dropped anywhere on the field.
    const CardSet field = CardSet::all().contains(held_->card) ? table_->view().field & CardSet::all() : CardSet();
    const auto pointed = std::find_if(field.begin(), field.end(),
                                      [&](Card card) { return table_->rest().faces.at(card).contains(pointer); });
    const bool onCard = pointed != field.end();
    if (const auto match = onCard && litCards().contains(*pointed) ? std::optional(*pointed) : matchUnderHeldCard()) {
        emit played(held_->card, match);
    } else if (onCard) {
        // Aiming at a card of another month is a newcomer's mistake, and should not cost the card.
        putBack(tr("That is %1, and yours is %2. Match the month, or use a free part of the field.")
                    .arg(translated(plantOf(monthOf(*pointed))), translated(plantOf(monthOf(held_->card)))));
    } else if (const QPolygonF area = table_->layout().field();
               area.containsPoint(pointer, Qt::OddEvenFill) ||
               area.containsPoint(heldPose().centre(), Qt::OddEvenFill)) {
        emit played(held_->card, std::nullopt);
    } else {
        putBack(pointer.y() < table_->layout().namePlate(Side::Near).bottom() ? tr("Cards are played onto the field.")
                                                                              : QString());
    }
}

void CardInput::press(const QMouseEvent& event) {
    table_->clock().finish();
    if (held_ && wanted_() == Wanted::Nothing) {
        return; // It has been played, and the answer is on its way over the network.
    }
    if (event.button() != Qt::LeftButton) {
        putBack();
        return;
    }
    const auto card = table_->cardAt(event.position());
    if (card && canPickUp(*card)) {
        hold(Held{.card = *card, .pressedAt = event.position(), .pressedAgain = held_ && held_->card == *card});
    } else if (card && canTake(*card)) {
        emit played(table_->view().pending->card, card);
    } else if (held_) {
        drop(event.position());
    } else if (card && table_->view().handWithBlanks().contains(*card)) {
        emit played(*card, std::nullopt); // To have the refusal explained.
    }
}

void CardInput::move(const QMouseEvent& event) {
    if (!held_ || !held_->pressedAt) {
        hover(table_->clock().running() ? std::nullopt : table_->cardAt(event.position()));
        const Qt::CursorShape otherwise = hovered_ && canTake(*hovered_) ? Qt::PointingHandCursor : Qt::ArrowCursor;
        canvas_->setCursor(hovered_ && canPickUp(*hovered_) ? Qt::OpenHandCursor : otherwise);
        return;
    }
    const QPointF offset = event.position() - *held_->pressedAt;
    if (held_->draggedBy || offset.manhattanLength() >= QApplication::startDragDistance()) {
        hold(Held{.card = held_->card, .pressedAt = held_->pressedAt, .draggedBy = offset});
        hovered_.reset();
        canvas_->setCursor(Qt::ClosedHandCursor);
    }
}

void CardInput::release(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton || !held_ || !held_->pressedAt) {
        return;
    }
    move(event);
    held_->pressedAt.reset();
    if (held_->draggedBy) {
        drop(event.position());
    } else if (held_->pressedAgain) {
        emit played(held_->card, std::nullopt);
    }
}

void CardInput::showToolTip(const QHelpEvent& event) const {
    const auto card = held_ && held_->draggedBy ? std::nullopt : table_->cardAt(event.pos());
    QToolTip::showText(event.globalPos(),
                       card ? plainToolTip(CardWords::toolTip(*card, table_->view().naming.calendar)) : QString(),
                       canvas_, card ? table_->shownFaces().at(*card).outline().boundingRect().toRect() : QRect());
}

void CardInput::stepFocus(int direction) {
    const CardSet offered = wanted_() == Wanted::Match ? matchesOfPending() : table_->view().handWithBlanks();
    std::vector<Card> cards(offered.begin(), offered.end());
    std::ranges::sort(cards, {}, [this](Card card) { return table_->rest().faces.at(card).centre().x(); });
    const auto count = std::ssize(cards);
    const auto current = std::ranges::find(cards, held_ ? held_->card : hovered_) - cards.begin();
    const Card next = cards[current == count && direction > 0 ? 0 : (current + direction + count) % count];
    hovered_ = next;
    hold(canPickUp(next) ? std::optional(Held{.card = next}) : std::nullopt);

    QStringList names{translated(table_->view().nameOf(next))};
    for (const Card match : held_ ? litCards() : CardSet()) {
        names << tr("It matches %1.").arg(translated(table_->view().nameOf(match)));
    }
    emit pointedOut(names.join('\n'));
}

bool CardInput::confirms(const QKeyEvent& event) const {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || isPressed(playKey_, event);
}

bool CardInput::pressKey(const QKeyEvent& event) {
    const bool sideways = isPressed(previousKey_, event) || isPressed(nextKey_, event);
    if (confirms(event) || sideways) {
        table_->clock().finish();
    }
    if (wanted_() == Wanted::Nothing) {
        return false;
    }
    if (sideways) {
        stepFocus(isPressed(previousKey_, event) ? -1 : 1);
    } else if (confirms(event) && hovered_ && canTake(*hovered_)) {
        emit played(table_->view().pending->card, hovered_);
    } else if (confirms(event) && held_) {
        emit played(held_->card, std::nullopt);
    } else if (event.key() == Qt::Key_Escape && held_) {
        putBack();
    } else {
        return false;
    }
    return true;
}

void CardInput::paintMarks(const TablePainter& painter) const {
    const TableLayout& layout = table_->layout();
    const CardSet lit = litCards();
    const auto target = matchUnderHeldCard();
    for (const Card card : lit) {
        const Pose& place = table_->rest().placeOf(card);
        const auto liesThere = [&](std::optional<Card> other) {
            return other && table_->rest().placeOf(*other) == place;
        };
        painter.mark(place, liesThere(target) || liesThere(hovered_) ? Mark::Target : Mark::Match);
    }
    if (wanted_() == Wanted::Card && !held_) {
        for (const Card card : table_->view().hand - lit) {
            if (!table_->view().field.matching(card).empty()) {
                painter.mark(table_->rest().faces.at(card), Mark::CanCapture);
            }
        }
    }
    if (held_ && lit.empty() && CardSet::all().contains(held_->card)) {
        hanafuda::FieldSlots next = table_->view().fieldSlots;
        next.lay(held_->card, table_->view().fieldSlots);
        painter.vacancy(layout.onField(next.slotOf(held_->card).value_or(0), next.inUse()),
                        layout.field().containsPoint(heldPose().centre(), Qt::OddEvenFill));
    }
    if (hovered_ && !held_ && canPickUp(*hovered_)) {
        painter.mark(table_->rest().faces.at(*hovered_), Mark::Focus);
    }
}

} // namespace modori::ui
