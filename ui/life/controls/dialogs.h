#pragma once

#include "core/life/game.h"
#include "ui/life/controls/tool_bars.h"

class QBoxLayout;
class QLabel;
class QLineEdit;

namespace modori::ui {

/// A card with a title that stays until it is closed. The game goes on behind it.
class LifeDialog : public LifeCard {
    Q_OBJECT

public:
    LifeDialog(QWidget* board, const QString& title);

    void dismiss();

protected:
    [[nodiscard]] QBoxLayout& column() const { return *column_; }
    void appear();
    void keyPressEvent(QKeyEvent* event) override;

private:
    QBoxLayout* column_;
};

/// Asks for a generation or a cell.
class LifeGoToDialog : public LifeDialog {
    Q_OBJECT

public:
    explicit LifeGoToDialog(QWidget* board);

    /// `now` gives the generation from which a figure with a sign counts.
    void open(std::function<life::BigInt()> now);

signals:
    void chosen(const modori::life::BigInt& generation);
    void cellChosen(modori::life::Cell cell);

private:
    void submit();

    QLineEdit* figure_;
    QLabel* help_;
    std::function<life::BigInt()> now_;
};

} // namespace modori::ui
