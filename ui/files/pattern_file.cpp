#include "ui/files/pattern_file.h"

#include "ui/files/game_file.h"

namespace modori::files {
namespace {

bool namesMacrocell(const QString& path) {
    return path.endsWith(".mc", Qt::CaseInsensitive);
}

} // namespace

life::PatternFile loadPattern(const QString& path, const std::optional<life::Rule>& rule) {
    return readAs(path, life::largestPatternFile,
                  [&rule](std::string_view bytes) { return life::readPattern(bytes, rule); });
}

void requirePatternName(const QString& path) {
    if (!namesMacrocell(path) && !path.endsWith(".rle", Qt::CaseInsensitive)) {
        throw cannotSave(path, Message("The name of a pattern must end in .rle or .mc, which chooses its format."));
    }
}

void savePattern(const QString& path, const life::PatternFile& file) {
    requirePatternName(path);
    std::string bytes;
    try {
        bytes = namesMacrocell(path) ? life::writeMacrocell(file) : life::writeRle(file);
    } catch (const Error& error) {
        throw cannotSave(path, error.message());
    }
    write(path, bytes);
}

} // namespace modori::files
