#include "tests/support/suite.h"
#include "tests/ui/support/shell_gestures.h"
#include "ui/look/gallery.h"
#include "ui/registry.h"
#include "ui/shell/pages/new_game_page.h"

#include <QComboBox>
#include <QLineEdit>

namespace modori::ui {

class HomePlayTest : public QObject {
    Q_OBJECT

    /// Picks a choice on the New Game page, whether its field is a list or a row of buttons.
    static void pick(test::TestWindow& ui, const OptionField& field, int choice) {
        if (!field.textOption.empty()) {
            return;
        }
        for (Gallery* gallery : ui.window().findChildren<Gallery*>()) {
            if (gallery->accessibleName() == field.label) {
                gallery->setCurrent(choice);
                return;
            }
        }
        for (QWidget* editor : ui.window().findChildren<QWidget*>()) {
            if (editor->isVisible() && editor->accessibleName() == field.label) {
                if (auto* list = qobject_cast<QComboBox*>(editor)) {
                    list->setCurrentIndex(choice);
                } else {
                    editor->findChildren<QAbstractButton*>().at(choice)->click();
                }
                return;
            }
        }
        throw std::runtime_error("there is no field " + field.label.toStdString());
    }

    static bool holds(const Options& options, const OptionField& field, int choice) {
        const auto isListed = [&options](const auto& option) {
            return options.contains(option.first) &&
                   QString::fromStdString(options.at(option.first)).split(',').contains(option.second.c_str());
        };
        const Options& chosen = field.choices[choice].options;
        return field.appends ? std::ranges::all_of(chosen, isListed) : std::ranges::includes(options, chosen);
    }

private slots:
    void playBecomesContinue() {
        test::TestWindow ui;
        QWidget* tile = test::tileOf(ui, "hanoi");
        ui.clickButton("Play", tile);
        test::typeDigits(ui, "13 12");
        ui.clickButton("Home");
        QVERIFY(ui.window().gamePage() == nullptr);
        QVERIFY(ui.button("Play", tile) == nullptr);
        QTRY_VERIFY(ui.shows("Moves: 2"));
        ui.clickButton("Continue", tile);
        QCOMPARE(ui.stat("Moves"), "2");
    }

    void newGameOptionsAreUsedAndRemembered() {
        const QTemporaryDir folder;
        {
            test::TestWindow ui(folder.path());
            ui.clickButton("New Game…", test::tileOf(ui, "hanoi"));
            ui.clickButton("5 discs\n– / 31");
            QTest::keyClicks(ui.window().findChild<NewGamePage*>()->findChild<QLineEdit*>(), "4x2");
            ui.clickButton("Start");
            QCOMPARE(ui.stat("Fewest possible"), "31");
            QCOMPARE(ui.session().record().setup.seed, 42U);
        }
        test::TestWindow ui(folder.path());
        ui.clickButton("New Game…", test::tileOf(ui, "hanoi"));
        QVERIFY(ui.button("5 discs\n– / 31")->isChecked());
        ui.key(Qt::Key_Return);
        QCOMPARE(ui.stat("Fewest possible"), "31");
    }

    void cancellingReturnsToTheGame() {
        test::TestWindow ui({"hanoi", 1, {}});
        test::typeDigits(ui, "13");
        ui.key(Qt::Key_N, Qt::ControlModifier);
        ui.undo();
        ui.key(Qt::Key_Escape);
        test::typeDigits(ui, "12");
        QCOMPARE(ui.stat("Moves"), "2");

        ui.clickButton("New");
        ui.button("Cancel")->setFocus();
        ui.key(Qt::Key_Return);
        QVERIFY(ui.board().isVisible());
        QCOMPARE(ui.stat("Moves"), "2");
    }

    // Building the two pages takes about 0.1 s a game, so each game tries one choice of every field at once.
    void everyChoiceOfEveryGameStartsIt() {
        test::TestWindow ui;
        for (const GameModule& module : allModules()) {
            for (int choice = 0;; ++choice) {
                QList<OptionField> fields = module.options;
                fields.removeIf([choice](const OptionField& field) { return choice >= field.choices.size(); });
                if (fields.isEmpty()) {
                    break;
                }
                ui.window().showHome();
                // Without an event loop the old pages would pile up, and each be laid out with every new one.
                QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                ui.clickButton("New Game…", test::tileOf(ui, module.id));
                // A choice that has been made before may rule out this one, as four pegs do 13 discs.
                for (const OptionField& field : module.options) {
                    pick(ui, field, choice < field.choices.size() ? choice : field.initial);
                }
                ui.clickButton("Start");
                const QString which = QStringLiteral("%1, choice %2").arg(module.title).arg(choice);
                QVERIFY2(ui.window().gamePage() != nullptr, qPrintable(which));
                const Setup& setup = ui.session().record().setup;
                QCOMPARE(setup.game, module.id);
                for (const OptionField& field : std::as_const(fields)) {
                    QVERIFY2(holds(setup.options, field, choice), qPrintable(which + " of " + field.label));
                }
                QVERIFY2(OptionChoices(module).options() == setup.options, qPrintable(which));
                QVERIFY2(QTest::qWaitFor([&] { return ui.board().hasFrame(); }), qPrintable(which));
            }
        }
    }
};

MODORI_SUITE(HomePlayTest)

} // namespace modori::ui

#include "home_play_test.moc"
