#include "core/gostop/round.h"

namespace modori::gostop {

namespace {

using Fate = Landing::Fate;

/// The mover's part of a round, for one move.
class Turn {
public:
    Turn(Round& round, TurnLog* log, const DrawHook& hook)
        : round_(&round), table_(&round.table), player_(&table_->players[table_->turn]),
          hand_(&round.hands[table_->turn]), log_(log), hook_(&hook) {}

    void make(Move move) {
        switch (move.action) {
        case Action::Shake: shake(move.card); break;
        case Action::Play: cards::jokers.contains(move.card) ? playJoker(move.card) : play(move.card); break;
        case Action::Bomb: bomb(move.card); break;
        case Action::Blank: spendBlank(); break;
        case Action::Chongtong: showFours(); break;
        case Action::Take: take(move.card); break;
        case Action::Go: go(); break;
        case Action::Stop:
        case Action::Next: table_->asksGo = false; table_->ending = Ending::Stop;
        }
    }

private:
    void shake(Card card) {
        ++player_->shakes;
        player_->shown = player_->shown | hand_->matching(card);
        note(Feat::Shake);
        play(card);
    }

    void playJoker(Card joker) {
        hand_->erase(joker);
        hand_->insert(round_->draw(*hook_, table_->turn));
        capture(joker, Source::Hand, {});
        makeSteals();
    }

    void play(Card card) {
        ++player_->turns;
        hand_->erase(card);
        const CardSet matches = table_->field.matching(card);
        if (matches.size() == 2) {
            wait(card, Source::Hand);
        } else {
            turnStockAfter(card, Source::Hand, matches);
        }
    }

    void bomb(Card ofMonth) {
        const CardSet thrown = hand_->matching(ofMonth);
        const CardSet hit = table_->field.matching(ofMonth);
        ++player_->turns;
        player_->shakes += thrown.size() == 3 ? 1 : 0;
        player_->blanks += thrown.size() - 1;
        *hand_ = *hand_ - thrown;
        ++table_->steals.first;
        note(Feat::Bomb);
        for (const Card card : thrown) {
            capture(card, Source::Hand, hit);
        }
        meetField(turnStock());
    }

    void spendBlank() {
        ++player_->turns;
        --player_->blanks;
        meetField(turnStock());
    }

    void showFours() {
        for (const Card card : *hand_) {
            if (hand_->matching(card).size() == cardsInMonth) {
                player_->shown.insert(card);
            }
        }
        table_->ending = Ending::Chongtong;
    }

    void take(Card match) {
        const Pending waited = std::exchange(table_->pending, std::nullopt).value();
        if (waited.source == Source::Hand) {
            turnStockAfter(waited.card, Source::Pending, {match});
        } else {
            capture(waited.card, Source::Pending, {match});
            finish();
        }
    }

    void go() {
        ++player_->calls;
        player_->scoreAtCall = scoreOf(player_->captured);
        player_->calledAt = 1 + std::ranges::max(table_->players.values, {}, &Player::calledAt).calledAt;
        table_->asksGo = false;
        passOn();
    }

    /// The first card of the stock that is no joker. Those before it are set aside.
    Card turnStock() {
        Card card = round_->draw(*hook_);
        for (; cards::jokers.contains(card); card = round_->draw(*hook_)) {
            setAside_.insert(card);
        }
        return card;
    }

    /// The played card's fate hangs on the turned one.
    void turnStockAfter(Card played, Source source, CardSet matches) {
        const Card turned = turnStock();
        const bool sameMonth = monthOf(turned) == monthOf(played);
        const bool hadTwo = source == Source::Pending;
        if (sameMonth && matches.size() == 1 && !hadTwo && !isLast()) {
            ppeok(played, turned);
            return;
        }
        table_->steals.piles[0] = land(played, source, matches);
        if (!sameMonth) {
            meetField(turned);
            return;
        }
        captureJokersSetAside();
        const CardSet rest = table_->field.matching(turned);
        capture(turned, Source::Stock, rest.empty() ? CardSet{played} : rest);
        if (!isLast()) {
            ++table_->steals.last;
            note(hadTwo ? Feat::Ttadak : Feat::Jjok);
        }
        if (hadTwo && player_->turns == 1) {
            player_->ttadakBonus = table_->tariff().minimum;
        }
        finish();
    }

    void ppeok(Card played, Card turned) {
        table_->field = table_->field | setAside_ | CardSet{played, turned};
        player_->ownPiles = player_->ownPiles | table_->field.matching(played);
        record({played, Source::Hand, Fate::Piled});
        for (const Card joker : setAside_) {
            table_->jokerPiles[rankOf(joker) - 1] = monthOf(played);
            record({joker, Source::Stock, Fate::Piled});
        }
        record({turned, Source::Stock, Fate::Piled});
        note(Feat::Ppeok);
        if (++player_->ppeoks == player_->turns) {
            player_->ppeokBonus += table_->tariff().openingPpeoks[player_->ppeoks - 1];
        }
        if (player_->ppeoks == ppeoksToWin) {
            table_->ending = Ending::ThirdPpeok;
        } else {
            finish();
        }
    }

    void captureJokersSetAside() {
        for (const Card joker : setAside_) {
            capture(joker, Source::Stock, {});
        }
    }

    void meetField(Card turned) {
        captureJokersSetAside();
        const CardSet matches = table_->field.matching(turned);
        if (matches.size() == 2) {
            wait(turned, Source::Stock);
        } else {
            table_->steals.piles[1] = land(turned, Source::Stock, matches);
            finish();
        }
    }

    void wait(Card card, Source source) {
        table_->pending = {card, source};
        record({card, source, Fate::Waits});
    }

    /// Returns the steal for a pile, or 0.
    int land(Card card, Source source, CardSet matches) {
        if (matches.empty()) {
            table_->field.insert(card);
            record({card, source, Fate::Left});
            return 0;
        }
        const bool isPile = matches.size() == 3;
        capture(card, source, isPile ? table_->lyingWith(card) : matches);
        if (!isPile || isLast()) {
            return 0;
        }
        const bool isOwn = player_->ownPiles.containsAll(matches);
        note(isOwn ? Feat::OwnPile : Feat::Pile);
        return isOwn ? 2 : 1;
    }

    void capture(Card card, Source source, CardSet taken) {
        const CardSet gained = taken | CardSet{card};
        table_->field = table_->field - taken;
        player_->captured = player_->captured | gained;
        record({card, source, Fate::Captured, taken});
        if (const CardSet jokers = gained & cards::jokers; !jokers.empty()) {
            table_->steals.first += table_->seats.size() == 2 ? jokers.size() : 0;
            note(Feat::Joker);
        }
    }

    void finish() {
        if (table_->field.empty() && !isLast()) {
            ++table_->steals.last;
            note(Feat::Sseul);
        }
        makeSteals();
        const int score = scoreOf(player_->captured);
        if (score < table_->tariff().minimum || score <= player_->scoreAtCall) {
            passOn();
        } else if (isLast()) {
            table_->ending = Ending::Stop;
        } else {
            table_->asksGo = true;
        }
    }

    void passOn() {
        table_->turn = table_->seats.after(table_->turn);
        if (round_->turnsLeft(table_->turn) == 0) {
            table_->ending = Ending::Nagari;
        }
    }

    void makeSteals() {
        const Steals steals = std::exchange(table_->steals, {});
        if (steals == Steals()) {
            return;
        }
        for (const Seat seat : table_->seats) {
            if (CardSet& pile = table_->players[seat].captured; seat != table_->turn) {
                stealSingly(pile, steals.first);
                steal(pile, steals.piles[0]);
                steal(pile, steals.piles[1]);
                stealSingly(pile, steals.last);
            }
        }
    }

    void stealSingly(CardSet& pile, int times) {
        for (int time = 0; time < times; ++time) {
            steal(pile, 1);
        }
    }

    void steal(CardSet& pile, int owed) {
        while (owed > 0 && !chaffIn(pile, cupIn(pile)).empty()) {
            const auto worthOf = [](Card card) { return chaffWorthOf({card}, Cup::Chaff); };
            const Card card = std::ranges::min(chaffIn(pile, cupIn(pile)), {}, worthOf);
            pile.erase(card);
            player_->captured.insert(card);
            owed -= worthOf(card);
            if (log_ != nullptr) {
                log_->stolen.insert(card);
            }
        }
    }

    [[nodiscard]] bool isLast() const { return hand_->empty() && player_->blanks == 0; }

    void record(const Landing& landing) {
        if (log_ != nullptr) {
            log_->landings.push_back(landing);
        }
    }

    void note(Feat feat) {
        if (log_ != nullptr && std::ranges::count(log_->feats, feat) == 0) {
            log_->feats.push_back(feat);
        }
    }

    Round* round_;
    Table* table_;
    Player* player_;
    CardSet* hand_;
    TurnLog* log_;
    const DrawHook* hook_;
    CardSet setAside_;
};

} // namespace

Message nameOf(Feat feat) {
    static const std::array names{Message("Shake"),      Message("Bomb"),           Message("Joker"),
                                  Message("Ppeok"),      Message("Jjok"),           Message("Ttadak"),
                                  Message("Pile taken"), Message("Own pile taken"), Message("Sseul")};
    return names[static_cast<std::size_t>(feat)];
}

Round Round::dealt(const Table& table, const Deal& deal, const DrawHook& hook) {
    Round round{table, deal.hands, deal.stock};
    round.table.turn = table.dealer;
    CardSet& field = round.table.field = deal.field;
    while (!(field & cards::jokers).empty()) {
        const Card joker = *(field & cards::jokers).begin();
        field.erase(joker);
        field.insert(round.draw(hook));
        round.table.players[table.dealer].captured.insert(joker);
    }
    if (hasWholeMonth(field) || std::ranges::count_if(deal.hands.values, hasWholeMonth) > 1) {
        round.table.ending = Ending::FourOfAMonth;
    }
    return round;
}

void Round::apply(Move move, TurnLog* log, const DrawHook& hook) {
    Turn(*this, log, hook).make(move);
}

Card Round::draw(const DrawHook& hook, std::optional<Seat> intoHand) {
    const Card top = stock.draw();
    return hook ? hook(top, intoHand) : top;
}

} // namespace modori::gostop
