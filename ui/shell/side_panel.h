#pragma once

#include "ui/board/banner.h"

#include <QPointer>

class QTabWidget;

namespace modori::ui {

/// The column beside a board: a banner if there is one, and below it the tabs and the board's switches. When it is
/// folded away it still comes out for a banner.
class SidePanel : public QFrame {
    Q_OBJECT

public:
    SidePanel(QAction* toggle, const QList<QAction*>& switches, QWidget* parent);

    /// These take the widget. A page is named by its window title.
    void addPage(QWidget* page);
    void addAbovePages(QWidget* widget);
    void turnTo(QWidget* page);
    void unfold();
    /// With null, it makes the room free again.
    void showBanner(Banner* banner);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();

    QAction* toggle_;
    QTabWidget* tabs_;
    QWidget* pages_;
    QWidget* bannerSlot_;
    QPointer<Banner> banner_;
};

} // namespace modori::ui
