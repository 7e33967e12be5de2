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
    /// The first takes the focus. The help goes under them.
    void addFields(QLineEdit* first, std::initializer_list<QWidget*> others);
    void appear(const QString& help);
    void showHelp(const QString& help);
    /// In place of the help, with the first field ready to be typed over.
    void refuse(const QString& reason);
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* column_;
    QLineEdit* first_ = nullptr;
    QLabel* help_;
    QLabel* trouble_;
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
    static QString examples();
    /// How what is typed will be read.
    [[nodiscard]] QString reading() const;
    void submit();

    QLineEdit* figure_;
    std::function<life::BigInt()> now_;
};

} // namespace modori::ui
