#include "ui/shell/remark.h"

#include "ui/board/board.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <QKeyEvent>

namespace modori::ui {

Remark::Remark(Board* board, const QWidget* side) : QLabel(board->parentWidget()), board_(board), side_(side) {
    setObjectName("remark");
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    timeout_.setSingleShot(true);
    connect(&timeout_, &QTimer::timeout, this, &QWidget::hide);
    board->installEventFilter(this);
}

void Remark::say(const QString& text) {
    setText(text);
    place();
    show();
    raise();
    constexpr int readingTimePerLetter = 45;
    timeout_.start(2500 + (readingTimePerLetter * static_cast<int>(text.size())));
}

bool Remark::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    } else if (isVisible() && event->type() == QEvent::KeyPress &&
               static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        hide();
        return board_->hasBanner(); // That takes another press.
    }
    return false;
}

void Remark::place() {
    ensurePolished();
    const int wanted = fontMetrics().horizontalAdvance(text()) + zoomed(2 * spacing::large);
    const int widest = board_->width() - zoomed(2 * spacing::medium);
    const bool beside = wanted > widest && side_->isVisible() && !board_->hasBanner();
    const QRect room = (beside ? side_ : board_)->geometry();
    const int width = beside ? room.width() - zoomed(spacing::small) : std::min(wanted, widest);
    const int height = heightForWidth(width);
    const int lowest = room.height() - height - zoomed(spacing::small);
    // Further lines go above the first, since what is below must stay in sight.
    const int top = beside || !board_->remarkTop() ? lowest : *board_->remarkTop() - (height - heightForWidth(wanted));
    setGeometry(room.left() + ((room.width() - width) / 2), std::max(0, top), width, height);
}

} // namespace modori::ui
