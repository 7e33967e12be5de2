#pragma once

#include <QListView>

class QLabel;

namespace modori::ui {

/// Shows the rows of a LifeLibraryModel, and tells a click on one from a drag.
/// The drag is no QDrag: the list keeps the mouse and reports where it is, so that the board can draw its own preview.
class LifeLibraryList : public QListView {
    Q_OBJECT

public:
    LifeLibraryList();

signals:
    /// These concern the current row.
    void picked();
    void dragged(QPoint global);
    void dropped(QPoint global);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Gesture : std::uint8_t { None, Pressed, Dragging };

    void carryThumbnailTo(QPoint global);

    QLabel* carried_ = nullptr; ///< Follows a drag as far as the panel reaches. Beyond, the board takes over.
    Gesture gesture_ = Gesture::None;
    QPoint pressedAt_;
};

} // namespace modori::ui
