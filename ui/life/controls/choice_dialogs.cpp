#include "ui/life/controls/choice_dialogs.h"

#include "ui/life/editing/editor.h"
#include "ui/life/scene/figures.h"
#include "ui/look/widgets.h"

#include <QComboBox>
#include <QLineEdit>

namespace modori::ui {

LifeStrideDialog::LifeStrideDialog(QWidget* board)
    : LifeDialog(board, tr("Generations a step")), figure_(new QLineEdit(QStringLiteral("1"))) {
    figure_->setAccessibleName(tr("Generations a step"));
    figure_->setMaxLength(40);
    QPushButton* set = makeButton(tr("Set"), Emphasis::Primary);
    addFields(figure_, {set});
    const auto submit = [this] {
        const auto stride = parseFigure(figure_->text());
        if (stride && *stride >= 1 && *stride <= life::bigOf(longestLine)) {
            dismiss();
            emit chosen(static_cast<Step>(*life::narrowed(*stride)));
        } else {
            refuse(tr("A step is a whole number from 1 to 2^62."));
        }
    };
    connect(figure_, &QLineEdit::returnPressed, this, submit);
    connect(set, &QPushButton::clicked, this, submit);
}

void LifeStrideDialog::open() {
    appear(tr("Stepping and running go by so many at a time."));
}

LifeFillDialog::LifeFillDialog(QWidget* board)
    : LifeDialog(board, tr("Random fill")), density_(new QLineEdit(QString::number(LifeEditor::usualDensity))) {
    density_->setAccessibleName(tr("Density in percent"));
    density_->setMaxLength(3);
    density_->setFixedWidth(60);
    auto* symmetry = new QComboBox;
    symmetry->setAccessibleName(tr("Symmetry"));
    // In the order of life::Symmetry.
    symmetry->addItems({tr("No symmetry"), tr("Half turn (C2)"), tr("Quarter turn (C4)"), tr("One mirror (D2)"),
                        tr("Two mirrors (D4)"), tr("Four mirrors (D8)")});
    QPushButton* fill = makeButton(tr("Fill"), Emphasis::Primary);
    fill->setAutoDefault(true);
    addFields(density_, {makeLabel(tr("% alive")), symmetry, fill});
    const auto submit = [this, symmetry] {
        if (const auto percent = parseFigure(density_->text()); percent && *percent <= 100) {
            dismiss();
            emit chosen(static_cast<int>(percent->get_si()), static_cast<life::Symmetry>(symmetry->currentIndex()));
        } else {
            refuse(tr("The density is a whole number from 0 to 100."));
        }
    };
    connect(density_, &QLineEdit::returnPressed, this, submit);
    connect(fill, &QPushButton::clicked, this, submit);
}

void LifeFillDialog::open() {
    appear(tr("Later fills are made the same way."));
}

} // namespace modori::ui
