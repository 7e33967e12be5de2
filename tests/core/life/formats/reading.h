#pragma once

#include "core/life/formats/pattern_file.h"

#include <QByteArray>
#include <QString>

namespace modori::life::reading {

/// The top-left corner and the rows of a small pattern, as in "0,0 .O./..O/OOO".
inline QString drawn(const Pattern& cells) {
    if (cells.empty()) {
        return "nothing";
    }
    const Area area = *cells.area();
    QString picture = QString("%1,%2 ").arg(area.left).arg(area.top);
    for (Coordinate y = area.top; y <= area.bottom; ++y) {
        picture += y == area.top ? "" : "/";
        for (Coordinate x = area.left; x <= area.right; ++x) {
            picture += cells.contains({x, y}) ? 'O' : '.';
        }
    }
    return picture;
}

/// The cells of a file as drawn, then its rule unless that is Life. Or else why it was refused.
inline QString outcomeOf(std::string_view bytes) {
    try {
        const PatternFile file = readPattern(bytes);
        return drawn(file.cells) +
               QString::fromStdString(file.rule == Rule::conway() ? "" : ' ' + file.rule.spelling());
    } catch (const Error& error) {
        return error.what();
    }
}

inline QString noticeOf(std::string_view bytes) {
    return QString::fromStdString(readPattern(bytes).notice.value_or(Message()).text());
}

inline QString gliderAt(Coordinate x, Coordinate y) {
    return QString("%1,%2 .O./..O/OOO").arg(x).arg(y);
}

/// The same glider, with its corner at 0,1 in macrocell and at the origin in the others.
inline constexpr const char* cleanFiles[] = {"#N Glider\nx = 3, y = 3, rule = B36/S23\nbo$2bo$\n3o!\n",
                                             "bo$2bo$\n3o!\n",
                                             "!Name: Glider\n.O\n..O\nOOO\n",
                                             ".O.\n..O\nOOO\n",
                                             "#Life 1.05\n#D Glider\n#R 23/36\n#P 0 0\n.*\n..*\n***\n",
                                             "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n",
                                             "[M2] (by hand)\n#R B36/S23\n#G 4\n.*$..*$***$\n4 0 0 0 1\n",
                                             "xq4_456\n"};

inline std::string gzipped(std::string_view bytes) {
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB88320U);
        }
    }
    // Qt puts six bytes before the deflated data and four after it.
    const QByteArray deflated = qCompress(QByteArrayView(bytes).toByteArray()).sliced(6).chopped(4);
    std::string file = std::string("\x1f\x8b\x08\0\0\0\0\0\0\x03", 10) + deflated.toStdString();
    for (const std::uint32_t word : {~crc, static_cast<std::uint32_t>(bytes.size())}) {
        for (unsigned shift = 0; shift < 32; shift += 8) {
            file += static_cast<char>(word >> shift);
        }
    }
    return file;
}

inline std::string repeated(const char* text, int times) {
    return QByteArray(text).repeated(times).toStdString();
}

} // namespace modori::life::reading
