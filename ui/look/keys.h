#pragma once

#include <QAction>

#include <optional>

class QKeyEvent;

/// Keys that the player can change. Each is an action with an id, whose shortcuts follow the setting "keys/ID".
namespace modori::ui {

/// The action's present shortcuts become its usual ones.
QAction* makeRebindable(QAction* action, const QString& id);

/// A key that never fires by itself, so that it is not taken from a text field. A widget asks `isPressed`.
QAction* makeKey(QObject* parent, const QString& id, const QString& text, const QList<QKeySequence>& usual);

/// Shift counts only where the binding has it: some keyboards need it for digits, and some boards give it a meaning.
bool isPressed(const QAction* key, const QKeyEvent& event);

/// The first of its keys, or an empty string.
QString keyTextOf(const QAction* action);

QList<QAction*> rebindableIn(const QObject& owner);

/// With nothing, its usual keys come back.
void rebind(const QAction* action, const std::optional<QList<QKeySequence>>& keys);

} // namespace modori::ui
