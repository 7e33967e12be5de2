#pragma once

#include <QCommandLineParser>

#include <iosfwd>

namespace modori::app {

/// `modori-cli train`. Throws Error for a bad option or file.
void train(const QCommandLineParser& parser, const QString& file, std::ostream& out);

} // namespace modori::app
