#pragma once

#include "core/life/game.h"
#include "core/life/states/family.h"
#include "ui/life/scene/viewport.h"

#include <QLocale>

/// The small print of the board.
namespace modori::ui {

/// A rule's spelling without its board.
QString bareSpellingOf(const life::AnyRule& rule);
/// A two-state rule is known by its letters, but nobody knows Brian's Brain as "/2/3".
[[nodiscard]] QString lifeRuleName(std::string_view spelling);

/// The pattern's name, its rule and its board.
QString lifeCaption(const life::View& view, const QLocale& locale);

/// The corner and the size of `marked`, or else the cell under the pointer; and the scale, once cells share pixels. May
/// be empty.
QString lifeReadout(const LifeViewport& viewport, const std::optional<life::Area>& marked,
                    const std::optional<QPointF>& pointer, const QLocale& locale);

} // namespace modori::ui
