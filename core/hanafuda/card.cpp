#include "core/hanafuda/card.h"

#include "core/timeline/text.h"

#include <map>

namespace modori::hanafuda {

std::string idOf(Card card) {
    return {static_cast<char>('A' + static_cast<int>(monthOf(card))), static_cast<char>('0' + rankOf(card))};
}

std::optional<Card> parseCard(std::string_view id) {
    return parseCardAmong(CardSet::all(), id);
}

std::optional<Card> parseCardAmong(CardSet cards, std::string_view id) {
    if (id.size() != 2) {
        return std::nullopt;
    }
    const int month = text::lowered(id)[0] - 'a';
    const int rank = id[1] - '0';
    if (month < 0 || month > monthCount || rank < 1 || rank > cardsInMonth) {
        return std::nullopt;
    }
    const Card card = cardOf(static_cast<Month>(month), rank);
    return cards.contains(card) ? std::optional(card) : std::nullopt;
}

Message nameOf(Card card) {
    return nameIn(Calendar::Japanese, card);
}

Message nameIn(Calendar calendar, Card card) {
    return CardSet::all().contains(card) ? Message("%1, %2", nameOf(calledIn(calendar, monthOf(card))), subjectOf(card))
                                         : subjectOf(card);
}

Message subjectOf(Card card) {
    static const std::map<Card, Message> pictured{
        {cards::crane, Message("crane")},         {cards::warbler, Message("warbler")},
        {cards::curtain, Message("curtain")},     {cards::cuckoo, Message("cuckoo")},
        {cards::bridge, Message("plank bridge")}, {cards::butterflies, Message("butterflies")},
        {cards::boar, Message("boar")},           {cards::moon, Message("moon")},
        {cards::geese, Message("geese")},         {cards::sakeCup, Message("sake cup")},
        {cards::deer, Message("deer")},           {cards::rainMan, Message("rain man")},
        {cards::swallow, Message("swallow")},     {cards::lightning, Message("lightning")},
        {cards::phoenix, Message("phoenix")},
    };
    if (const auto found = pictured.find(card); found != pictured.end()) {
        return found->second;
    }
    if (cards::jokers.contains(card)) {
        return card == cards::tripleJoker ? Message("triple joker") : Message("joker");
    }
    if (cards::blanks.contains(card)) {
        return Message("blank");
    }
    if (cards::poemRibbons.contains(card)) {
        return Message("poem ribbon");
    }
    if (cards::blueRibbons.contains(card)) {
        return Message("blue ribbon");
    }
    return cards::plainRibbons.contains(card) ? Message("plain ribbon") : Message("chaff");
}

Message mentionOf(Card card) {
    if (cards::ribbons.contains(card)) {
        return Message("the %1 ribbon", plantOf(monthOf(card)));
    }
    return cards::chaff.contains(card) && card != cards::lightning ? Message("the %1 chaff", plantOf(monthOf(card)))
                                                                   : Message("the %1", subjectOf(card));
}

Message nameOf(Month month) {
    static const std::array names{Message("January"),   Message("February"), Message("March"),    Message("April"),
                                  Message("May"),       Message("June"),     Message("July"),     Message("August"),
                                  Message("September"), Message("October"),  Message("November"), Message("December")};
    return names[static_cast<std::size_t>(month)];
}

Message plantOf(Month month) {
    static const std::array plants{Message("pine"),        Message("plum"),         Message("cherry"),
                                   Message("wisteria"),    Message("iris"),         Message("peony"),
                                   Message("bush clover"), Message("pampas grass"), Message("chrysanthemum"),
                                   Message("maple"),       Message("willow"),       Message("paulownia")};
    return plants[static_cast<std::size_t>(month)];
}

Message nameOf(Kind kind) {
    static const std::array names{Message("bright"), Message("animal"), Message("ribbon"), Message("chaff")};
    return names[static_cast<std::size_t>(kind)];
}

} // namespace modori::hanafuda
