#include "ui/hanaawase/settlement.h"

#include "ui/hanafuda/table/table_words.h"
#include "ui/look/widgets.h"

namespace modori::ui {

QStringList Settlement::yakuLines(const hanaawase::View& view, const hanaawase::RoundResult& result) {
    const auto seated = Cast::seatedAt(view.table, {});
    QStringList lines;
    for (const Seat seat : view.table.seats()) {
        QStringList made;
        for (const hanaawase::Yaku& yaku : yakuOf(result.captured[seat], view.rules)) {
            made << tr("%1 (%2)").arg(translated(nameOf(yaku.kind))).arg(yaku.points);
        }
        if (!made.isEmpty() && result.winner) {
            lines << tr("%1: %2").arg(seated[seat].name, made.join(QStringLiteral(" · ")));
        }
    }
    if (result.winner && lines.isEmpty()) {
        lines << tr("Nobody made a yaku.");
    }
    return lines;
}

QList<RoundSummary> Settlement::summariesOf(const hanaawase::View& view) {
    QList<RoundSummary> rounds;
    for (const hanaawase::RoundResult& result : view.scoreSheet) {
        RoundSummary& round =
            rounds.emplaceBack(RoundSummary{.winner = result.winner, .details = yakuLines(view, result)});
        for (const Seat seat : view.table.seats()) {
            round.changes[seat] = result.reckonings[seat].score();
        }
    }
    return rounds;
}

Report Settlement::report() const {
    using Kind = Bill::Row::Kind;
    const hanafuda::Seats seats = view_->table.seats();
    const hanaawase::RoundResult& result = view_->scoreSheet.back();
    Bill bill = MatchReport(*scene_).blankBill();
    if (!result.winner) {
        return {tr("Nobody scores"),
                tr("Fuke: someone took %1 card points or fewer.").arg(hanaawase::RuleSet::fukePoints), bill};
    }
    const auto& sums = result.reckonings;
    bill.addForAll(tr("Card points"), Kind::Points, [&](Seat seat) { return sums[seat].cardPoints; });
    bill.addForAll(tr("Less an equal share"), Kind::Change, [&](Seat) { return -hanaawase::parOf(seats); });
    if (std::ranges::any_of(seats, [&](Seat seat) { return sums[seat].ownYaku > 0; })) {
        bill.addForAll(seats.size() > 2 ? tr("Own yaku × %1").arg(seats.size() - 1) : tr("Own yaku"), Kind::Change,
                       [&](Seat seat) { return sums[seat].ownYaku; });
        bill.addForAll(tr("Paid for others' yaku"), Kind::Change, [&](Seat seat) { return sums[seat].otherYaku; });
    }
    return {scene_->isYou(*result.winner) ? tr("You win the round")
                                          : tr("%1 wins the round").arg(scene_->nameAt(*result.winner)),
            yakuLines(*view_, result).join('\n'), bill};
}

} // namespace modori::ui
