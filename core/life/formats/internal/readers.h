#pragma once

#include "core/life/formats/internal/draft.h"

/// One reader a format, each with the tests by which its lines are known. A reader is given the whole text, returns
/// the cells, and tells the draft everything else.
namespace modori::life::formats {

bool isRleHeader(std::string_view line);
/// Cells that can be nothing but RLE, even with no header.
bool isBareRle(std::string_view line);
CellStates readRle(Lines& lines, Draft& draft);

bool isMacrocellHeader(std::string_view line);
CellStates readMacrocell(Lines& lines, Draft& draft);

bool isMcellHeader(std::string_view line);
CellStates readMcell(Lines& lines, Draft& draft);

/// Life 1.05 and 1.06, which may be mixed.
bool isLifHeader(std::string_view line);
bool isLifBlockStart(std::string_view line);
Pattern readLif(Lines& lines, Draft& draft);

/// Also true of the codes that hold no cells, so that they are refused as such.
bool isApgcode(std::string_view line);
Pattern readApgcode(Lines& lines, Draft& draft);

/// Nothing when the text holds no picture.
std::optional<Pattern> readPlaintext(Lines& lines, Draft& draft);

} // namespace modori::life::formats
