#include "core/hanafuda/internal/reasons.h"

#include "core/hanafuda/internal/search.h"

#include <map>

namespace modori::hanafuda {
namespace {

/// The nearest yaku that one of the cards belongs to, if it is near enough to speak of.
std::optional<Pursuit> nearestWith(CardSet cards, const std::vector<Pursuit>& all) {
    std::optional<Pursuit> nearest;
    const auto rank = [](const Pursuit& pursuit) { return std::pair(pursuit.missing, -pursuit.points); };
    for (const Pursuit& pursuit : all) {
        if (pursuit.missing <= 2 && !(pursuit.wanted & cards).empty() && (!nearest || rank(pursuit) < rank(*nearest))) {
            nearest = pursuit;
        }
    }
    return nearest;
}

int missingAfter(const Pursuit& pursuit, CardSet taken) {
    return std::max(0, pursuit.missing - (pursuit.wanted & taken).size());
}

/// How many deals end with each yaku, after each of two cards.
class YakuTally {
public:
    struct Entry {
        Message name;
        std::array<int, 2> counts{};
    };

    void add(const std::vector<Message>& names, std::size_t card) {
        std::map<std::string, Message> distinct;
        for (const Message& name : names) {
            distinct[name.text()] = name;
        }
        for (const auto& [key, name] : distinct) {
            ++entries_.try_emplace(key, Entry{name}).first->second.counts[card];
        }
    }

    /// The yaku that `card` leads to most in excess of the other.
    [[nodiscard]] Entry mostAfter(std::size_t card) const {
        Entry most;
        for (const auto& [key, entry] : entries_) {
            most = excessOf(entry, card) > excessOf(most, card) ? entry : most;
        }
        return most;
    }

    static int excessOf(const Entry& entry, std::size_t card) { return entry.counts[card] - entry.counts[1 - card]; }

private:
    std::map<std::string, Entry> entries_;
};

} // namespace

std::string inTenths(double points) {
    const long tenths = std::lround(std::abs(points) * 10);
    return (points <= -0.05 ? "-" : "") + std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

CardSet CardReasons::takenBy(Card card) const {
    if (table_.pending) {
        return {card, table_.pending->card};
    }
    CardSet matches = table_.field.matching(card);
    if (matches.size() == 2) {
        matches = {std::ranges::max(matches, {}, [this](Card match) {
            return std::pair(nearestWith({match}, ours_) || nearestWith({match}, theirs_), cardPointsOf(match));
        })};
    }
    return matches.empty() ? matches : matches | CardSet{card};
}

CardSet CardReasons::fieldAfter(Card card) const {
    return (table_.field | CardSet{card}) - takenBy(card);
}

Message CardReasons::doing(Card card) const {
    if (table_.pending) {
        return Message("Taking %1", mentionOf(card));
    }
    return takenBy(card).empty() ? Message("Laying down %1", mentionOf(card)) : Message("Matching %1", mentionOf(card));
}

std::optional<Message> CardReasons::purposeOf(Card card) const {
    const CardSet taken = takenBy(card);
    const auto own = nearestWith(taken, ours_);
    const auto other = nearestWith(taken & table_.field, theirs_);
    if (own && (!other || own->missing <= other->missing)) {
        return missingAfter(*own, taken) == 0 ? Message("it makes %1", own->name)
                                              : Message("it brings %1 nearer", own->name);
    }
    if (other) {
        return Message("it takes %1, which an opponent wants for %2",
                       mentionOf(dearestOf(other->wanted & taken & table_.field)), other->name);
    }
    return std::nullopt;
}

// The yaku that is nearest to being made, by either side, is the one to speak of.
std::optional<Reason> CardReasons::contrastOfYaku(Card better, Card worse) const {
    std::optional<Reason> found;
    std::pair nearest(3, 0);
    const auto offer = [&](int missing, int points, Message text, CardSet cards) {
        if (std::pair(missing, -points) < nearest) {
            nearest = {missing, -points};
            found = {std::move(text), {cards}};
        }
    };
    for (const Pursuit& own : ours_) {
        const int missing = missingAfter(own, takenBy(better));
        const CardSet gained = own.wanted & takenBy(better);
        if (missing == 0 && missingAfter(own, takenBy(worse)) > 0) {
            offer(0, own.points, Message("%1 makes %2 at once. %3 does not.", doing(better), own.name, doing(worse)),
                  gained | own.begunWith);
        } else if (missing == 1 && missingAfter(own, takenBy(worse)) > 1) {
            offer(2, own.points,
                  Message("%1 leaves you one card from %2. %3 does not.", doing(better), own.name, doing(worse)),
                  gained | own.begunWith);
        }
    }
    for (const Pursuit& other : theirs_) {
        for (const Card open : other.wanted&(fieldAfter(worse) - fieldAfter(better))) {
            if (other.missing == 1 && isContested(open)) {
                offer(1, other.points,
                      Message("%1 leaves %2 open to an opponent, for whom it makes %3.", doing(worse), mentionOf(open),
                              other.name),
                      other.begunWith | CardSet{open});
            } else if (other.missing == 2 && !other.begunWith.empty() && isContested(open) && other.points > 1) {
                offer(2, other.points - 1,
                      Message("%1 leaves %2 open to an opponent, who is then one card from %3.", doing(worse),
                              mentionOf(open), other.name),
                      other.begunWith | CardSet{open});
            }
        }
    }
    return found;
}

std::optional<Reason> CardReasons::contrastOfCards(Card better, Card worse) const {
    const CardSet gained = takenBy(better);
    const CardSet instead = takenBy(worse);
    if (!table_.pending && !gained.empty() && !instead.empty() && isContested(better) && !isContested(worse)) {
        return Reason{
            Message("%1 could have waited: every other card of %2 is in sight. One of %3 may be in another hand.",
                    doing(worse), nameOf(calledIn(table_.naming.calendar, monthOf(worse))),
                    nameOf(calledIn(table_.naming.calendar, monthOf(better)))),
            {gained}};
    }
    if (scoresCards_ && cardPointsOf(gained) >= cardPointsOf(instead) + 4) {
        return Reason{Message("%1 takes %2 card points. %3 takes %4.", doing(better), cardPointsOf(gained),
                              doing(worse), cardPointsOf(instead)),
                      {gained}};
    }
    const CardSet exposed = fieldAfter(worse) - fieldAfter(better);
    if (const CardSet dear = exposed & (scoresCards_ ? cards::brights | cards::animals : cards::brights);
        !dear.empty() && isContested(dearestOf(dear))) {
        const Card open = dearestOf(dear);
        return Reason{Message("%1 leaves %2 on the field. Unseen cards that could take it: %3.", doing(worse),
                              mentionOf(open), table_.unseen().matching(open).size()),
                      {{open}}};
    }
    return std::nullopt;
}

std::optional<Reason> CardReasons::contrastOfEndings(Card better, Card worse) const {
    constexpr int deals = 200;
    constexpr int leastExcess = deals / 25;
    YakuTally own;
    YakuTally others;
    for (Seed deal = 0; deal < deals; ++deal) {
        for (std::size_t index = 0; const Card card : {better, worse}) {
            const RoundEnding ending = playOut_(card, deal);
            own.add(ending.own, index);
            others.add(ending.others, index++);
        }
    }
    const YakuTally::Entry gained = own.mostAfter(0);
    const YakuTally::Entry conceded = others.mostAfter(1);
    if (std::max(YakuTally::excessOf(gained, 0), YakuTally::excessOf(conceded, 1)) < leastExcess) {
        return std::nullopt;
    }
    const auto inHundred = [](int count) { return 100 * count / deals; };
    if (YakuTally::excessOf(gained, 0) >= YakuTally::excessOf(conceded, 1)) {
        return Reason{Message("%1 brings you the yaku %2 in %3 of 100 imagined deals. %4 does in %5.", doing(better),
                              gained.name, inHundred(gained.counts[0]), doing(worse), inHundred(gained.counts[1]))};
    }
    return Reason{Message("%1 lets an opponent make %2 in %3 of 100 imagined deals. %4 does in %5.", doing(worse),
                          conceded.name, inHundred(conceded.counts[1]), doing(better), inHundred(conceded.counts[0]))};
}

Reason CardReasons::contrast(Card better, Card worse, double pointsAhead) const {
    for (const auto compare :
         {&CardReasons::contrastOfYaku, &CardReasons::contrastOfCards, &CardReasons::contrastOfEndings}) {
        if (auto reason = (this->*compare)(better, worse)) {
            return std::move(*reason);
        }
    }
    if (pointsAhead < 0.05) {
        return {Message("%1 brings no fewer points, but does no more for the match.", doing(worse))};
    }
    if (const CardSet left = takenBy(better) & fieldAfter(worse) & table_.field; !left.empty()) {
        return {Message("%1 takes %2. %3 leaves it on the field, and brings %4 points less in this round.",
                        doing(better), mentionOf(dearestOf(left)), doing(worse), inTenths(pointsAhead)),
                {{dearestOf(left)}}};
    }
    return {Message("%1 brings %2 points less in this round, over many imagined deals.", doing(worse),
                    inTenths(pointsAhead))};
}

Reason CardReasons::of(Card best, std::vector<std::pair<Card, double>> values, std::optional<Card> played) const {
    const double top = std::ranges::find(values, best, &std::pair<Card, double>::first)->second;
    std::erase_if(values, [best](const auto& entry) { return areAlike(entry.first, best); });
    if (const auto made = std::ranges::find(values, played.value_or(best), &std::pair<Card, double>::first);
        made != values.end()) {
        return contrast(best, made->first, top - made->second);
    }

    Message move =
        takenBy(best).empty() ? Message("Lay down %1", mentionOf(best)) : Message("Match %1", mentionOf(best));
    move = table_.pending ? Message("Take %1", mentionOf(best)) : move;
    if (const auto purpose = purposeOf(best)) {
        return {Message("%1: %2.", move, *purpose)};
    }
    if (values.empty()) {
        return {Message("%1: you have no other choice.", move)};
    }
    const auto [next, value] = std::ranges::max(values, {}, &std::pair<Card, double>::second);
    const Reason against = contrast(best, next, top - value);
    const bool namesTheMove = against.text.text().starts_with(doing(best).text());
    return namesTheMove ? against : Reason{Message("%1. %2", move, against.text), against.marks};
}

} // namespace modori::hanafuda
