#include "ui/shell/side_panel.h"

#include "ui/input/keys.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QTabBar>
#include <QTabWidget>

namespace modori::ui {

namespace {

QWidget* createSwitchList(const QList<QAction*>& switches) {
    auto* list = new QFrame;
    list->setObjectName("panelFooter");
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins(spacing::medium, spacing::small, spacing::small, spacing::small);
    for (QAction* action : switches) {
        auto* box = new QCheckBox(action->iconText());
        box->setFocusPolicy(Qt::TabFocus);
        const auto follow = [box, action] {
            box->setChecked(action->isChecked());
            box->setEnabled(action->isEnabled());
            box->setToolTip(keyTextOf(action));
        };
        follow();
        QObject::connect(action, &QAction::changed, box, follow);
        QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
        column->addWidget(box, 0, Qt::AlignLeft);
    }
    return list;
}

} // namespace

SidePanel::SidePanel(QAction* toggle, const QList<QAction*>& switches, QWidget* parent)
    : QFrame(parent), toggle_(toggle), tabs_(new QTabWidget), pages_(new QWidget), bannerSlot_(new QWidget) {
    setObjectName("sidePanel");
    tabs_->setUsesScrollButtons(false);
    tabs_->tabBar()->setFocusPolicy(Qt::TabFocus);
    tabs_->tabBar()->setDrawBase(false);
    auto* pages = new QVBoxLayout(pages_);
    pages->setContentsMargins({});
    pages->setSpacing(0);
    pages->addWidget(tabs_);
    if (!switches.isEmpty()) {
        pages->addWidget(createSwitchList(switches));
    }
    (new QVBoxLayout(bannerSlot_))->setContentsMargins(QMargins() + spacing::tight);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins(1, 0, 0, 0); // Or a list would cover the border.
    column->setSpacing(0);
    column->addWidget(bannerSlot_);
    column->addWidget(pages_, 1);
    column->addStretch();
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    parent->installEventFilter(this);
    connect(toggle, &QAction::toggled, this, &SidePanel::arrange);
    arrange();
}

void SidePanel::addPage(QWidget* page) {
    tabs_->addTab(page, page->windowTitle());
}

void SidePanel::addAbovePages(QWidget* widget) {
    qobject_cast<QBoxLayout*>(pages_->layout())->insertWidget(0, widget);
}

void SidePanel::turnTo(QWidget* page) {
    tabs_->setCurrentWidget(page);
}

void SidePanel::unfold() {
    if (!toggle_->isChecked()) {
        toggle_->trigger();
    }
    if (banner_ != nullptr && pages_->isHidden()) {
        banner_->setAside(true);
    }
}

void SidePanel::showBanner(Banner* banner) {
    banner_ = banner;
    if (banner != nullptr) {
        bannerSlot_->layout()->addWidget(banner);
        banner->show();
        connect(banner, &Banner::asideChanged, this, &SidePanel::arrange);
    }
    arrange();
    parentWidget()->layout()->activate(); // At once, or the board would change its size in mid-motion.
}

void SidePanel::arrange() {
    ensurePolished();
    const QSize room = parentWidget()->size();
    const bool hasBanner = banner_ != nullptr;
    setFixedWidth(zoomed(room.width() >= zoomed(1060) ? 264 : 232));
    const QMargins edge = bannerSlot_->layout()->contentsMargins() + layout()->contentsMargins() + contentsMargins();
    const int wanted =
        hasBanner ? banner_->wholeHeightAt(width() - edge.left() - edge.right()) + edge.top() + edge.bottom() : 0;
    const int left = room.height() - wanted;
    bannerSlot_->setFixedHeight(std::min(wanted, room.height()));
    bannerSlot_->setVisible(hasBanner);
    pages_->setVisible(toggle_->isChecked() && (!hasBanner || banner_->isAside() ||
                                                left >= std::max(zoomed(150), pages_->minimumSizeHint().height())));
    setVisible(toggle_->isChecked() || (hasBanner && !banner_->isAside()));
}

bool SidePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        arrange();
    }
    return false;
}

} // namespace modori::ui
