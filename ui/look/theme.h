#pragma once

#include <QColor>
#include <QFont>

namespace modori::ui {

/// Every colour that more than one game uses. `ink`, `muted`, `accent` and `selection` reach 4.5:1 on
/// `paper`, `surface` and `wash`.
struct Theme {
    bool dark = false;
    bool plain = false; ///< Without textures, and with the most contrast.
    QColor paper;       ///< Behind the boards.
    QColor surface;     ///< Bars, panels and cards.
    QColor wash;        ///< A recess, or what the pointer is over.
    QColor line;        ///< Dividers.
    QColor faint;       ///< Outlines, and disabled controls. Not for text.
    QColor ink;
    QColor muted;  ///< Secondary text.
    QColor accent; ///< Vermilion: the timeline and the main action.
    QColor onAccent;
    QColor selection; ///< Indigo: what is chosen, and where it may go.
    QColor onSelection;
    QColor gold;    ///< Hints and celebration.
    QColor lacquer; ///< Stands and frames.
    QColor past;    ///< Laid over a board that shows the past.
};

/// Painting code asks each time, and so follows a change of theme by itself.
const Theme& theme();

enum class ThemeChoice : std::uint8_t { System, Washi, Sumi, HighContrast };

/// Styles the whole application.
void applyTheme(ThemeChoice choice);

/// What is written on lacquer or on a mat, which are dark in every theme.
namespace onDark {
inline constexpr QColor ink(0xFA, 0xF3, 0xE0);
inline constexpr QColor gold(0xFF, 0xD6, 0x6B);
inline constexpr QColor red(0xFF, 0x7A, 0x5C);
inline constexpr QColor night(0x1B, 0x16, 0x12);
} // namespace onDark

/// Distances in pixels, before any zoom.
namespace spacing {
inline constexpr int tight = 4;
inline constexpr int small = 8;
inline constexpr int medium = 14;
inline constexpr int large = 24;
} // namespace spacing

/// Sizes of type in pixels, before any zoom.
namespace type {
inline constexpr int caption = 12;
inline constexpr int body = 14;
inline constexpr int heading = 18;
inline constexpr int title = 26;
inline constexpr int display = 38;
} // namespace type

QFont textFont(double pixels, QFont::Weight weight = QFont::Normal);

/// For numbers that change in every frame. It skips shaping, which is most of the cost of a short text.
QFont figureFont(double pixels, QFont::Weight weight = QFont::Normal);

/// For the few Japanese words that are shown in every language.
QFont brushFont(double pixels);
/// Written with a real brush, and legible only when it is large.
QFont calligraphyFont(double pixels);

} // namespace modori::ui
