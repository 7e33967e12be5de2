#include "ui/robots/robots_keys.h"

#include <QKeyEvent>

namespace modori::ui {

using robots::Move;

namespace {

std::optional<Move> moveOfKey(int key) {
    struct Binding {
        Move move;
        QList<Qt::Key> keys;
    };
    // A letter, the number pad's digit, and what that key sends without Num Lock.
    static const std::array<Binding, 11> bindings{{
        {Move::UpLeft, {Qt::Key_Y, Qt::Key_7, Qt::Key_Home}},
        {Move::Up, {Qt::Key_K, Qt::Key_8, Qt::Key_Up}},
        {Move::UpRight, {Qt::Key_U, Qt::Key_9, Qt::Key_PageUp}},
        {Move::Left, {Qt::Key_H, Qt::Key_4, Qt::Key_Left}},
        {Move::Wait, {Qt::Key_W, Qt::Key_5, Qt::Key_Clear, Qt::Key_Period}},
        {Move::Right, {Qt::Key_L, Qt::Key_6, Qt::Key_Right}},
        {Move::DownLeft, {Qt::Key_B, Qt::Key_1, Qt::Key_End}},
        {Move::Down, {Qt::Key_J, Qt::Key_2, Qt::Key_Down}},
        {Move::DownRight, {Qt::Key_N, Qt::Key_3, Qt::Key_PageDown}},
        {Move::Teleport, {Qt::Key_T}},
        {Move::SafeTeleport, {Qt::Key_S}},
    }};
    const auto* const found = std::ranges::find_if(
        bindings, [key](const Binding& binding) { return binding.keys.contains(static_cast<Qt::Key>(key)); });
    return found == bindings.end() ? std::nullopt : std::optional(found->move);
}

/// Digits and paging keys are steps only on the number pad, where they lie in a square.
bool needsNumberPad(int key) {
    return (key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Home || key == Qt::Key_End ||
           key == Qt::Key_PageUp || key == Qt::Key_PageDown;
}

} // namespace

std::optional<Move> robotsMoveOf(const QKeyEvent& event) {
    const Qt::KeyboardModifiers modifiers = event.modifiers();
    const bool plain = !modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
                       (modifiers.testFlag(Qt::KeypadModifier) || !needsNumberPad(event.key()));
    return plain ? moveOfKey(event.key()) : std::nullopt;
}

} // namespace modori::ui
