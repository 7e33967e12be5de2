#include "core/life/formats/internal/viewer_script.h"

#include "core/timeline/text.h"

#include <algorithm>

namespace modori::life::formats {

bool scriptPlacesCells(std::span<const std::string> comments) {
    bool inScript = false;
    for (const std::string& comment : comments) {
        bool inQuotes = false;
        for (const std::string_view word : text::words(comment)) {
            if (!inQuotes && (word == "[[" || word == "]]")) {
                inScript = word == "[[";
            } else if (inScript && !inQuotes && (word == "PASTE" || word == "RANDOMIZE")) {
                return true;
            } else if (inScript && std::ranges::count(word, '"') % 2 == 1) {
                inQuotes = !inQuotes;
            }
        }
    }
    return false;
}

} // namespace modori::life::formats
