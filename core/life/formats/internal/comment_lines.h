#pragma once

#include "core/life/formats/pattern_file.h"
#include "core/timeline/text.h"

namespace modori::life::formats {

/// The name and the comments as "#N" and "#C" lines, which RLE and macrocell have in common.
inline std::string commentLinesOf(const PatternFile& file) {
    std::string lines;
    const auto add = [&](std::string_view tag, std::string_view comment) {
        for (const std::string_view line : text::words(comment, "\r\n")) {
            lines.append(tag).append(line) += '\n';
        }
    };
    add("#N ", file.name);
    for (const std::string& comment : file.comments) {
        lines += comment.empty() ? "#C\n" : "";
        add("#C ", comment);
    }
    return lines;
}

} // namespace modori::life::formats
