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

/// Asks for a generation.
class LifeGoToDialog : public LifeDialog {
    Q_OBJECT

public:
    explicit LifeGoToDialog(QWidget* board);

    void open();

signals:
    void chosen(const modori::life::BigInt& generation);

private:
    void submit();

    QLineEdit* figure_;
    QLabel* help_;
};

} // namespace modori::ui
