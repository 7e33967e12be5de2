#include "ui/board/board_picture.h"

#include "ui/board/steering.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"

namespace modori::ui {

BoardPicture::BoardPicture(const GameModule& module, Spectator game)
    : game_(std::move(game)), board_(module.createBoard()) {
    board_->becomePicture();
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardPicture::display(Place place) {
    game_.look(place, job_, [this, place](std::any view) {
        outOfReach_ = !view.has_value();
        setAccessibleDescription(outOfReach_ ? tr("This moment takes long to compute. Go there to see it.")
                                             : QString());
        displayBeside(std::move(view), place.step, {});
        emit displayed();
    });
}

void BoardPicture::displayBeside(std::any view, Step step, const std::any& otherView) {
    view_ = std::move(view);
    if (view_.has_value()) {
        board_->presentStill(view_, step, otherView);
    }
    update();
}

Steering* BoardPicture::steering() const {
    return board_->findChild<Steering*>(QString(), Qt::FindDirectChildrenOnly);
}

void BoardPicture::showMarkup(const Markup& markup) {
    board_->showMarkup(markup);
    update();
}

QString BoardPicture::figures() const {
    return view_.has_value() ? inOneLine(board_->stats()) : QString();
}

void BoardPicture::paintEvent(QPaintEvent* /*event*/) {
    paintFramedPicture(*this, outOfReach_ ? nullptr : board_.get());
    if (outOfReach_) {
        QPainter painter(this);
        painter.setFont(textFont(type::caption));
        painter.setPen(theme().muted);
        painter.drawText(rect() - (QMargins() + spacing::medium), Qt::AlignCenter | Qt::TextWordWrap,
                         accessibleDescription());
    }
}

void paintFramedPicture(QWidget& canvas, Board* board) {
    // Painted whole and then used as a brush, because a clip path would leave the round corners jagged.
    QPixmap picture(canvas.size() * canvas.devicePixelRatioF());
    picture.setDevicePixelRatio(canvas.devicePixelRatioF());
    {
        QPainter painter(&picture);
        if (board != nullptr) {
            board->paintPicture(painter, canvas.rect());
        } else {
            paintPaper(painter, canvas.rect());
        }
    }
    QPainter painter(&canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().line);
    painter.setBrush(picture);
    painter.drawRoundedRect(QRectF(canvas.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

QString inOneLine(const QList<Stat>& stats) {
    QStringList figures;
    for (const Stat& stat : stats) {
        figures << stat.label + ": " + stat.value;
    }
    return figures.join(QStringLiteral("  ·  "));
}

} // namespace modori::ui
