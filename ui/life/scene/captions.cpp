#include "ui/life/scene/captions.h"

#include "core/life/named_rules.h"
#include "ui/life/scene/figures.h"
#include "ui/look/widgets.h"

#include <QCoreApplication>

namespace modori::ui {
namespace {

struct LifeCaptions {
    Q_DECLARE_TR_FUNCTIONS(LifeCaptions)
};

QString edgesOf(const life::Grid& grid) {
    switch (grid.surface()) {
    case life::Grid::Surface::Plane: break;
    case life::Grid::Surface::Torus: return LifeCaptions::tr("edges wrap");
    case life::Grid::Surface::KleinBottle: return LifeCaptions::tr("Klein bottle");
    case life::Grid::Surface::CrossSurface: return LifeCaptions::tr("cross-surface");
    case life::Grid::Surface::Sphere: return LifeCaptions::tr("sphere");
    }
    return grid == life::Grid() ? LifeCaptions::tr("endless") : LifeCaptions::tr("walled");
}

QString cutTo(qsizetype letters, const QString& text) {
    return text.size() > letters ? text.left(letters - 1) + QStringLiteral("…") : text;
}

} // namespace

QString bareSpellingOf(const life::AnyRule& rule) {
    return QString::fromStdString(rule.spellingWithoutBoard());
}

QString lifeRuleName(std::string_view spelling) {
    const auto presets = life::presetRules();
    const auto preset = std::ranges::find(presets, spelling, &life::NamedRule::spelling);
    return preset != presets.end() && !spelling.starts_with('B') ? translated(preset->name)
                                                                 : QString::fromUtf8(spelling);
}

QString lifeCaption(const life::View& view, const QLocale& locale) {
    const life::Grid& grid = view.rule.grid();
    QStringList parts{cutTo(32, QString::fromStdString(view.name.substr(0, 200)).simplified()),
                      cutTo(28, lifeRuleName(life::ruleOf(view).spellingWithoutBoard()))};
    if (grid != life::Grid()) {
        const auto side = [&](const life::Grid::Axis& axis) {
            return axis.length == 0 ? QStringLiteral("∞") : locale.toString(qlonglong{axis.length});
        };
        parts << LifeCaptions::tr("%1 × %2").arg(side(grid.across()), side(grid.down()));
    }
    parts << edgesOf(grid);
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString lifeReadout(const LifeViewport& viewport, const std::optional<life::Area>& marked,
                    const std::optional<QPointF>& pointer, const QLocale& locale) {
    const int shrinkage = viewport.shrinkage();
    QStringList parts;
    const auto nameCell = [&](life::Cell cell) {
        parts << LifeCaptions::tr("x %1  y %2")
                     .arg(locale.toString(qlonglong{cell.x}), locale.toString(qlonglong{cell.y}));
    };
    if (marked) {
        nameCell({marked->left, marked->top});
        parts << LifeCaptions::tr("%1 × %2").arg(shortFigure(life::bigOf(marked->width()), locale),
                                                 shortFigure(life::bigOf(marked->height()), locale));
    } else if (pointer && shrinkage == 0) {
        nameCell(viewport.cellAt(*pointer));
    }
    if (shrinkage > 0) {
        const QString cells = shrinkage < 10 ? locale.toString(1 << shrinkage) : powerFigure(2, shrinkage);
        parts << LifeCaptions::tr("%1 cells a pixel").arg(cells);
    }
    return parts.join(QStringLiteral(" · "));
}

} // namespace modori::ui
