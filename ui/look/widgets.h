#pragma once

#include "core/timeline/message.h"
#include "ui/look/theme.h"

#include <QIcon>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

/// Standard widgets in the house style. Buttons take the focus by Tab but not by a click, so keys stay with the board.
namespace modori::ui {

enum class Emphasis : std::uint8_t { Plain, Primary };

/// A message from the rules library, in the player's language.
QString translated(const Message& message);

/// A tool tip that shows the text as it is, even if it looks like markup.
QString plainToolTip(const QString& text);

/// resources/icons/NAME.svg, in the colours of whichever theme is current.
QIcon themedIcon(const QString& name, Emphasis emphasis = Emphasis::Plain);

/// Labels never interpret markup.
QLabel* makeLabel(const QString& text, int pixels = type::body, QFont::Weight weight = QFont::Normal);
QLabel* makeMutedLabel(const QString& text, int pixels = type::body);

QPushButton* makeButton(const QString& text, Emphasis emphasis = Emphasis::Plain);
QToolButton* makeToolButton(QAction* action, Emphasis emphasis = Emphasis::Plain);

/// Wraps a widget so that it scrolls vertically when it does not fit.
QWidget* makeScrolling(QWidget* content);

} // namespace modori::ui
