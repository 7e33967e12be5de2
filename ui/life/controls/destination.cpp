#include "ui/life/controls/destination.h"

#include "ui/life/scene/figures.h"

#include <QRegularExpression>

namespace modori::ui {
namespace {

std::optional<life::BigInt> parseSignedFigure(const QString& text) {
    const bool negative = text.startsWith(u'-');
    const auto figure = parseFigure(negative || text.startsWith(u'+') ? text.mid(1) : text);
    return figure && negative ? std::optional<life::BigInt>(-*figure) : figure;
}

std::optional<life::Cell> parseCell(const QString& text) {
    // A comma with a space comes first, since each figure may have commas of its own.
    QStringList halves = text.split(QStringLiteral(", "));
    if (halves.size() != 2) {
        static const QRegularExpression gap(QStringLiteral("[, ]"));
        halves = text.split(gap);
    }
    const auto coordinate = [&](qsizetype half) {
        const auto figure = halves.size() == 2 ? parseSignedFigure(halves[half]) : std::nullopt;
        return figure ? life::narrowed(*figure) : std::nullopt;
    };
    const auto x = coordinate(0);
    const auto y = coordinate(1);
    return x && y ? std::optional(life::Cell{*x, *y}) : std::nullopt;
}

} // namespace

std::optional<LifeDestination> parseDestination(const QString& text, const life::BigInt& now) {
    const QString typed = text.simplified().replace(u'−', u'-');
    if (const auto figure = parseSignedFigure(typed)) {
        return typed.front().isDigit() ? *figure : life::BigInt(now + *figure);
    }
    if (const auto cell = parseCell(typed)) {
        return *cell;
    }
    return std::nullopt;
}

} // namespace modori::ui
