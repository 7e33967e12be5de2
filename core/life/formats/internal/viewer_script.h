#pragma once

#include <span>
#include <string>

namespace modori::life::formats {

/// Whether the comments hold a script for LifeViewer, between [[ and ]], that adds cells to the pattern.
bool scriptPlacesCells(std::span<const std::string> comments);

} // namespace modori::life::formats
