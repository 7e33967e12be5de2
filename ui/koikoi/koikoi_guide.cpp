#include "ui/koikoi/koikoi_guide.h"

#include "ui/hanafuda/table/table_words.h"

namespace modori::ui {

YakuTitle KoiKoiGuide::titleOf(koikoi::YakuKind yaku) {
    static constexpr std::array<std::pair<const char*, const char*>, 14> names{{{"五光", "Gokō"},
                                                                                {"四光", "Shikō"},
                                                                                {"雨四光", "Ame-Shikō"},
                                                                                {"三光", "Sankō"},
                                                                                {"花見で一杯", "Hanami de Ippai"},
                                                                                {"月見で一杯", "Tsukimi de Ippai"},
                                                                                {"猪鹿蝶", "Ino-Shika-Chō"},
                                                                                {"タネ", "Tane"},
                                                                                {"赤短・青短", "Akatan-Aotan"},
                                                                                {"赤短", "Akatan"},
                                                                                {"青短", "Aotan"},
                                                                                {"タン", "Tan"},
                                                                                {"カス", "Kasu"},
                                                                                {"月札", "Tsukifuda"}}};
    const auto& [written, reading] = names[static_cast<std::size_t>(yaku)];
    return {translated(nameOf(yaku)), written, reading};
}

YakuGuide::Content KoiKoiGuide::content() const {
    YakuGuide::Content content{.scoring = scoringRules()};
    for (const koikoi::Recipe& recipe : recipesOf(rules_)) {
        content.yaku << YakuGuide::entryFor(recipe, titleOf(recipe.kind), explanationOf(recipe));
    }
    return content;
}

QString KoiKoiGuide::explanationOf(const koikoi::Recipe& recipe) const {
    using enum koikoi::YakuKind;
    const QString stacking = rules_.setsReplaceCounts ? tr("It counts instead of the lesser yaku of its kind.")
                                                      : tr("It counts on top of the lesser yaku of its kind.");
    QStringList sentences;
    switch (recipe.kind) {
    case FiveBrights: sentences << tr("All five brights. Only your best yaku of brights counts."); break;
    case FourBrights: sentences << tr("The four brights other than the rain man."); break;
    case RainyFourBrights: sentences << tr("The rain man and any three other brights."); break;
    case ThreeBrights: sentences << tr("Any three brights, without the rain man."); break;
    case BlossomViewing: sentences << tr("The curtain and the sake cup."); break;
    case MoonViewing: sentences << tr("The moon and the sake cup."); break;
    case BoarDeerButterflies: sentences << tr("These three animals.") << stacking; break;
    case Animals:
        sentences << tr("Any %1 animals. The bridge and the sake cup are among them.").arg(recipe.needed);
        break;
    case BothRibbonSets: sentences << tr("The three poem ribbons and the three blue ones.") << stacking; break;
    case PoemRibbons: sentences << tr("The three red ribbons with writing.") << stacking; break;
    case BlueRibbons: sentences << tr("The three blue ribbons.") << stacking; break;
    case Ribbons: sentences << tr("Any %1 ribbons.").arg(recipe.needed); break;
    case MonthlyCards: sentences << tr("All four cards of the round's own month."); break;
    case Chaff:
        sentences << tr("Any %1 plain cards.").arg(recipe.needed)
                  << (rules_.cupIsChaff ? tr("The sake cup counts here too.") : tr("The sake cup does not count."));
        break;
    }
    if (recipe.kind == BlossomViewing || recipe.kind == MoonViewing) {
        if (rules_.viewingAfterCall != rules_.viewing) {
            sentences << tr("Worth %1 once you have called koi-koi.").arg(rules_.viewingAfterCall);
        }
        if (rules_.rainSpoilsViewing) {
            sentences << tr("Holding the rain man spoils it.");
        }
    }
    if (recipe.grows) {
        sentences << tr("Each further card of the kind adds 1.");
    }
    return sentences.join(' ');
}

QStringList KoiKoiGuide::scoringRules() const {
    constexpr int unlimited = koikoi::RuleSet::unlimited;
    QStringList rules;
    const auto add = [&rules](bool inForce, const QString& sentence) {
        if (inForce) {
            rules << sentence;
        }
    };
    rules << tr("Play a card, then turn one from the stock. Each captures a field card of its own month, or else joins "
                "the field.")
          << tr("Whenever your yaku add up to more than before, stop and score them, or call koi-koi and play on. "
                "Only the player who stops scores, and deals the next round.");
    add(rules_.mostCalls == 1, tr("You may call once a round. Your next yaku then stops it."));
    add(rules_.pointsPerCall > 0, tr("Each of your own calls adds %1.").arg(TableWords::points(rules_.pointsPerCall)));
    add(rules_.callsThatMultiply != unlimited,
        tr("With %1 calls your yaku are doubled instead, with one more tripled, and so on.")
            .arg(rules_.callsThatMultiply));
    add(rules_.bigTotalFactor > 1, tr("Yaku worth %1 or more are doubled.").arg(rules_.bigTotal));
    add(rules_.opponentCalledFactor > 1, tr("Your score is doubled if your opponent has called koi-koi."));
    add(rules_.dealersPrivilege == 0, tr("If both hands run out, nobody scores and the deal passes."));
    add(rules_.dealersPrivilege > 0, tr("If both hands run out, the dealer wins %1 and deals again.")
                                         .arg(TableWords::points(rules_.dealersPrivilege)));
    add(rules_.luckyHand > 0, tr("A hand dealt with four of a month, or four pairs, wins %1 at once.")
                                  .arg(TableWords::points(rules_.luckyHand)));
    add(rules_.loserPays,
        tr("Both start with %1, and the loser pays the winner. The match ends early if someone has none left.")
            .arg(TableWords::points(rules_.startingPoints)));
    rules << (rules_.rounds == 1 ? tr("The match is one round.")
                                 : tr("Whoever has more points after %1 rounds wins.").arg(rules_.rounds));
    return rules;
}

} // namespace modori::ui
