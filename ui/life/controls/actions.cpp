#include "ui/life/controls/actions.h"

#include "ui/input/keys.h"
#include "ui/look/widgets.h"

#include <QActionGroup>
#include <QMenu>

namespace modori::ui {

LifeActions::LifeActions(QWidget* board) {
    QMenu* submenu = nullptr;
    const auto add = [&](const QString& id, const QString& text, const QString& icon, const QList<QKeySequence>& keys) {
        auto* action = new QAction(text, board);
        action->setShortcuts(keys);
        const auto nameKey = [action] {
            action->setToolTip(action->shortcut().isEmpty() ? QString()
                                                            : tr("%1 (%2)").arg(action->iconText(), keyTextOf(action)));
        };
        makeRebindable(action, "life/" + id);
        nameKey();
        QObject::connect(action, &QAction::changed, action, nameKey);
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

    step = add("step", tr("&Next Generation"), "step", {Qt::Key_N});
    goTo = add("goTo", tr("&Go to Generation…"), "go-to", {Qt::Key_G});
    stride = add("stride", tr("Step Si&ze…"), {}, {Qt::SHIFT | Qt::Key_N});
    lastEdit = add("lastEdit", tr("To the Last E&dit"), "last-edit", {Qt::Key_E});
    slower = add("slower", tr("&Slower"), {}, {Qt::Key_BracketLeft});
    faster = add("faster", tr("F&aster"), {}, {Qt::Key_BracketRight});

    beginSection();
    beginSubmenu(tr("&Tool"));
    draw = add("draw", tr("&Draw"), "pen", {Qt::Key_D});
    select = add("select", tr("&Select"), "select", {Qt::Key_S});
    pan = add("pan", tr("&Pan"), "pan", {Qt::Key_P});

    beginSubmenu(tr("&Edit"));
    selectAll = add("selectAll", tr("Select &All"), {}, {Qt::CTRL | Qt::Key_A});
    dismiss = add("dismiss", tr("Let &Go"), "close", {});
    cut = add("cut", tr("Cu&t"), "cut", {Qt::CTRL | Qt::Key_X});
    copy = add("copy", tr("&Copy"), "copy", {Qt::CTRL | Qt::Key_C});
    paste = add("paste", tr("&Paste"), "paste", {Qt::CTRL | Qt::Key_V});
    submenu->addSeparator();
    turnLeft = add("turnLeft", tr("Rotate &Left"), "turn-left", {Qt::Key_Comma, Qt::Key_Less});
    turnRight = add("turnRight", tr("Rotate &Right"), "turn-right", {Qt::Key_Period, Qt::Key_Greater});
    flipAcross = add("flipAcross", tr("&Flip Left to Right"), "flip-across", {Qt::Key_X});
    flipDown = add("flipDown", tr("Flip Top to &Bottom"), "flip-down", {Qt::Key_Y});
    submenu->addSeparator();
    advance = add("advance", tr("Ad&vance Only This"), "advance", {Qt::Key_A});
    shrink = add("shrink", tr("&Shrink the Selection"), "shrink", {Qt::SHIFT | Qt::Key_S});
    clearOutside =
        add("clearOutside", tr("Clear &Outside"), "crop", {Qt::SHIFT | Qt::Key_C, Qt::SHIFT | Qt::Key_Delete});
    blend = add("blend", tr("Paste as Or, &Xor or Copy"), "blend-or", {Qt::Key_M});
    submenu->addSeparator();
    fill = add("fill", tr("Ran&dom Fill"), "dice", {Qt::SHIFT | Qt::Key_R});
    fillWith = add("fillWith", tr("Fill &With…"), {}, {Qt::SHIFT | Qt::Key_F});
    clear = add("clear", tr("Cl&ear"), "bin", {Qt::Key_C, Qt::Key_Delete});

    beginSection();
    zoomOut = add("zoomOut", tr("Zoom &Out"), "zoom-out", {Qt::Key_Minus});
    zoomIn = add("zoomIn", tr("Zoom &In"), "zoom-in", {Qt::Key_Plus, Qt::Key_Equal});
    fit = add("fit", tr("&Fit to Window"), "fit", {Qt::Key_F});
    follow = add("follow", tr("Fo&llow the Pattern"), "follow", {Qt::Key_L});
    neighbours = add("neighbours", tr("Neigh&bour Counts"), "neighbours", {Qt::Key_B});
    trail = add("trail", tr("T&rail"), {}, {Qt::Key_T});
    trail->setCheckable(true);

    beginSection();
    openClipboard = add("openClipboard", tr("Open from &Clipboard"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_O});
    savePattern = add("savePattern", tr("Save &Pattern As…"), {}, {Qt::CTRL | Qt::Key_E});
    keepStamp = add("keepStamp", tr("&Keep as a Stamp"), {}, {Qt::Key_K});
    about = add("about", tr("Abo&ut This Pattern"), "about", {Qt::Key_I});
    identify = add("identify", tr("Identif&y"), {}, {Qt::CTRL | Qt::Key_I});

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
