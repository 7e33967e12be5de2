#include "ui/life/editing/pattern_files.h"

#include "core/life/formats/pattern_writer.h"
#include "core/life/formats/state_files.h"
#include "ui/files/game_file.h"
#include "ui/life/about/words.h"
#include "ui/life/library/stamps.h"
#include "ui/look/widgets.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace modori::ui {
namespace {

life::PatternFile fileOf(const life::View& view) {
    return {view.rule, view.cells, view.generation, view.name, view.comments, std::nullopt, view.family, view.planes};
}

/// Cells that are not all on a board are brought to its middle, and those that are still off it are dropped.
life::CellStates fittedTo(const life::Grid& grid, const life::CellStates& states) {
    const life::Pattern cells = states.occupied();
    if (grid == life::Grid() || cells.within(grid.area()).population() == cells.population()) {
        return states;
    }
    const life::Bounds& bounds = *cells.bounds();
    return states.moved(-bounds.left - (bounds.width / 2), -bounds.top - (bounds.height / 2)).within(grid.area());
}

} // namespace

LifePatternFiles::LifePatternFiles(QWidget* board, LifeWorkQueue& queue, const LifeWords& words)
    : board_(board), queue_(&queue), words_(&words), importer_(new Importer(board)) {}

void LifePatternFiles::openClipboard() {
    if (const QString text = QGuiApplication::clipboard()->text(); text.isEmpty()) {
        emit remarked(tr("There is no pattern on the clipboard."));
    } else {
        emit importer_->requested(text.toUtf8());
    }
}

void LifePatternFiles::askWhereToSave(const life::View& view) {
    const QString macrocell = tr("Macrocell, for huge patterns (*.mc)");
    QFileDialog* dialog =
        makeSaveDialog(board_, tr("Save the Pattern As"), {tr("Run-length encoded (*.rle)"), macrocell},
                       words_->nameForFile().isEmpty() ? tr("Pattern") : words_->nameForFile(), "rle");
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, macrocell](const QString& filter) {
        dialog->setDefaultSuffix(filter == macrocell ? "mc" : "rle");
    });
    connect(
        dialog, &QFileDialog::fileSelected, this, [this, file = fileOf(words_->appliedTo(view))](const QString& path) {
            queue_->add(
                [path, file] {
                    files::write(
                        path, files::encodedFor(path, [&] { return life::writerForName(path.toStdString())(file); }));
                    return QFileInfo(path).fileName();
                },
                [this](const QString& name) { emit remarked(tr("Saved as %1").arg(name)); });
        });
    dialog->open();
}

void LifePatternFiles::goOnUnder(const life::AnyRule& rule, const life::View& view) {
    queue_->add(
        [rule, present = fileOf(words_->appliedTo(view))] {
            life::PatternFile file = present;
            file.rule = rule.rule;
            file.family = rule.family;
            const life::CellStates kept = life::statesUnder(rule, present);
            return life::optionsFor(life::withStates(file, fittedTo(rule.rule.grid(), kept)));
        },
        [this](const Options& options) { emit newGameRequested(options); });
}

void LifePatternFiles::keepStamp(const life::View& view, const std::optional<life::Area>& selection) {
    queue_->add(
        [rule = life::ruleOf(view).unbounded(), cells = life::statesOf(view), selection] {
            return life_stamps::add(life::withStates(life::PatternFile{.rule = rule.rule, .family = rule.family},
                                                     selection ? cells.within(*selection) : cells));
        },
        [this](const QString& path) { emit stampKept(path); });
}

} // namespace modori::ui
