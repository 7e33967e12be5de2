#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace modori::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) noexcept {
    return suites().emplace(QFileInfo(QString::fromUtf8(sourceFile)).baseName(), factory).second;
}

int runSuites(QStringList arguments) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1");
    }
    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite %s.", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto& [name, factory] : suites()) {
        if (wanted.isEmpty() || name == wanted) {
            try {
                failures += QTest::qExec(factory().get(), arguments);
            } catch (const std::exception& error) {
                // Qt Test rethrows, and the crash handler of Qt 6.4 can then loop for ever on the abort.
                qCritical("%s threw: %s", qPrintable(name), error.what());
                return 1;
            }
        }
    }
    return failures == 0 ? 0 : 1;
}

QString corpusFolder() {
    return qEnvironmentVariable("MODORI_CORPUS");
}

} // namespace modori::test
