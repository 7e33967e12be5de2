#pragma once

#include "ui/hanafuda/table/scene.h"

#include <QLabel>
#include <QTimer>

namespace modori::ui {

/// Something that a seat says.
struct Saying {
    Seat seat = Seat::First;
    QString line;
};

/// What is said at the start and end of a match and at the end of a round, which may be nothing.
Saying usualSayingAt(const TableScene& scene, bool isStart);

/// A speech bubble, which goes after a few seconds.
class TalkBubble : public QLabel {
public:
    explicit TalkBubble(QWidget* table);

    /// With an empty line it goes at once.
    void say(const QString& line);
    /// Beside the speaker's portrait, with its foot no lower than `foot`, unless that would take it above `top`.
    void place(const QRectF& portrait, int top, double foot, double textSize);

private:
    QTimer hush_;
};

} // namespace modori::ui
