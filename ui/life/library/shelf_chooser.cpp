#include "ui/life/library/shelf_chooser.h"

#include "ui/life/library/stamps.h"
#include "ui/look/widgets.h"
#include "ui/preferences/settings.h"

#include <QFileDialog>

namespace modori::ui {

LifeShelfChooser::LifeShelfChooser() {
    setAccessibleName(tr("Which patterns"));
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    addItem(tr("Classics"));
    addItem(tr("My stamps"), life_stamps::folder());
    addItem(tr("Choose a folder…"));
    if (const QString last = settings().value("life/folder").toString(); !last.isEmpty()) {
        offer(last);
    }
    connect(this, &QComboBox::activated, this, &LifeShelfChooser::take);
}

void LifeShelfChooser::take(int row) {
    if (row == count() - 1) {
        setCurrentIndex(shown_);
        askForFolder();
    } else {
        setCurrentIndex(shown_ = row);
        emit chosen();
    }
}

void LifeShelfChooser::askForFolder() {
    QFileDialog* dialog = makeFileDialog(this, tr("Browse a Folder of Patterns"));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& folder) {
        settings().setValue("life/folder", folder);
        offer(folder);
        take(folderRow);
    });
    dialog->open();
}

void LifeShelfChooser::offer(const QString& folder) {
    if (count() > folderRow + 1) {
        removeItem(folderRow);
    }
    insertItem(folderRow, QDir(folder).isRoot() ? folder : QDir(folder).dirName(), folder);
}

} // namespace modori::ui
