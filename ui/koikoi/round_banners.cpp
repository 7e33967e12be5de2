#include "ui/koikoi/round_banners.h"

#include "core/koikoi/progress.h"
#include "ui/hanafuda/table/table_words.h"
#include "ui/look/widgets.h"

#include <algorithm>

namespace modori::ui {

using RowKind = Bill::Row::Kind;

namespace {

QString endingText(koikoi::Ending ending) {
    switch (ending) {
    case koikoi::Ending::Stopped: return {};
    case koikoi::Ending::StoppedByItself:
        return RoundBanners::tr("No further call was possible, so the round stopped.");
    case koikoi::Ending::HandsRanOut: return RoundBanners::tr("Both hands ran out before anyone stopped.");
    case koikoi::Ending::LuckyHand: return RoundBanners::tr("Four of a month, or four pairs, was dealt.");
    case koikoi::Ending::CaughtCheating: return RoundBanners::tr("Ikasama! The cheat is caught.");
    }
    return {};
}

} // namespace

void RoundBanners::itemise(const koikoi::RoundResult& result, Seat column, Bill& bill) const {
    for (const koikoi::Yaku& yaku : result.yaku) {
        const bool withCup = yaku.kind == koikoi::YakuKind::Chaff && yaku.cards.contains(koikoi::cards::sakeCup);
        bill.add(withCup ? tr("Chaff, with the cup") : translated(nameOf(yaku.kind)), RowKind::Points, column,
                 yaku.points, yaku.cards);
    }
    for (const auto& [reason, factor, bonus] : result.adjustments) {
        QString name = translated(nameOf(reason, view_->rules));
        if (reason == koikoi::Adjustment::Reason::OpponentCalled) {
            const Seat caller = opponentOf(result.winner.value());
            name =
                scene_->isYou(caller) ? tr("You called koi-koi") : tr("%1 called koi-koi").arg(scene_->nameAt(caller));
        } else if (reason == koikoi::Adjustment::Reason::Ikasama) {
            name = tr("For catching %1").arg(scene_->nameAt(opponentOf(result.winner.value())));
        }
        factor != 1 ? bill.add(name, RowKind::Factor, column, factor) : bill.add(name, RowKind::Change, column, bonus);
    }
}

QString RoundBanners::titleOf(const koikoi::RoundResult& result) const {
    if (!result.winner) {
        return tr("Nobody wins the round");
    }
    const QString points = TableWords::points(result.points + result.amends[*result.winner]);
    return scene_->isYou(*result.winner) ? tr("You win %1").arg(points)
                                         : tr("%1 wins %2").arg(scene_->nameAt(*result.winner), points);
}

QString RoundBanners::threats() const {
    using Status = koikoi::Progress::Status;
    const Seat opponent = opponentOf(view_->seat);
    const QString name = scene_->nameAt(opponent);
    std::vector<koikoi::Progress> near = progressOf(*view_, opponent);
    std::erase_if(near, [](const koikoi::Progress& progress) {
        return progress.status != Status::Open || progress.missing > std::min(2, progress.recipe.needed / 2);
    });
    // One that hangs on the viewer's own cards is the least to be feared.
    std::ranges::stable_sort(near, {}, [this](const koikoi::Progress& progress) {
        return std::pair((progress.wanted - view_->hand).size() < progress.missing, progress.missing);
    });
    QStringList sentences;
    if (!view_->yaku[opponent].empty()) {
        sentences << tr("%1 already has a yaku, and may stop on improving it.").arg(name);
    }
    for (const koikoi::Progress& progress : std::span(near).first(std::min<std::size_t>(near.size(), 2))) {
        sentences << tr("%1 is close to %2: %3.")
                         .arg(name, translated(nameOf(progress.recipe.kind)),
                              translated(describeTo(view_->hand, progress)));
    }
    return sentences.isEmpty() ? tr("%1 is not close to any yaku.").arg(name) : sentences.join('\n');
}

std::optional<std::pair<int, int>> RoundBanners::finalScoreOnStopping() const {
    const int pays = view_->stoppingPays[view_->seat];
    const bool loserPays = view_->rules.loserPays;
    const int own = view_->points[view_->seat] + pays;
    const int other = view_->points[opponentOf(view_->seat)] - (loserPays ? pays : 0);
    const bool ends = view_->round == view_->rules.rounds || (loserPays && std::min(own, other) <= 0);
    return ends ? std::optional(std::pair(own, other)) : std::nullopt;
}

bool RoundBanners::stoppingLosesMatch() const {
    const auto score = finalScoreOnStopping();
    return score && score->first < score->second;
}

QString RoundBanners::stakeOfStopping() const {
    const auto score = finalScoreOnStopping();
    if (!score) {
        return {};
    }
    const QString figures = TableWords::score(score->first, score->second);
    if (score->first == score->second) {
        return tr("Stopping draws the match, %1.").arg(figures);
    }
    return (stoppingLosesMatch() ? tr("Stopping loses the match, %1.") : tr("Stopping wins the match, %1."))
        .arg(figures);
}

Report RoundBanners::question() const {
    const koikoi::Table& table = view_->table;
    const koikoi::RoundResult offer =
        itemised(table.claimOf(view_->seat, koikoi::Ending::Stopped), view_->rules, table.dealer, view_->seat);
    Bill bill;
    itemise(offer, Seat::First, bill);
    bill.add(tr("Stopping scores"), RowKind::Sum, Seat::First, offer.points);
    const QString risk = stakeOfStopping() + ' ' + tr("After koi-koi you score nothing unless your yaku grow.");
    return {tr("Koi-koi or stop?"), risk.trimmed() + '\n' + threats(), bill};
}

Report RoundBanners::challenge() const {
    const koikoi::RoundResult& claimed = view_->claimed.value();
    Bill bill;
    if (claimed.winner) {
        itemise(claimed, Seat::First, bill);
        bill.add(tr("Total"), RowKind::Sum, Seat::First, claimed.points);
    }
    return {titleOf(claimed),
            tr("Was that last turn a trick? If you call it rightly, the round is yours for %1 points. If "
               "you are wrong, the score stands and %2 gets %3 more.")
                .arg(QString::number(koikoi::rightAccusationWins), scene_->nameAt(opponentOf(view_->seat)),
                     QString::number(koikoi::wrongAccusationCosts)),
            bill};
}

Report RoundBanners::result() const {
    const koikoi::RoundResult& result = view_->scoreSheet.back();
    Report report{titleOf(result), endingText(result.ending), MatchReport(*scene_).blankBill()};
    if (result.winner) {
        itemise(result, *result.winner, report.bill);
    }
    for (const Seat seat : koikoi::bothSeats) {
        if (result.amends[seat] > 0) {
            report.bill.add(tr("Wrongly accused"), RowKind::Change, seat, result.amends[seat]);
        }
        if (std::ranges::count(view_->tricks, seat, &koikoi::Sleight::seat) > 0 &&
            result.ending != koikoi::Ending::CaughtCheating) {
            report.text = (report.text + ' ' + tr("%1 cheated in this round.").arg(scene_->nameAt(seat))).trimmed();
        }
    }
    if (view_->rules.loserPays && !report.bill.rows.isEmpty()) {
        report.bill.addForAll(tr("Paid"), RowKind::Change, [&result](Seat seat) {
            const int paid = result.amends[opponentOf(seat)] + (result.winner == opponentOf(seat) ? result.points : 0);
            return paid > 0 ? std::optional(-paid) : std::nullopt;
        });
    }
    return report;
}

QList<RoundSummary> RoundBanners::summariesOf(const koikoi::View& view) {
    QList<RoundSummary> rounds;
    for (const koikoi::RoundResult& result : view.scoreSheet) {
        RoundSummary& round = rounds.emplaceBack(RoundSummary{.winner = result.winner});
        for (const koikoi::Yaku& yaku : result.yaku) {
            round.details << tr("%1: %2").arg(translated(nameOf(yaku.kind))).arg(yaku.points);
        }
        for (const auto& [reason, factor, bonus] : result.adjustments) {
            round.details << tr("%1: %2").arg(translated(nameOf(reason, view.rules)),
                                              factor != 1 ? u'×' + QString::number(factor) : TableWords::change(bonus));
        }
        if (const int amends = result.amends[Seat::First] + result.amends[Seat::Second]; amends > 0) {
            round.details << tr("Wrongly accused: %1").arg(amends);
        }
        const auto won = [&](Seat by) { return result.amends[by] + (result.winner == by ? result.points : 0); };
        for (const Seat seat : koikoi::bothSeats) {
            round.changes[seat] = won(seat) - (view.rules.loserPays ? won(opponentOf(seat)) : 0);
        }
    }
    return rounds;
}

} // namespace modori::ui
