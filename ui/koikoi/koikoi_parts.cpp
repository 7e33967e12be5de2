#include "core/koikoi/cheat.h"
#include "ui/koikoi/koikoi_board.h"
#include "ui/koikoi/koikoi_words.h"
#include "ui/look/widgets.h"

namespace modori::ui {

// Like the picture, it is made from the cards that are face up, so the curtain holds here too.
QList<BoardPart> KoiKoiBoard::parts() const {
    QList<BoardPart> parts;
    const auto addGroup = [&](const QString& id, const QString& name, koikoi::CardSet cards, QRectF area = {}) {
        const qsizetype group = parts.size();
        parts.append({.id = id, .name = name, .isGroup = true});
        for (const koikoi::Card card : cards) {
            if (const auto face = rest_.faces.find(card); face != rest_.faces.end()) {
                const QRectF bounds = face->second.outline().boundingRect();
                parts.append({id + QString::fromStdString(idOf(card)), translated(nameOf(card)),
                              translated(nameOf(kindOf(card))), bounds, id});
                area |= bounds;
            }
        }
        parts[group].area = area;
    };
    const koikoi::Table& table = view().table;
    addGroup("field", tr("Field"), table.field, layout_->field().boundingRect());
    for (const Seat seat : koikoi::bothSeats) {
        addGroup("captures" + QString::number(indexOf(seat)), tr("Captures: %1").arg(KoiKoiWords::player(view(), seat)),
                 table.captured[seat], layout_->namePlate(curtain_.standpoint().sideOf(seat)));
    }
    parts.append(
        {"stock", tr("Stock"), tr("Cards left: %1").arg(view().stock), layout_->inStock(0).outline().boundingRect()});
    if (table.pending) {
        addGroup("pending", tr("Card in play"), {table.pending->card});
    }
    addGroup("hand", tr("Your hand"), view().hand);
    return parts;
}

QString KoiKoiBoard::outcomeInWords() const {
    QStringList sentences;
    for (const koikoi::Landing& landing : events() != nullptr ? events()->landings : std::vector<koikoi::Landing>()) {
        if (landing.source == koikoi::Source::Stock) {
            sentences << tr("From the stock: %1.").arg(translated(nameOf(landing.card)));
        }
        for (const koikoi::Card taken : landing.taken) {
            sentences
                << tr("%1: captured %2.").arg(KoiKoiWords::player(view(), events()->mover), translated(nameOf(taken)));
        }
    }
    if (const koikoi::Cheat* cheat = koikoi::findCheat(view().players[opponentOf(view().seat)])) {
        for (const auto& line : {cheat->describe(view().demeanour.gesture), cheat->say(view().demeanour.occasion)}) {
            sentences << translated(line.value_or(Message()));
        }
    }
    return sentences.join(' ').trimmed();
}

QString KoiKoiBoard::promptInWords() const {
    if (isAsked(koikoi::prompts::chooseMatch)) {
        return tr("Which of these two?");
    }
    return isAsked(koikoi::prompts::play) ? tr("Your turn: play a card.") : QString();
}

} // namespace modori::ui
