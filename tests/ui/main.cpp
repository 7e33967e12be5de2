#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char* argv[]) {
    // Whatever the desktop's own setting, tests open no window on it.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("MODORI_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("LANGUAGE", "en");
    const QApplication application(argc, argv);
    return modori::test::runSuites(QApplication::arguments());
}
