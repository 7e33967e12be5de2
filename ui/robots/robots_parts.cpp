#include "ui/robots/robots_parts.h"

#include <QCoreApplication>

namespace modori::ui {
namespace {

struct RobotsParts {
    Q_DECLARE_TR_FUNCTIONS(RobotsParts)
};

/// Pieces are placed from the player, which is what a move depends on.
QString bearingOf(robots::Cell cell, robots::Cell player) {
    QStringList ways;
    if (const int across = cell.x - player.x; across != 0) {
        ways << (across < 0 ? RobotsParts::tr("%1 left") : RobotsParts::tr("%1 right")).arg(std::abs(across));
    }
    if (const int down = cell.y - player.y; down != 0) {
        ways << (down < 0 ? RobotsParts::tr("%1 up") : RobotsParts::tr("%1 down")).arg(std::abs(down));
    }
    return ways.join(", ");
}

std::vector<robots::Cell> nearestOf(std::vector<robots::Cell> cells, robots::Cell player, std::size_t most) {
    std::ranges::stable_sort(cells, {}, [player](robots::Cell cell) {
        return std::max(std::abs(cell.x - player.x), std::abs(cell.y - player.y));
    });
    cells.resize(std::min(cells.size(), most));
    return cells;
}

} // namespace

QList<BoardPart> partsOfField(const robots::Field& field, const RobotsLayout& layout) {
    constexpr std::size_t mostOfAKind = 60;
    const robots::Cell player = field.player();
    const auto areaOf = [&layout](robots::Cell cell) {
        return (layout.field().sees(pointOf(cell)) ? layout.field() : layout.overview().value_or(layout.field()))
            .cell(cell);
    };
    QList<BoardPart> parts{{"player", RobotsParts::tr("You"),
                            RobotsParts::tr("Column %1, row %2").arg(player.x + 1).arg(player.y + 1), areaOf(player)}};
    const std::vector<robots::Cell>& fast = field.fastRobots();
    for (const robots::Cell cell : nearestOf(field.robots(), player, mostOfAKind)) {
        parts.append({QString::number(parts.size()),
                      std::ranges::count(fast, cell) > 0 ? RobotsParts::tr("Fast robot") : RobotsParts::tr("Robot"),
                      bearingOf(cell, player), areaOf(cell)});
    }
    for (const robots::Cell cell : nearestOf(field.scrap(), player, mostOfAKind)) {
        parts.append({QString::number(parts.size()), RobotsParts::tr("Scrap"), bearingOf(cell, player), areaOf(cell)});
    }
    return parts;
}

QString nearestRobotsInWords(const robots::Field& field) {
    QStringList bearings;
    for (const robots::Cell cell : nearestOf(field.robots(), field.player(), 3)) {
        bearings << bearingOf(cell, field.player());
    }
    return field.caught() ? QString() : RobotsParts::tr("Nearest robots: %1").arg(bearings.join("; "));
}

} // namespace modori::ui
