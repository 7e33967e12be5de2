#include "tests/support/suite.h"
#include "tests/ui/support/disk.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/registry.h"

#include <QRegularExpression>

namespace modori::ui {

class LanguagePlayTest : public QObject {
    Q_OBJECT

    static void chooseLanguage(test::TestWindow& ui, const QString& name) {
        const QList<QAction*> actions = ui.window().findChildren<QAction*>();
        (*std::ranges::find(actions, name, &QAction::text))->trigger();
        QApplication::processEvents();
        QTRY_VERIFY(ui.window().centralWidget()->isVisible());
    }

    static QStringList wordsIn(const QWidget& window) {
        QStringList texts;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            texts << widget->toolTip() << widget->accessibleName() << widget->property("text").toString();
            for (const QAction* action : widget->actions()) {
                texts << action->text();
            }
        }
        return texts;
    }

private slots:
    void theGameGoesOnInTheOtherLanguage() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13");
        chooseLanguage(ui, "日本語");
        QCOMPARE(ui.window().windowTitle(), "ハノイの塔 – Modori");
        QCOMPARE(ui.stat("手数"), "1");
        test::typeDigits(ui, "13");
        QVERIFY(ui.shows("小さい円盤の上には置けません。"));
        ui.key(Qt::Key_H, Qt::ControlModifier);
        QTRY_VERIFY(ui.shows("残りは6手です。"));
        chooseLanguage(ui, "&English");
        QCOMPARE(ui.stat("Moves"), "1");
    }

    void movesThatCannotBeSavedOutliveTheChange() {
        test::TestWindow ui({"hanoi", 1, {}});
        const test::FullDisk full;
        test::typeDigits(ui, "13 12");
        chooseLanguage(ui, "日本語");
        QCOMPARE(ui.session().steps(), 2U);
    }

    // It finds what lupdate cannot: a message that is looked up in another context than it was extracted in.
    void noEnglishSentenceIsLeft() {
        test::TestWindow ui;
        chooseLanguage(ui, "日本語");
        QStringList texts = wordsIn(ui.window());
        for (const GameModule& module : allModules()) {
            ui.window().showNewGamePage(module);
            texts << wordsIn(ui.window());
            ui.window().startGame({std::string(module.id), 1, {}});
            texts << wordsIn(ui.window());
        }
        for (const Qt::Key page : {Qt::Key_K, Qt::Key_L, Qt::Key_R}) {
            ui.key(page, Qt::ControlModifier);
            texts << wordsIn(ui.window());
        }
        texts.removeDuplicates();
        QVERIFY(texts.size() > 300);
        QCOMPARE(texts.filter(QRegularExpression("[A-Za-z]{2,} [a-z]{2,}")), QStringList());
    }
};

MODORI_SUITE(LanguagePlayTest)

} // namespace modori::ui

#include "language_play_test.moc"
