#pragma once

#include <QLabel>
#include <QTimer>

namespace modori::ui {

/// One line that floats over the foot of a board for a few seconds: why a move was refused, or a hint's reason.
class Remark : public QLabel {
    Q_OBJECT

public:
    explicit Remark(QWidget* board);

    void say(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QTimer timeout_;
};

} // namespace modori::ui
