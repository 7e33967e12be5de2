#pragma once

#include <QLabel>
#include <QTimer>

namespace modori::ui {

class Board;

/// One line that floats over a board for a few seconds: why a move was refused, or a hint's reason.
class Remark : public QLabel {
    Q_OBJECT

public:
    explicit Remark(Board* board);

    void say(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    const Board* board_;
    QTimer timeout_;
};

} // namespace modori::ui
