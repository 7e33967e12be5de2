#pragma once

#include "core/timeline/message.h"
#include "ui/look/theme.h"

#include <QIcon>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

class QAbstractItemModel;
class QFileDialog;
class QTableView;

/// Standard widgets in the house style. Buttons take the focus by Tab but not by a click, so keys stay with the board.
namespace modori::ui {

enum class Emphasis : std::uint8_t { Plain, Primary };

/// A message from the rules library, in the player's language.
QString translated(const Message& message);

/// A player's text as it is stored: on one line, and cut at a whole character to fit.
std::string storable(const QString& text, std::size_t mostBytes);

/// A tool tip that shows the text as it is, even if it looks like markup.
QString plainToolTip(const QString& text);

/// resources/icons/NAME.svg, in the colours of whichever theme is current.
QIcon themedIcon(const QString& name, Emphasis emphasis = Emphasis::Plain);

/// Labels never interpret markup.
QLabel* makeLabel(const QString& text, int pixels = type::body, QFont::Weight weight = QFont::Normal);
QLabel* makeMutedLabel(const QString& text, int pixels = type::body);
/// The Japanese for a heading, to stand beside it. It is empty where the heading is in Japanese already.
QLabel* makeJapaneseGloss(const QString& japanese, double size);

QPushButton* makeButton(const QString& text, Emphasis emphasis = Emphasis::Plain);
/// Its short text, without the key that a Japanese menu adds in brackets.
QString labelOf(const QAction& action);
QToolButton* makeToolButton(QAction* action, Emphasis emphasis = Emphasis::Plain);

/// A table whose rows are chosen one at a time.
QTableView* makeTable(QAbstractItemModel* model, const QString& name, int rowHeight);

/// Opened without a nested event loop, so that the game goes on being saved and drawn behind it. It begins in the
/// folder that was used last, and deletes itself.
QFileDialog* makeFileDialog(QWidget* parent, const QString& caption, const QStringList& filters = {});
QFileDialog* makeSaveDialog(QWidget* parent, const QString& caption, const QStringList& filters, const QString& stem,
                            const QString& suffix);

/// Wraps a widget so that it scrolls vertically when it does not fit.
QWidget* makeScrolling(QWidget* content);

} // namespace modori::ui
