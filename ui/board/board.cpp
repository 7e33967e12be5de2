#include "ui/board/board.h"

#include "ui/board/capabilities.h"
#include "ui/board/steering.h"
#include "ui/input/keyboard_layout.h"
#include "ui/input/keys.h"
#include "ui/input/lost_release.h"
#include "ui/look/paint.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"
#include "ui/preferences/preference_actions.h"

#include <QKeyEvent>

namespace modori::ui {

Board::Board() {
    makeUpForLostReleases(this);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&keyboardLayout(), &KeyboardLayout::changed, this, qOverload<>(&QWidget::update)); // It may name keys.
}

void Board::present(const Frame& frame) {
    hideBanner(); // First, since the board may get its room back.
    ceremonies_.clear();
    const Frame previous = std::exchange(frame_, frame);
    awaitsFrame_ = false;
    question_.reset();
    markup_ = {};
    if (frame.cause == Frame::Cause::Seek) {
        petals_.finish();
    }
    frameArrived(previous);
    update();
}

void Board::presentStill(const std::any& view, Step step, const std::any& otherView) {
    present({.view = view, .otherView = otherView, .step = step});
    for (QAbstractAnimation* clock : findChildren<QAbstractAnimation*>()) {
        clock->setCurrentTime(clock->duration());
    }
}

void Board::showRewindSpeed(double speed) {
    rewindSpeed_ = speed;
    update();
}

void Board::paintRewindBadge(QPainter& painter) const {
    const QString text =
        (findChild<RunControl*>() != nullptr ? tr("%L1 generations a second") : tr("%L1 steps a second"))
            .arg(qRound64(rewindSpeed_));
    painter.setFont(textFont(type::heading, QFont::Bold));
    const QRect area = zoomInto(painter, rect());
    const QRectF badge = centred(QPointF(area.width() / 2.0, area.height() * 0.16),
                                 QSizeF(painter.fontMetrics().horizontalAdvance(text) + 74, 40));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(badge, 20, 20);
    painter.setBrush(theme().onAccent);
    for (const double tip : {16.0, 29.0}) {
        painter.drawPolygon(QPolygonF({{0, 0}, {13, -9}, {13, 9}}).translated(badge.left() + tip, badge.center().y()));
    }
    painter.setPen(theme().onAccent);
    painter.drawText(badge.adjusted(54, 0, 0, 0), Qt::AlignVCenter, text);
}

void Board::ask(const Question& question) {
    question_ = question;
    questionArrived();
    update();
}

void Board::awaitFrame() {
    awaitsFrame_ = true;
    question_.reset();
    hideBanner();
    update();
}

void Board::showMarkup(const Markup& markup) {
    markup_ = markup;
    markupArrived();
    update();
}

QAction* Board::addSwitch(const QString& text, const QString& key, bool initial, const QKeySequence& shortcut) {
    QAction* action = makePreferenceToggle(text, key, initial, this);
    action->setShortcut(shortcut);
    makeRebindable(action, key);
    connect(action, &QAction::toggled, this, qOverload<>(&QWidget::update));
    addAction(action);
    switches_.append(action);
    return action;
}

QPixmap Board::picture() {
    QPixmap picture(size() * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&picture);
    paintBackdrop(painter);
    if (hasFrame()) {
        painter.setRenderHint(QPainter::Antialiasing);
        paintScene(painter);
    }
    for (QWidget* part : findChildren<QWidget*>("scenery")) {
        if (!part->isHidden()) {
            part->render(&painter, part->pos(), {}, RenderFlags());
        }
    }
    painter.end();
    return picture;
}

void Board::paintPicture(QPainter& painter, const QRectF& area) {
    // Small pictures are laid out at a usual size and shrunk, so that boards need not cope with tiny ones.
    const auto* steering = findChild<Steering*>(QString(), Qt::FindDirectChildrenOnly);
    const double scale = steering != nullptr && steering->borrowsView() ? 1 : std::min(1.0, area.width() / 640);
    if (const QSize wanted = (area.size() / scale).toSize(); wanted != size()) {
        QResizeEvent resized(wanted, size());
        resize(wanted);
        resizeEvent(&resized); // A hidden widget is not sent one.
    }
    const PainterGuard guard(painter);
    painter.setClipRect(area, Qt::IntersectClip);
    paintPaper(painter, area);
    if (hasFrame()) {
        painter.translate(area.topLeft());
        painter.scale(scale, scale);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paintFixtures(painter);
        paintScene(painter);
    }
}

void Board::showBanner(const Banner::Content& content) {
    hideBanner();
    if (picture_) {
        delete content.detail;
        return;
    }
    banner_ = new Banner(content, this);
    emit bannerChanged(banner_);
    emit pointedOut(content.title + '\n' + content.text);
}

void Board::showEnding(Banner::Content content) {
    if (!endingEditor_ || endingEditor_(content)) {
        showBanner(content);
    } else {
        delete content.detail;
    }
}

void Board::hideBanner() {
    if (Banner* banner = std::exchange(banner_, nullptr)) {
        if (banner->isAncestorOf(window()->focusWidget())) {
            setFocus();
        }
        banner->hide();
        banner->deleteLater(); // One of its own buttons may have led here.
        emit bannerChanged(nullptr);
    }
}

void Board::holdCeremony(Ceremony ceremony) {
    if (!picture_ && frame_.events.has_value() && frame_.cause != Frame::Cause::Seek) {
        emit pointedOut(ceremony.caption);
        ceremonies_.add(std::move(ceremony), settleTime());
    }
}

void Board::celebrate() {
    if (motionStyle() == MotionStyle::Lively) {
        petals_.run(Milliseconds(3600));
    }
}

bool Board::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        tabbedTo_ = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    }
    // A simulation's first frame comes from a worker, and until then there is nothing to point at.
    if (!hasFrame() && (event->isInputEvent() || event->type() == QEvent::ToolTip)) {
        event->ignore();
        return false;
    }
    return QWidget::event(event);
}

void Board::paintBackdrop(QPainter& painter) {
    const auto area = hasFrame() ? fixtureArea() : std::nullopt;
    if (!area) {
        paintPaper(painter, rect());
        return;
    }
    if (const std::pair look(*area, theme().paper); std::exchange(backdropLook_, look) != look) {
        backdrop_.forget();
    }
    backdrop_.paint(painter, size(), [this](QPainter& layer) {
        paintPaper(layer, rect());
        paintFixtures(layer);
    });
}

void Board::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    // At a fractional scale the board shares pixels with its neighbours, and the backdrop may miss those.
    painter.setPen(QPen(theme().paper, 2));
    painter.drawRect(rect());
    painter.setPen(QPen());
    paintBackdrop(painter);
    if (!hasFrame()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    {
        const PainterGuard guard(painter);
        paintScene(painter);
    }
    ceremonies_.paint(painter, sceneArea());
    if (petals_.running()) {
        paintShower(painter, rect(), Season::Spring, petals_.progress());
    }
    if (frame_.inPast) {
        painter.fillRect(rect(), theme().past);
        // It yellows towards its edges, as an old photograph does.
        for (const int depth : {3, 6, 10, 15}) {
            for (const QRect edge : QRegion(rect()) - QRegion(rect() - (QMargins() + zoomed(depth)))) {
                painter.fillRect(edge, withAlpha(theme().past, 0.07));
            }
        }
    }
    if (tabbedTo_ && hasFocus()) {
        painter.setPen(QPen(theme().ink, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect() - (QMargins() + 4));
    }
    if (rewindSpeed_ > 0) {
        paintRewindBadge(painter);
    }
}

void Board::keyPressEvent(QKeyEvent* event) {
    if (hasBanner() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        banner_->isAside() ? banner_->setAside(false) : banner_->takeMainChoice();
        return;
    }
    if (hasBanner() && event->key() == Qt::Key_Escape) {
        banner_->setAside(!banner_->isAside());
        return;
    }
    // Qt looks for a shortcut in the layout of this moment, and misses one that was typed just before a switch.
    for (QAction* action : rebindableIn(*this)) {
        if (!action->associatedObjects().isEmpty() && action->isEnabled() &&
            action->shortcuts().contains(QKeySequence(event->keyCombination()))) {
            action->trigger();
            return;
        }
    }
    QWidget::keyPressEvent(event);
}

} // namespace modori::ui
