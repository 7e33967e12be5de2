#include "ui/life/life_export.h"

#include "ui/look/settings.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QRegularExpression>

namespace modori::ui {
namespace {

struct LifeExport {
    Q_DECLARE_TR_FUNCTIONS(LifeExport)
};

QString fileStemFor(const std::string& patternName) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}-]+)");
    const QString stem = QString::fromStdString(patternName.substr(0, 80)).replace(unsafe, " ").trimmed();
    return stem.isEmpty() ? LifeExport::tr("Pattern") : stem;
}

} // namespace

QFileDialog* makeLifeSaveDialog(QWidget* parent, const std::string& patternName) {
    const QString macrocell = LifeExport::tr("Macrocell, for huge patterns (*.mc)");
    auto* dialog = new QFileDialog(parent->window(), LifeExport::tr("Save the Pattern As"),
                                   settings().value("files/folder").toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({LifeExport::tr("Run-length encoded (*.rle)"), macrocell});
    dialog->setDefaultSuffix("rle");
    dialog->selectFile(fileStemFor(patternName) + ".rle");
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, macrocell](const QString& filter) {
        dialog->setDefaultSuffix(filter == macrocell ? "mc" : "rle");
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [](const QString& path) { settings().setValue("files/folder", QFileInfo(path).path()); });
    return dialog;
}

} // namespace modori::ui
