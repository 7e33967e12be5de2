#include "ui/life/about/finding.h"

#include "core/life/analysis/names.h"
#include "core/life/library/claim.h"
#include "ui/life/scene/figures.h"
#include "ui/look/widgets.h"

namespace modori::ui {
namespace {

QString figureOf(std::uint64_t number) {
    return QLocale().toString(qulonglong{number});
}

} // namespace

LifeFinding::LifeFinding(const life::Specimen& specimen, const life::Fate& fate)
    : apgcode(QString::fromStdString(fate.apgcode)) {
    using Kind = life::Fate::Kind;
    const QString when = shortFigure(specimen.generation + life::bigOf(fate.start), QLocale());
    const bool isAlready = fate.start == 0;
    switch (fate.kind) {
    case Kind::Unknown: headline = tr("Not settled by generation %1").arg(when); break;
    case Kind::Dies: headline = isAlready ? tr("Nothing lives here") : tr("Dies at generation %1").arg(when); break;
    case Kind::Grows:
        headline = tr("Keeps growing");
        details << tr("Gains %1 cells every %2 generations, as far as it was run.")
                       .arg(figureOf(fate.gain), figureOf(fate.period));
        break;
    case Kind::Repeats:
    case Kind::Scatters:
        if (isAlready) {
            headline = kindOf(fate);
        } else {
            headline = tr("Settles at generation %1").arg(when);
            details << kindOf(fate);
        }
        break;
    }
    if (fate.travel != life::Cell{}) {
        details << velocityOf(fate);
    }
    if (fate.population > 0 && fate.kind != Kind::Grows) {
        details << tr("Population %1").arg(figureOf(fate.population));
    }

    if (specimen.family && fate.census.empty()) { // It has no code and no name either.
        return;
    }
    const auto objectName = isAlready ? life::nameOfObject(fate.apgcode, specimen.rule) : std::nullopt;
    if (const auto name = objectName ? objectName : life::nameOfShape(specimen.cells, specimen.rule)) {
        details.prepend(std::exchange(headline, translated(*name)));
    }
    if (!isAlready || fate.census.size() > 1 || (!fate.census.empty() && fate.census.front().count > 1)) {
        for (const life::Tally& tally : fate.census) {
            census << lineOf(tally, specimen.rule, fate.kind == Kind::Scatters);
        }
    }
    if (fate.kind == Kind::Repeats && fate.census.empty()) {
        details << tr("There is no census: it is too large, or was stopped.");
    }
}

QString LifeFinding::kindOf(const life::Fate& fate) {
    if (fate.kind == life::Fate::Kind::Scatters) {
        return tr("Objects that never meet again");
    }
    if (fate.travel != life::Cell{}) {
        return tr("Spaceship, period %1").arg(figureOf(fate.period));
    }
    return fate.period == 1 ? tr("Still life") : tr("Oscillator, period %1").arg(figureOf(fate.period));
}

QString LifeFinding::velocityOf(const life::Fate& fate) {
    const life::Coordinate across = std::abs(fate.travel.x);
    const life::Coordinate down = std::abs(fate.travel.y);
    const QString speed =
        across == 0 || down == 0 || across == down
            ? translated(describe(life::library::Spaceship{static_cast<int>(fate.period), fate.travel}))
            : tr("(%1,%2)c/%3 oblique").arg(std::max(across, down)).arg(std::min(across, down)).arg(fate.period);
    return tr("%1, by x %2, y %3").arg(speed).arg(fate.travel.x).arg(fate.travel.y);
}

QString LifeFinding::lineOf(const life::Tally& tally, const life::Rule& rule, bool escapes) {
    const auto name = life::nameOfObject(tally.apgcode, rule);
    const QString code = tally.apgcode.empty() ? tr("Other piece") : QString::fromStdString(tally.apgcode);
    return (escapes && tally.flies ? tr("%1 × %2, escaping") : tr("%1 × %2"))
        .arg(figureOf(tally.count), name ? translated(*name) : code);
}

QString LifeFinding::captionOf(const life::Fate& fate) {
    if (fate.start != 0) {
        return {};
    }
    if (fate.kind == life::Fate::Kind::Scatters) {
        return tr("Settled, but for what flies away");
    }
    if (fate.kind != life::Fate::Kind::Repeats) {
        return {};
    }
    if (fate.travel != life::Cell{}) {
        return tr("Repeats every %1, moving").arg(figureOf(fate.period));
    }
    return fate.period == 1 ? tr("No longer changes") : tr("Repeats every %1").arg(figureOf(fate.period));
}

} // namespace modori::ui
