#include "ui/hanafuda/table/card_table.h"

#include "ui/hanafuda/table/table_preferences.h"
#include "ui/look/paint.h"
#include "ui/look/widgets.h"

#include <QPainter>
#include <QWidget>

namespace modori::ui {

using hanafuda::Card;
using hanafuda::CardSet;

CardTable::CardTable(QWidget* canvas)
    : canvas_(canvas), area_(canvas->rect()), layout_(TablePreferences::makeLayout(area_)), clock_(canvas) {}

void CardTable::setScene(TableScene scene) {
    scene_ = std::move(scene);
    curtain_.follow(view());
    setArea(area_);
}

void CardTable::setArea(const QRectF& area) {
    const bool openHands = std::ranges::any_of(view().seats(), [this](Seat seat) {
        return !view().shown[seat].empty() || !scene_.plates[seat].shownFor.isEmpty();
    });
    if (area_ != area || openHands_ != openHands) {
        mat_.forget();
    }
    area_ = area;
    openHands_ = openHands;
    held_.reset();
    if (!view().players.empty()) {
        layout_ = TablePreferences::makeLayout(area, {view().seats(), openHands, scene_.sign.has_value()});
        rest_ = arranged(view());
    }
}

void CardTable::raiseCurtain() {
    curtain_.raise(view());
    setArea(area_);
}

void CardTable::perform(Choreography dance) {
    const QSignalBlocker earlierDanceIsNotFinishing(clock_);
    dance_ = std::move(dance);
    beforeTurn_.reset();
    restingCards_.forget();
    clock_.run(dance_.length());
}

void CardTable::deal() {
    perform(Choreography::deal(rest_, *layout_, Flair::of(motionStyle())));
}

void CardTable::glideFrom(const Poses& shown) {
    perform(Choreography::glide(shown, rest_, Flair::of(motionStyle())));
}

void CardTable::playTurn(const TableScene& before, const hanafuda::Movement& movement, const Poses& shown) {
    Arrangement from = arranged(before.table);
    if (const auto first = movement.landings.empty() ? shown.end() : shown.find(movement.landings.front().card);
        first != shown.end() && from.faces.contains(first->first)) {
        from.faces[first->first] = first->second;
    }
    // Blanks are alike, so the one that goes starts from wherever the player has let go of any.
    for (const auto& [card, pose] : shown) {
        if (movement.blank && hanafuda::cards::blanks.contains(card) && pose.lift > 0 && from.faces.contains(card)) {
            from.faces.rbegin()->second = pose;
        }
    }
    perform(Choreography::turn(from, rest_, movement, curtain_.standpoint().sideOf(movement.mover), *layout_,
                               Flair::of(motionStyle())));
    beforeTurn_ = before;
}

void CardTable::undoTurn(const hanafuda::TableView& after, const hanafuda::Movement& movement, Milliseconds time) {
    perform(Choreography::undo(arranged(after), rest_, movement, curtain_.standpoint().sideOf(movement.mover), time));
}

void CardTable::hold(const std::optional<Sprite>& card) {
    if (held_.value_or(Sprite()).card != card.value_or(Sprite()).card) {
        restingCards_.forget();
    }
    held_ = card;
    canvas_->update();
}

std::vector<Sprite> CardTable::sprites() const {
    std::vector<Sprite> sprites = dance_.sprites(clock_.progress());
    if (held_) {
        std::erase_if(sprites, [this](const Sprite& sprite) { return sprite.card == held_->card; });
        sprites.push_back(*held_);
    }
    return sprites;
}

CardTable::Poses CardTable::shownFaces() const {
    Poses shown;
    for (const Sprite& sprite : sprites()) {
        if (sprite.card && sprite.pose.faceUp == 1) {
            shown[*sprite.card] = sprite.pose;
        }
    }
    return shown;
}

std::optional<Card> CardTable::cardAt(QPointF point) const {
    const std::vector<Sprite> all = sprites();
    const auto top =
        std::find_if(all.rbegin(), all.rend(), [&](const Sprite& sprite) { return sprite.pose.contains(point); });
    return top == all.rend() || top->pose.faceUp < 1 ? std::nullopt : top->card;
}

QList<BoardPart> CardTable::parts() const {
    QList<BoardPart> parts;
    const auto addGroup = [&](BoardPart group, CardSet cards) {
        const qsizetype place = parts.size();
        for (const Card card : cards) {
            if (const auto face = rest_.faces.find(card); face != rest_.faces.end()) {
                const QRectF bounds = face->second.outline().boundingRect();
                parts.append({group.id + QString::fromStdString(idOf(card)), translated(view().nameOf(card)),
                              hanafuda::cards::blanks.contains(card) ? QString() : translated(nameOf(kindOf(card))),
                              bounds, group.id});
                group.area |= bounds;
            }
        }
        group.isGroup = true;
        parts.insert(place, group);
    };
    addGroup({"field", tr("Field"), {}, layout_->field().boundingRect()}, view().field);
    for (const hanafuda::FieldPile& pile : view().piles) {
        const Card first = *pile.cards.begin();
        parts.append(
            {"pile" + QString::fromStdString(idOf(first)), tr("Pile of %1").arg(translated(plantOf(monthOf(first)))),
             pile.owner ? scene_.nameAt(*pile.owner) : QString(), rest_.placeOf(first).outline().boundingRect()});
    }
    for (const Seat seat : view().seats()) {
        const QStringList about =
            scene_.plates[seat].notes + QStringList(tr("Cards in hand: %1").arg(view().handSizes[seat]));
        addGroup({"captures" + QString::number(indexOf(seat)), tr("Captures: %1").arg(scene_.nameAt(seat)),
                  about.join(", "), layout_->namePlate(curtain_.standpoint().sideOf(seat))},
                 view().captured[seat]);
        if (const CardSet shown = view().shown[seat]; !shown.empty()) {
            addGroup({"shown" + QString::number(indexOf(seat)), tr("Shown: %1").arg(scene_.nameAt(seat)),
                      scene_.plates[seat].shownFor},
                     shown);
        }
        if (const NamePlate& plate = scene_.plates[seat]; plate.who.isComputer()) {
            parts.append({"face" + QString::number(indexOf(seat)), plate.who.name,
                          plate.gesture.isEmpty() ? plate.who.about : plate.gesture,
                          layout_->portrait(curtain_.standpoint().sideOf(seat))});
        }
    }
    parts.append(
        {"stock", tr("Stock"), tr("Cards left: %1").arg(view().stock), layout_->inStock(0).outline().boundingRect()});
    if (const auto& sign = scene_.sign) {
        parts.append({"sign", sign->name, (sign->figure + ' ' + sign->note).simplified(), layout_->sign()});
    }
    if (view().pending) {
        addGroup({"pending", tr("Card in play")}, {view().pending->card});
    }
    addGroup({"hand", tr("Your hand")}, view().handWithBlanks());
    return parts;
}

TablePainter CardTable::painterOn(QPainter& painter) const {
    const Badges badges = view().naming.calendar == hanafuda::Calendar::Korean ? Badges::Korean : Badges::With;
    return {painter, *layout_, TablePreferences::badges() ? badges : Badges::Without};
}

void CardTable::paintMatAndCards(QPainter& painter) {
    mat_.paint(painter, canvas_->size(), [this](QPainter& layer) {
        paintPaper(layer, canvas_->rect());
        painterOn(layer).mat();
    });
    const std::vector<Sprite> all = sprites();
    painterOn(painter).season(view().month());
    painterOn(painter).captions(shownScene(), curtain_.standpoint());
    painterOn(painter).cards(std::span(all).first(all.size() - (held_ ? 1 : 0)));
    for (const Sprite& sprite : std::span(all).first(all.size() - (held_ ? 1 : 0))) {
        if (sprite.card && sprite.pose.faceUp == 1 && view().shown[view().seat].contains(*sprite.card)) {
            painterOn(painter).eye(sprite.pose);
        }
    }
    painterOn(painter).tallies(shownScene(), curtain_.standpoint());
    for (const hanafuda::FieldPile& pile : view().piles) {
        if (pile.owner && (!clock_.running() || std::ranges::count(shownScene().table.piles, pile) > 0)) {
            painterOn(painter).ownerTag(rest_.placeOf(*pile.cards.begin()), scene_.nameAt(*pile.owner));
        }
    }
    paintPortraits(painter);
}

// Unlike a count, a gesture belongs to the turn that is being played. A tell twitches before it is held.
void CardTable::paintPortraits(QPainter& painter) const {
    for (const Seat seat : view().seats()) {
        const NamePlate& plate = shownScene().plates[seat];
        Face face = plate.face;
        face.tells = scene_.plates[seat].face.tells &&
                     (!clock_.running() || !beforeTurn_ || qFloor(clock_.progress() * 6) % 2 == 1);
        if (const QRectF area = layout_->portrait(curtain_.standpoint().sideOf(seat)); !area.isEmpty()) {
            paintPortrait(painter, area, plate.who.id, face);
        }
    }
}

void CardTable::paint(QPainter& painter, const std::function<void(const TablePainter&)>& paintMarks) {
    if (clock_.running()) {
        paintMatAndCards(painter);
    } else {
        restingCards_.paint(painter, canvas_->size(), [this](QPainter& layer) { paintMatAndCards(layer); });
    }
    const TablePainter table = painterOn(painter);
    if (const auto slap = dance_.slap(clock_.progress())) {
        table.sparks(*slap);
    }
    paintMarks(table);
    if (held_) {
        table.cards(std::array{*held_});
    }
}

void CardTable::paintPicture(QPainter& painter) const {
    const TablePainter table(painter, *layout_, Badges::Without);
    table.mat();
    table.cards(sprites());
    paintPortraits(painter);
}

void CardTable::forgetLook() {
    mat_.forget();
    restingCards_.forget();
}

} // namespace modori::ui
