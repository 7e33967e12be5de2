#include "ui/life/life_export.h"

#include "ui/look/widgets.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace modori::ui {
namespace {

struct LifeExport {
    Q_DECLARE_TR_FUNCTIONS(LifeExport)
};

} // namespace

QFileDialog* makeLifeSaveDialog(QWidget* parent, const std::string& patternName) {
    const QString macrocell = LifeExport::tr("Macrocell, for huge patterns (*.mc)");
    QFileDialog* dialog = makeSaveDialog(
        parent, LifeExport::tr("Save the Pattern As"), {LifeExport::tr("Run-length encoded (*.rle)"), macrocell},
        patternName.empty() ? LifeExport::tr("Pattern") : QString::fromStdString(patternName), "rle");
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, macrocell](const QString& filter) {
        dialog->setDefaultSuffix(filter == macrocell ? "mc" : "rle");
    });
    return dialog;
}

} // namespace modori::ui
