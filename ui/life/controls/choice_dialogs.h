#pragma once

#include "core/life/splice.h"
#include "ui/life/controls/dialogs.h"

namespace modori::ui {

/// Asks how many generations make one step.
class LifeStrideDialog : public LifeDialog {
    Q_OBJECT

public:
    explicit LifeStrideDialog(QWidget* board);

    void open();

signals:
    void chosen(modori::Step stride);

private:
    QLineEdit* figure_;
};

/// Asks for the density and the symmetry of a random fill.
class LifeFillDialog : public LifeDialog {
    Q_OBJECT

public:
    explicit LifeFillDialog(QWidget* board);

    void open();

signals:
    void chosen(int percent, modori::life::Symmetry symmetry);

private:
    QLineEdit* density_;
};

} // namespace modori::ui
