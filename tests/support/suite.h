#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace modori::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory factory) noexcept;

/// Runs the suite that the first argument names by its file's stem, or else all of them.
/// Further arguments go to Qt Test.
int runSuites(QStringList arguments);

/// The folder of reference material named by MODORI_CORPUS, or an empty string.
QString corpusFolder();

} // namespace modori::test

/// Registers a Qt Test class under the name of its file, so that many suites share one executable.
#define MODORI_SUITE(Suite)                                                                                            \
    [[maybe_unused]] const bool registered##Suite =                                                                    \
        modori::test::registerSuite(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
