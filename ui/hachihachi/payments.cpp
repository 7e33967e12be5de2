#include "ui/hachihachi/payments.h"

#include "ui/hachihachi/hachihachi_guide.h"

namespace modori::ui {

using hachihachi::Ending;

Payments::Payments(const hachihachi::View& view, const hachihachi::Settlement& result)
    : rules_(view.rules), result_(result), seated_(Cast::seatedAt(view.table, {})) {}

QString Payments::line(Seat payee, const QString& what, int points) const {
    return tr("%1: %2, %3 kan").arg(seated_[payee].name, what).arg(static_cast<double>(points) / rules_.kan);
}

QString Payments::forEnding(Seat payee) const {
    QString what = HachiHachiGuide::namesOf(dekiyakuOf(result_.captured[payee], rules_));
    if (const auto rare = HachiHachiGuide::titleOf(result_.ending)) {
        what = rare->name;
    } else if (result_.ending != Ending::Shoubu) {
        what = tr("half of %1").arg(what);
    }
    return line(payee, what, result_.dues[payee].forEnding);
}

QString Payments::forHand(Seat payee) const {
    const hachihachi::Claim& claim = result_.claims[payee];
    QStringList parts{HachiHachiGuide::namesOf(claim.list())};
    if (claim.dives(result_.captured[payee])) {
        parts << tr("Diving");
    }
    if (claim.escapes(result_.captured[payee])) {
        parts << tr("Escape");
    }
    return line(payee, parts.join(QStringLiteral(" · ")), result_.dues[payee].forHand);
}

QString Payments::howItEnded() const {
    const hanafuda::CardSet pile = result_.captured[result_.winner];
    switch (result_.ending) {
    case Ending::Shoubu:
        return result_.solePayer
                   ? tr("Both shares fall on the lone caller of sage: %1.").arg(seated_[*result_.solePayer].name)
                   : tr("Stopped by shōbu.");
    case Ending::Cancel: return tr("The sage was cancelled.");
    case Ending::RanOut: return tr("The cards ran out after sage.");
    case Ending::AllEights: return tr("Everyone has 88, so only the dealer is paid.");
    case Ending::DoubleEights: return tr("With %1 card points taken, nothing else is paid.").arg(cardPointsOf(pile));
    case Ending::PlainSixteen:
        return tr("With %1 chaff and willows taken, nothing else is paid.").arg(hachihachi::chaffCountOf(pile));
    case Ending::CardPoints: break;
    }
    return tr("The most card points win.");
}

RoundSummary Payments::summary() const {
    RoundSummary round{result_.changes(), result_.winner, {howItEnded()}};
    for (const Seat seat : hachihachi::Round::seats) {
        if (result_.dues[seat].forEnding > 0) {
            round.details << forEnding(seat);
        }
        if (result_.dues[seat].forHand > 0) {
            round.details << forHand(seat);
        }
    }
    return round;
}

Report Payments::report(const TableScene& scene) const {
    using Kind = Bill::Row::Kind;
    Bill bill = MatchReport(scene).blankBill();
    if (result_.ending == Ending::CardPoints) {
        bill.addForAll(tr("Card points, less 88"), Kind::Change,
                       [this](Seat seat) { return cardPointsOf(result_.captured[seat]) - hachihachi::par; });
    }
    const std::vector<Seat> payees = hachihachi::Round::seats.from(result_.winner);
    for (const Seat payee : payees) {
        if (result_.dues[payee].forEnding > 0) {
            bill.addForAll(forEnding(payee), Kind::Change, [&](Seat seat) { return result_.ofEnding(payee, seat); });
        }
    }
    for (const Seat payee : payees) {
        if (result_.dues[payee].forHand > 0) {
            bill.addForAll(forHand(payee), Kind::Change, [&](Seat seat) { return result_.ofHand(payee, seat); });
        }
    }
    if (result_.multiplier > 1) {
        bill.addForAll(tr("Multiplier"), Kind::Factor, [this](Seat) { return result_.multiplier; });
    }
    return {scene.isYou(result_.winner) ? tr("You win the round")
                                        : tr("%1 wins the round").arg(scene.nameAt(result_.winner)),
            howItEnded(), bill};
}

} // namespace modori::ui
