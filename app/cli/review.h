#pragma once

#include <QCommandLineParser>

#include <iosfwd>

namespace modori::app {

/// `modori-cli review`. Throws Error for a bad file, or a game that has no advisor.
void reviewFile(const QCommandLineParser& parser, const QString& file, std::ostream& out);

} // namespace modori::app
