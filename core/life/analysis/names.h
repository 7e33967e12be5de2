#pragma once

#include "core/life/pattern.h"
#include "core/life/rule.h"
#include "core/timeline/message.h"

namespace modori::life {

/// What the library or common use calls the still life, oscillator or spaceship with this code.
std::optional<Message> nameOfObject(const std::string& apgcode, const Rule& rule);
/// The library's name for exactly these cells, wherever and however they lie.
std::optional<Message> nameOfShape(const Pattern& cells, const Rule& rule);

} // namespace modori::life
