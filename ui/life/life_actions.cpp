#include "ui/life/life_actions.h"

#include "ui/look/widgets.h"

#include <QActionGroup>
#include <QMenu>

namespace modori::ui {

LifeActions::LifeActions(QWidget* board) {
    QMenu* submenu = nullptr;
    const auto add = [&](const QString& text, const QString& icon, const QList<QKeySequence>& keys) {
        auto* action = new QAction(text, board);
        action->setShortcuts(keys);
        if (!keys.isEmpty()) {
            action->setToolTip(tr("%1 (%2)").arg(action->iconText(), keys.first().toString(QKeySequence::NativeText)));
        }
        if (!icon.isEmpty()) {
            action->setIcon(themedIcon(icon));
            action->setIconVisibleInMenu(false);
        }
        (submenu != nullptr ? submenu : board)->addAction(action);
        return action;
    };
    const auto beginSubmenu = [&](const QString& title) {
        submenu = new QMenu(title, board);
        board->addAction(submenu->menuAction());
    };
    const auto beginSection = [&] {
        submenu = nullptr;
        board->addAction(QString())->setSeparator(true);
    };

    step = add(tr("&Next Generation"), "step", {Qt::Key_N});
    goTo = add(tr("&Go to Generation…"), "go-to", {Qt::Key_G});
    slower = add(tr("&Slower"), {}, {Qt::Key_BracketLeft});
    faster = add(tr("F&aster"), {}, {Qt::Key_BracketRight});

    beginSection();
    beginSubmenu(tr("&Tool"));
    draw = add(tr("&Draw"), "pen", {Qt::Key_D});
    select = add(tr("&Select"), "select", {Qt::Key_S});
    pan = add(tr("&Pan"), "pan", {Qt::Key_P});

    beginSubmenu(tr("&Edit"));
    selectAll = add(tr("Select &All"), {}, {Qt::CTRL | Qt::Key_A});
    dismiss = add(tr("Let &Go"), "close", {});
    cut = add(tr("Cu&t"), "cut", {Qt::CTRL | Qt::Key_X});
    copy = add(tr("&Copy"), "copy", {Qt::CTRL | Qt::Key_C});
    paste = add(tr("&Paste"), "paste", {Qt::CTRL | Qt::Key_V});
    submenu->addSeparator();
    turnLeft = add(tr("Rotate &Left"), "turn-left", {Qt::Key_Comma, Qt::Key_Less});
    turnRight = add(tr("Rotate &Right"), "turn-right", {Qt::Key_Period, Qt::Key_Greater});
    flipAcross = add(tr("&Flip Left to Right"), "flip-across", {Qt::Key_X});
    flipDown = add(tr("Flip Top to &Bottom"), "flip-down", {Qt::Key_Y});
    submenu->addSeparator();
    fill = add(tr("Ran&dom Fill"), "dice", {Qt::SHIFT | Qt::Key_R});
    clear = add(tr("Cl&ear"), "bin", {Qt::Key_C, Qt::Key_Delete});

    beginSection();
    zoomOut = add(tr("Zoom &Out"), "zoom-out", {Qt::Key_Minus});
    zoomIn = add(tr("Zoom &In"), "zoom-in", {Qt::Key_Plus, Qt::Key_Equal});
    fit = add(tr("&Fit to Window"), "fit", {Qt::Key_F});
    follow = add(tr("Fo&llow the Pattern"), "follow", {Qt::Key_L});
    neighbours = add(tr("Neigh&bour Counts"), "neighbours", {Qt::Key_B});

    beginSection();
    openClipboard = add(tr("Open from &Clipboard"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_O});
    savePattern = add(tr("Save &Pattern As…"), {}, {Qt::CTRL | Qt::Key_E});
    about = add(tr("Abo&ut This Pattern"), "about", {Qt::Key_I});

    for (QAction* action : {draw, select, pan, follow, neighbours}) {
        action->setCheckable(true);
    }
    auto* tools = new QActionGroup(board);
    for (QAction* tool : {draw, select, pan}) {
        tools->addAction(tool);
    }
    draw->setChecked(true);
}

} // namespace modori::ui
