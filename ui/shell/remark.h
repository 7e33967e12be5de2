#pragma once

#include <QLabel>
#include <QTimer>

namespace modori::ui {

class Board;

/// Why a move was refused, or a hint's reason, for a few seconds or until Escape. A board keeps room for one line, and
/// what is longer floats over the foot of the side panel, if that is out.
class Remark : public QLabel {
    Q_OBJECT

public:
    Remark(Board* board, const QWidget* side);

    void say(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    const Board* board_;
    const QWidget* side_;
    QTimer timeout_;
};

} // namespace modori::ui
