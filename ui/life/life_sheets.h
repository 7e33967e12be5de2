#pragma once

#include "core/life/game.h"
#include "ui/life/life_tools.h"

class QBoxLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace modori::ui {

/// A card with a title that stays until it is closed. The game goes on behind it.
class LifeSheet : public LifeCard {
    Q_OBJECT

public:
    LifeSheet(QWidget* board, const QString& title);

    void dismiss();

protected:
    [[nodiscard]] QBoxLayout& column() const { return *column_; }
    void appear();
    void keyPressEvent(QKeyEvent* event) override;

private:
    QBoxLayout* column_;
};

/// Asks for a generation.
class LifeGoToSheet : public LifeSheet {
    Q_OBJECT

public:
    explicit LifeGoToSheet(QWidget* board);

    void open();

signals:
    void chosen(const modori::life::BigInt& generation);

private:
    void submit();

    QLineEdit* figure_;
    QLabel* help_;
};

/// The name and the comments that came with a pattern, exactly as they were written.
class LifeAboutSheet : public LifeSheet {
    Q_OBJECT

public:
    explicit LifeAboutSheet(QWidget* board);

    void open(const life::View& view);

private:
    QPlainTextEdit* text_;
};

} // namespace modori::ui
