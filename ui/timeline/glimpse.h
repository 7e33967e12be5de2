#pragma once

#include "ui/board/board_picture.h"
#include "ui/timeline/story.h"

#include <QFrame>

class QLabel;

namespace modori::ui {

/// The thumbnail that floats over the timeline, of the place under the pointer.
class Glimpse : public QFrame {
    Q_OBJECT

public:
    Glimpse(const GameModule& module, const Spectator& game, const Story& story, QWidget* page);

    /// `foot` is in the page's coordinates.
    void showAbove(QPoint foot, Place place, const QString& caption);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    Spectator game_;
    const Story* story_;
    BoardPicture* picture_;
    QLabel* step_;
    QLabel* marks_;
    std::optional<Place> place_;
};

} // namespace modori::ui
