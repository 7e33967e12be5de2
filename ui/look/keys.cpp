#include "ui/look/keys.h"

#include "ui/look/settings.h"

#include <QKeyEvent>

namespace modori::ui {
namespace {

constexpr const char* keySettingProperty = "keySetting";

} // namespace

QAction* makeRebindable(QAction* action, const QString& id) {
    const QString setting = "keys/" + id;
    const auto follow = [action, setting, usual = action->shortcuts()] {
        const QVariant chosen = settings().value(setting);
        QList<QKeySequence> keys = chosen.isValid() ? QKeySequence::listFromString(chosen.toString()) : usual;
        keys.removeAll(QKeySequence());
        action->setShortcuts(keys);
    };
    action->setProperty(keySettingProperty, setting);
    follow();
    QObject::connect(&settings(), &Settings::changed, action, [setting, follow](const QString& key) {
        if (key == setting) {
            follow();
        }
    });
    return action;
}

QAction* makeKey(QObject* parent, const QString& id, const QString& text, const QList<QKeySequence>& usual) {
    auto* key = new QAction(text, parent);
    key->setShortcuts(usual);
    return makeRebindable(key, id);
}

bool isPressed(const QAction* key, const QKeyEvent& event) {
    constexpr Qt::KeyboardModifiers strict = Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier;
    return std::ranges::any_of(key->shortcuts(), [&](const QKeySequence& sequence) {
        const Qt::KeyboardModifiers wanted = sequence[0].keyboardModifiers();
        return sequence[0].key() == event.key() && (event.modifiers() & (strict | wanted)) == wanted;
    });
}

QString keyTextOf(const QAction* action) {
    return action->shortcut().toString(QKeySequence::NativeText);
}

QList<QAction*> rebindableIn(const QObject& owner) {
    QList<QAction*> actions = owner.findChildren<QAction*>();
    actions.removeIf([](const QAction* action) { return !action->property(keySettingProperty).isValid(); });
    return actions;
}

void rebind(const QAction* action, const std::optional<QList<QKeySequence>>& keys) {
    settings().setValue(action->property(keySettingProperty).toString(),
                        keys ? QKeySequence::listToString(*keys) : QVariant());
}

} // namespace modori::ui
