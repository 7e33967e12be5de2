#include "ui/coach/coach_words.h"

#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QLocale>
#include <QPainter>
#include <QPixmapCache>

#include <cmath>

namespace modori::ui {

QString CoachWords::percent(double share) {
    return tr("%1%").arg(wholePercent(share));
}

QString CoachWords::nameOf(Quality quality) {
    return std::array{tr("Best"), tr("Good"), tr("Inaccuracy"), tr("Mistake"),
                      tr("Blunder")}[static_cast<std::size_t>(quality)];
}

QIcon CoachWords::badgeOf(Quality quality) {
    constexpr int side = 64;
    const QColor colour = colourOf(quality);
    const QString sign = std::array{"★", "✓", "?!", "?", "??"}[static_cast<std::size_t>(quality)];
    QPixmap badge;
    if (const QString key = "grade " + sign + colour.name(); !QPixmapCache::find(key, &badge)) {
        badge = QPixmap(side, side);
        badge.fill(Qt::transparent);
        QPainter painter(&badge);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(badge.rect());
        painter.setPen(inkOn(colour));
        painter.setFont(textFont(side * 0.66, QFont::Bold));
        painter.drawText(badge.rect(), Qt::AlignCenter, sign);
        painter.end();
        QPixmapCache::insert(key, badge);
    }
    QIcon icon(badge);
    icon.addPixmap(badge, QIcon::Selected);
    return icon;
}

QColor CoachWords::colourOf(Quality quality) {
    return std::array{theme().selection, theme().faint, theme().gold, mixed(theme().gold, theme().accent, 0.6),
                      theme().accent}[static_cast<std::size_t>(quality)];
}

QString CoachWords::figuresOf(const MoveReview& move) {
    if (const auto& chances = move.chances) {
        return wholePercent(chances->played) < wholePercent(chances->best)
                   ? tr("%1 → %2").arg(percent(chances->best), percent(chances->played))
                   : percent(chances->played);
    }
    if (move.loss == 0) {
        return tr("nothing wasted");
    }
    return move.loss == 1 ? tr("1 move wasted") : tr("%1 moves wasted").arg(move.loss);
}

QString CoachWords::gradeOf(const MoveReview& move) {
    return tr("%1: %2").arg(nameOf(move.quality), figuresOf(move));
}

QString CoachWords::whenOf(const MoveReview& move) {
    const QString period = translated(move.aim.period);
    const qulonglong step = move.place.step;
    return period.isEmpty() ? tr("Step %L1").arg(step) : tr("%1, step %L2").arg(period).arg(step);
}

QString CoachWords::chancesOf(const MoveReview& move) {
    const auto& chances = move.chances;
    if (!chances) {
        return tr("Moves wasted: %1.").arg(move.loss);
    }
    const QString aim = translated(move.aim.name);
    return wholePercent(chances->played) < wholePercent(chances->best)
               ? tr("Chance of %1: %2, where the best move had %3.")
                     .arg(aim, percent(chances->played), percent(chances->best))
               : tr("Chance of %1: %2.").arg(aim, percent(chances->played));
}

// Luck takes up the rounding, so that the figures add up.
QString CoachWords::luckAndSkill(const LuckAndSkill& split) {
    const int start = wholePercent(split.start);
    const auto skill = static_cast<int>(std::lround(100 * split.skill));
    const int end = split.reached ? 100 : 0;
    const auto faults = static_cast<int>(std::lround(100 * split.faults));
    const auto signedOf = [](int points) {
        return points == 0 ? QStringLiteral("0") : (points < 0 ? "−" : "+") + QString::number(std::abs(points));
    };
    return tr("Your chance of %1 went from %2% to %3%. Its ups and downs add up to %4 points by your faults, %5 by "
              "your other moves, %6 by luck.")
        .arg(translated(split.aim.name))
        .arg(start)
        .arg(end)
        .arg(signedOf(faults), signedOf(skill - faults), signedOf(end - start - skill));
}

QString CoachWords::hint(const Assessment<std::string>& assessment) {
    const QString reason = translated(assessment.advice.reason);
    const auto chance = assessment.chanceOf(assessment.advice.best);
    return chance ? reason + ' ' + tr("Chance of %1: %2.").arg(translated(assessment.aim.name), percent(*chance))
                  : reason;
}

QString CoachWords::verdictOf(const Standing& standing, const Category& category) {
    const QStringList verdicts{tr("In play"), tr("Won"), tr("Finished"), tr("Lost")};
    return category.endsAs && standing.verdict != Standing::Verdict::Open
               ? translated(*category.endsAs)
               : verdicts[static_cast<qsizetype>(standing.verdict)];
}

QString CoachWords::scoreOf(const Standing& standing, const Category& category) {
    return translated(category.unit) + ' ' + QLocale().toString(qlonglong{standing.score});
}

QString CoachWords::resultOf(const Standing& standing, const Category& category) {
    return standing.verdict == Standing::Verdict::Open
               ? scoreOf(standing, category)
               : verdictOf(standing, category) + QStringLiteral(" · ") + scoreOf(standing, category);
}

} // namespace modori::ui
