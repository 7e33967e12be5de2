#include "tests/support/suite.h"
#include "tests/ui/support/test_window.h"
#include "ui/look/zoom.h"
#include "ui/timeline/timeline_slider.h"

#include <QLabel>
#include <QMenuBar>

namespace modori::ui {

class LargeScreenTest : public QObject {
    Q_OBJECT

    static void resize(test::TestWindow& ui, QSize size) {
        ui.window().resize(size);
        QTest::qWait(50);
    }

    /// The size of the type of each label and button in sight.
    static QList<int> typeSizesIn(const QWidget& window) {
        QList<int> sizes;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (widget->isVisible() && (widget->inherits("QLabel") || widget->inherits("QPushButton"))) {
                sizes << widget->font().pixelSize();
            }
        }
        return sizes;
    }

private slots:
    void cleanup() { zoom().fitTo({}); }

    void everythingGrowsWithTheWindowAndShrinksBack_data() {
        QTest::addColumn<QString>("game");
        for (const char* game : {"hanoi", "2048", "life"}) {
            QTest::newRow(game) << game;
        }
    }

    void everythingGrowsWithTheWindowAndShrinksBack() {
        const QFETCH(QString, game);
        test::TestWindow ui({game.toStdString(), 1, {}});
        resize(ui, {1280, 720});
        const QList<int> plain = typeSizesIn(ui.window());
        const QSize board = ui.board().size();
        const int slider = ui.slider().height();

        resize(ui, {3840, 2160});
        QList<int> tripled = plain;
        for (int& size : tripled) {
            size *= 3;
        }
        QCOMPARE(typeSizesIn(ui.window()), tripled);
        QCOMPARE(ui.slider().height(), 3 * slider);
        QCOMPARE(ui.window().menuBar()->font().pixelSize(), 42);

        resize(ui, {1920, 1080});
        resize(ui, {1280, 720});
        QCOMPARE(typeSizesIn(ui.window()), plain);
        QCOMPARE(ui.board().size(), board);
    }

    void aPageOpenedLargeIsLikeOneThatGrew() {
        test::TestWindow ui({"hanoi", 1, {}});
        ui.key(Qt::Key_N, Qt::ControlModifier);
        resize(ui, {1920, 1080});
        const QList<int> grown = typeSizesIn(ui.window());
        ui.key(Qt::Key_Escape);
        ui.key(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(typeSizesIn(ui.window()), grown);
    }
};

MODORI_SUITE(LargeScreenTest)

} // namespace modori::ui

#include "large_screen_test.moc"
