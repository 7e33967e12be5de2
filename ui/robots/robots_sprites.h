#pragma once

#include <QPainter>

namespace modori::ui {

/// The player is a daruma, the doll that always gets up again.
enum class RobotsSprite : std::uint8_t { Player, FallenPlayer, Robot, FastRobot, Scrap };

/// The setting that turns the field into a terminal's screen, and the sprites into @ + # and *.
inline constexpr const char* retroLookKey = "robots/retro";
inline constexpr QColor terminalBlack(0x0C, 0x12, 0x0E);

inline constexpr QColor robotDye(0x2F, 0x55, 0xA4);
inline constexpr QColor fastRobotDye(0x1C, 0x8A, 0x4E);

bool looksRetro();

/// Paints a sprite that fills `cell` when `scale` is 1. Each is drawn once for a size and theme, and then cached.
void paintSprite(QPainter& painter, RobotsSprite sprite, const QRectF& cell, double scale = 1);

} // namespace modori::ui
