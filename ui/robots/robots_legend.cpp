#include "ui/robots/robots_legend.h"

#include "ui/look/paint.h"
#include "ui/look/widgets.h"
#include "ui/robots/robots_sprites.h"

#include <QAction>
#include <QGridLayout>

namespace modori::ui {
namespace {

class SpriteSample : public QWidget {
public:
    explicit SpriteSample(RobotsSprite sprite) : sprite_(sprite) { setFixedSize(26, 26); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintSprite(painter, sprite_, rect());
    }

private:
    RobotsSprite sprite_;
};

/// The nine keys, each where its step leads.
class KeyRose : public QWidget {
public:
    KeyRose() {
        setFixedSize(3 * pitch, 3 * pitch);
        setAccessibleName(RobotsLegend::tr("Y, K and U step up; H and L sideways; B, J and N down; W waits."));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QString letters = QStringLiteral("YKUHWLBJN");
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(textFont(type::caption, QFont::DemiBold));
        for (int key = 0; key < letters.size(); ++key) {
            const QPoint place(key % 3, key / 3);
            const QRectF cap = QRectF(place * pitch, QSizeF(pitch, pitch)).adjusted(1.5, 1.5, -1.5, -1.5);
            painter.setPen(theme().faint);
            painter.setBrush(place == QPoint(1, 1) ? theme().wash : theme().surface);
            painter.drawRoundedRect(cap, 5, 5);
            painter.setPen(theme().ink);
            painter.drawText(cap, Qt::AlignCenter, letters.mid(key, 1));
        }
    }

private:
    static constexpr int pitch = 26;
};

QLayout* createPieceList() {
    auto* grid = new QGridLayout;
    grid->setSpacing(spacing::small);
    const std::array pieces{std::pair(RobotsSprite::Player, RobotsLegend::tr("You")),
                            std::pair(RobotsSprite::Robot, RobotsLegend::tr("Robot")),
                            std::pair(RobotsSprite::Scrap, RobotsLegend::tr("Scrap"))};
    for (int row = 0; const auto& [sprite, name] : pieces) {
        grid->addWidget(new SpriteSample(sprite), row, 0);
        grid->addWidget(makeLabel(name), row++, 1);
    }
    return grid;
}

QLayout* createKeyGuide() {
    auto* column = new QVBoxLayout;
    column->setSpacing(spacing::tight);
    column->addWidget(new KeyRose, 0, Qt::AlignHCenter);
    QLabel* others = makeMutedLabel(RobotsLegend::tr("or arrows, numpad\nQ leaves"), type::caption);
    others->setAlignment(Qt::AlignCenter);
    column->addWidget(others);
    return column;
}

QLayout* createButtons(const QList<QAction*>& actions) {
    auto* grid = new QGridLayout;
    grid->setSpacing(spacing::tight + 2);
    for (int row = 0; QAction * action : actions) {
        QPushButton* button = makeButton(action->text().section('\t', 0, 0));
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        grid->addWidget(button, row, 0);
        grid->addWidget(makeMutedLabel(action->text().section('\t', 1), type::caption), row++, 1);
    }
    return grid;
}

} // namespace

RobotsLegend::RobotsLegend(const QList<QAction*>& actions, QWidget* board) : QWidget(board) {
    setAttribute(Qt::WA_NoMousePropagation);
    setAccessibleName(tr("Legend"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, spacing::tight, 0, spacing::tight);
    row->setSpacing(spacing::medium);
    row->addLayout(createPieceList());
    row->addLayout(createKeyGuide());
    row->addLayout(createButtons(actions));
}

} // namespace modori::ui
