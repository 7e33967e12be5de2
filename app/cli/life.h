#pragma once

#include <QCommandLineParser>

#include <iosfwd>

namespace modori::app {

/// Advances the pattern in `file` as the options say, and prints one line of JSON about the result. Throws Error.
void advancePattern(const QCommandLineParser& parser, const QString& file, std::ostream& out);

/// Runs the pattern in `file` until it is an earlier generation again, and prints one line of JSON. Throws Error.
void identifyPattern(const QCommandLineParser& parser, const QString& file, std::ostream& out);

} // namespace modori::app
