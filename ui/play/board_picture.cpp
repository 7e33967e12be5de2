#include "ui/play/board_picture.h"

#include "ui/look/paint.h"
#include "ui/look/theme.h"

namespace modori::ui {

BoardPicture::BoardPicture(const GameModule& module, const Session& session)
    : session_(&session), board_(module.createBoard()) {
    board_->becomePicture();
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardPicture::display(Place place) {
    if (!session_->rules().isSimulation()) {
        take({place, session_->momentAt(place)});
        return;
    }
    const auto work = [replay = session_->replayTo(place)](const std::stop_token& stop) {
        try {
            return replay.run(stop);
        } catch (const std::exception&) { // Going there will say why it cannot be computed.
            return std::vector<Checkpoint>();
        }
    };
    job_.start(work, [this](const std::vector<Checkpoint>& passed) {
        if (!passed.empty()) {
            session_->absorb(passed);
            take(passed.back());
        }
    });
}

void BoardPicture::take(const Checkpoint& reached) {
    view_ = reached.moment.position->view(session_->protagonist());
    step_ = reached.place.step;
    compareWith({});
    emit displayed();
}

void BoardPicture::compareWith(const std::any& otherView) {
    board_->presentStill(view_, step_, otherView);
    update();
}

QString BoardPicture::figures() const {
    return board_->hasFrame() ? inOneLine(board_->stats()) : QString();
}

void BoardPicture::paintEvent(QPaintEvent* /*event*/) {
    paintFramedPicture(*this, board_.get());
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
        figures << stat.label + ' ' + stat.value;
    }
    return figures.join(QStringLiteral("  ·  "));
}

} // namespace modori::ui
