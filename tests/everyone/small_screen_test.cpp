#include "tests/support/suite.h"
#include "tests/ui/support/koikoi_table.h"
#include "ui/board/board_picture.h"
#include "ui/preferences/settings.h"
#include "ui/registry.h"
#include "ui/shell/window_size.h"

#include <QAbstractScrollArea>
#include <QDialog>
#include <QLabel>
#include <QLayout>
#include <QScreen>
#include <QTabWidget>

namespace modori::ui {

class SmallScreenTest : public QObject {
    Q_OBJECT

    static QString nameOf(const QWidget& widget) {
        return QString(widget.metaObject()->className()) + " “" + widget.property("text").toString().left(30) + "”";
    }

    static bool isSqueezed(const QWidget& widget) {
        if (const auto* label = qobject_cast<const QLabel*>(&widget); label != nullptr && !label->text().isEmpty()) {
            return label->wordWrap() ? label->height() < label->heightForWidth(label->width())
                                     : label->height() < label->fontMetrics().height() ||
                                           label->width() < label->fontMetrics().size(0, label->text()).width();
        }
        return widget.inherits("QAbstractButton") && widget.height() < std::min(24, widget.sizeHint().height());
    }

    /// What is cut off, squeezed, or lies on its neighbour.
    static QStringList faultsIn(const QWidget& parent) {
        QStringList faults;
        QList<const QWidget*> earlier;
        for (const QWidget* child : parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (!child->isVisible() || child->isWindow()) {
                continue;
            }
            const bool scrolls = qobject_cast<QAbstractScrollArea*>(parent.parent()) != nullptr;
            if (scrolls ? child->width() > parent.width()
                        : !child->size().isEmpty() && !parent.rect().contains(child->geometry())) {
                faults << nameOf(*child) + " is cut off";
            }
            if (isSqueezed(*child)) {
                faults << nameOf(*child) + " is squeezed";
            }
            for (const QWidget* other : std::as_const(earlier)) {
                if (parent.layout() != nullptr && other->geometry().intersects(child->geometry())) {
                    faults << nameOf(*child) + " lies on " + nameOf(*other);
                }
            }
            earlier << child;
            faults << faultsIn(*child);
        }
        return faults;
    }

    static void settle() {
        for (int level = 0; level < 6; ++level) { // Each round lays out one more level of widgets.
            QCoreApplication::processEvents();
        }
    }

    static void expectWhole(test::TestWindow& ui, const QString& scene) {
        const QFETCH(QSize, size);
        settle();
        QCOMPARE(ui.window().size(), size);
        QStringList faults = faultsIn(ui.window());
        if (ui.window().gamePage() != nullptr && ui.board().isVisible()) {
            for (const BoardPart& part : ui.board().parts()) {
                if (!part.isGroup && !ui.board().rect().intersects(part.area.toRect())) {
                    faults << part.name + " is out of sight";
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(scene + ": " + faults.join("; ")));
    }

    static void shrink(test::TestWindow& ui) {
        const QFETCH(QString, language);
        const QFETCH(QSize, size);
        settings().setValue("language", language);
        ui.window().resize(size);
        settle();
    }

    static void start(test::TestWindow& ui, const Setup& setup) {
        ui.window().startGame(setup);
        QTRY_VERIFY(ui.board().hasFrame());
        settle();
    }

    static void addScreens() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        // The second is what a frame leaves of the first.
        for (const QSize size : {QSize(960, 500), QSize(952, 460), QSize(800, 600)}) {
            for (const char* language : {"en", "ja"}) {
                QTest::addRow("%s %dx%d", language, size.width(), size.height()) << language << size;
            }
        }
    }

private slots:
    void everyGameIsWhole_data() { addScreens(); }

    void everyGameIsWhole() {
        test::TestWindow ui;
        shrink(ui);
        for (const Setup& setup :
             {Setup{"hanoi", 1, {{"discs", "8"}}}, Setup{"2048", 1, {}}, Setup{"robots", 1, {{"rules", "modern"}}},
              Setup{"hanaawase", 1, {{"players", "human,human,human,human"}}}, Setup{"life", 1, {}}}) {
            const QString game = QString::fromStdString(setup.game);
            start(ui, setup);
            auto* panels = ui.window().gamePage()->findChild<QTabWidget*>();
            for (int panel = 0; panel < panels->count(); ++panel) {
                panels->setCurrentIndex(panel);
                expectWhole(ui, game + " panel " + QString::number(panel));
            }
            ui.key(Qt::Key_F8);
            expectWhole(ui, game + " lines");
            ui.key(Qt::Key_F8);
        }
        ui.key(Qt::Key_A, Qt::ControlModifier);
        ui.key(Qt::Key_G);
        expectWhole(ui, "life sheet");
        start(ui, {"robots", 1, {{"width", "45"}, {"height", "30"}}});
        expectWhole(ui, "robots roomy");
    }

    void everyEndingIsWhole_data() { addScreens(); }

    void everyEndingIsWhole() {
        test::TestWindow ui;
        shrink(ui);
        for (const Setup& setup :
             {Setup{"hanoi", 1, {{"discs", "3"}}}, Setup{"2048", 1, {{"size", "3"}}}, Setup{"robots", 1, {}},
              Setup{"koikoi", 1, {{"players", "human,human"}, {"rounds", "1"}}},
              Setup{"hanaawase", 1, {{"players", "human,human,human,human"}, {"rounds", "2"}}},
              Setup{"gostop", 1, {{"players", "human,human,human"}, {"rounds", "1"}}},
              Setup{"hachihachi", 1, {{"players", "human,human,human"}, {"rounds", "1"}}}}) {
            start(ui, setup);
            for (Random random(1, 0); !ui.session().legalMoves().empty();) {
                const std::vector<std::string> moves = ui.session().legalMoves();
                ui.controller().play(QString::fromStdString(moves[random.below(moves.size())]));
            }
            expectWhole(ui, QString::fromStdString(setup.game) + " over");
            ui.window().gamePage()->review();
            const Reviewer& review = ui.window().gamePage()->reviewer();
            QTRY_VERIFY_WITH_TIMEOUT(!review.busy(), 60'000);
            ui.controller().seek(review.moves().back().place.step - 1);
            expectWhole(ui, QString::fromStdString(setup.game) + " reviewed");
            ui.controller().seek(0);
            ui.window().gamePage()->showContinuation();
            QTRY_VERIFY_WITH_TIMEOUT(ui.window().gamePage()->findChildren<BoardPicture*>().size() == 2, 60'000);
            expectWhole(ui, QString::fromStdString(setup.game) + " shown");
        }
        ui.window().showRecords();
        expectWhole(ui, "records");
        ui.window().showLibrary();
        expectWhole(ui, "library");
    }

    void everyTableIsWhole_data() { addScreens(); }

    void everyTableIsWhole() {
        test::KoiKoiTable ui;
        shrink(ui);
        start(ui, {"koikoi", 1, {{"players", "human,kitsune"}}});
        expectWhole(ui, "koikoi guided");
        ui.key(Qt::Key_G, Qt::ControlModifier);
        auto* guide = ui.table().findChild<QDialog*>();
        QVERIFY(guide->height() < ui.window().height());
        QCOMPARE(faultsIn(*guide), QStringList());
        delete guide;
        ui.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&ui.window()));
        settings().setValue("koikoi/guided", false);
        settings().setValue("introduced/koikoi", true);
        for (const QString layout : {"tidy", "scattered", "tilted"}) {
            settings().setValue("koikoi/layout", layout);
            start(ui, test::dealtKoiKoi("A1 C1 J1 B1 D1 E1 F1 G1", "B2 D2 E2 F2 G2 J2 K2 L2", "A3 A4 C3 H3 I3 L3 L4 B3",
                                        "I1 K3"));
            ui.drag(ui.at("A1"), ui.freeField());
            expectWhole(ui, "koikoi " + layout + " choice");
            ui.undo();
            ui.drag(ui.at("C1"), ui.at("C3"));
            expectWhole(ui, "koikoi " + layout + " call");
            ui.key(Qt::Key_S);
            expectWhole(ui, "koikoi " + layout + " round");
        }
        start(ui, {"koikoi", 1, {{"players", "human,remote"}}});
        expectWhole(ui, "koikoi hosted");
    }

    void everyPageIsWhole_data() { addScreens(); }

    void everyPageIsWhole() {
        test::TestWindow ui;
        shrink(ui);
        expectWhole(ui, "page home");
        for (const GameModule& module : allModules()) {
            ui.window().showNewGamePage(module);
            expectWhole(ui, "page new " + QString::fromStdString(std::string(module.id)));
        }
        ui.window().showJoinPage();
        expectWhole(ui, "page join");
        start(ui, {"2048", 1, {}});
        constexpr Qt::KeyboardModifiers both = Qt::ControlModifier | Qt::ShiftModifier;
        for (const auto& [page, keys] : {std::pair("share", QKeyCombination(both, Qt::Key_C)),
                                         {"code", QKeyCombination(both, Qt::Key_V)},
                                         {"help", Qt::Key_F1},
                                         {"keys", Qt::CTRL | Qt::Key_K}}) {
            ui.key(keys.key(), keys.keyboardModifiers());
            QVERIFY(!ui.board().isVisible());
            expectWhole(ui, QStringLiteral("page ") + page);
            ui.key(Qt::Key_Escape);
        }
    }

    void theWindowOpensWithinTheScreenWhateverItRemembers() {
        const QTemporaryDir folder;
        settings().open(folder.filePath("settings.ini"));
        const QRect room = QGuiApplication::primaryScreen()->availableGeometry();
        for (const QRect last : {QRect(), QRect(room.center(), room.size() * 2), room - QMargins(0, 300, 0, -200)}) {
            if (last.isValid()) {
                QWidget before;
                before.setGeometry(last);
                rememberWindowSize(before);
            }
            QWidget window;
            restoreWindowSize(window);
            QVERIFY(window.width() <= room.width());
            QVERIFY(window.height() <= room.height() - 20); // A title bar
            QVERIFY(!last.isValid() || room.contains(window.geometry()));
        }
    }
};

MODORI_SUITE(SmallScreenTest)

} // namespace modori::ui

#include "small_screen_test.moc"
