#include "tests/ui/support/life_window.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>

namespace modori::test {

QColor LifeWindow::colourAt(QPointF point) const {
    return board().grab().toImage().pixelColor(static_cast<int>(point.x()), static_cast<int>(point.y()));
}

life::Cells LifeWindow::shown() const {
    const ui::LifeSketch sketch = lifeBoard().sketch();
    life::Cells cells = sketch.cells.cells();
    for (const life::Stroke& stroke : sketch.strokes) {
        cells = stroke.alive ? cells.with(stroke.cells) : cells.without(stroke.cells);
    }
    return cells;
}

life::Cells LifeWindow::held() const {
    const ui::LifeClip* clip = lifeBoard().editor().held();
    return clip != nullptr ? clip->cells().cells() : life::Cells();
}

void LifeWindow::turnWheel(QPointF point, int notches) const {
    for (int notch = 0; notch < std::abs(notches); ++notch) {
        QWheelEvent event(point, board().mapToGlobal(point), {}, {0, notches > 0 ? 120 : -120}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&board(), &event);
    }
}

void LifeWindow::select(life::Cell from, life::Cell to) {
    clickButton("Select");
    drag(at(from), at(to));
}

void LifeWindow::type(const QString& field, const QString& text) {
    auto* edit = named<QLineEdit>(field);
    edit->selectAll();
    QTest::keyClicks(edit, text);
}

void LifeWindow::showPanel(const QString& title) {
    auto* tabs = window().gamePage()->findChild<QTabBar*>();
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab) == title) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        }
    }
    QApplication::processEvents();
}

void LifeWindow::chooseState(const QString& name) {
    auto* palette = named<QListWidget>("State to draw");
    QListWidgetItem* item = palette->findItems(name, Qt::MatchExactly).at(0);
    palette->scrollToItem(item);
    QTest::mouseClick(palette->viewport(), Qt::LeftButton, {}, palette->visualItemRect(item).center());
}

} // namespace modori::test
