#include "ui/robots/robots_legend.h"

#include "ui/look/widgets.h"
#include "ui/robots/robots_sprites.h"

#include <QBoxLayout>

namespace modori::ui {
namespace {

class SpriteSample : public QWidget {
public:
    explicit SpriteSample(RobotsSprite sprite) : sprite_(sprite) { setFixedSize(24, 24); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (looksRetro()) {
            painter.fillRect(rect(), terminalBlack);
        }
        paintSprite(painter, sprite_, rect());
    }

private:
    RobotsSprite sprite_;
};

} // namespace

RobotsLegend::RobotsLegend(QWidget* board) : QWidget(board) {
    setAccessibleName(tr("Legend"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(spacing::medium);
    row->addStretch();
    for (const auto& [sprite, name] :
         {std::pair(RobotsSprite::Player, tr("You")), std::pair(RobotsSprite::Robot, tr("Robot")),
          std::pair(RobotsSprite::FastRobot, tr("Fast")), std::pair(RobotsSprite::Scrap, tr("Scrap"))}) {
        auto* entry = new QWidget;
        auto* pair = new QHBoxLayout(entry);
        pair->setContentsMargins({});
        pair->setSpacing(spacing::tight);
        pair->addWidget(new SpriteSample(sprite));
        pair->addWidget(makeLabel(name, type::caption));
        row->addWidget(entry);
        if (sprite == RobotsSprite::FastRobot) {
            fastRobot_ = entry;
        }
    }
    row->addWidget(makeMutedLabel(tr("Arrow keys step too. Shift runs."), type::caption));
    row->addStretch();
}

} // namespace modori::ui
