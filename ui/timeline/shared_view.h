#pragma once

#include "ui/board/board_picture.h"
#include "ui/board/steering.h"

namespace modori::ui {

/// Makes pictures look where the game's board does, and the board where they are steered. So the view is taken over
/// from it, and is still there when they have gone.
class SharedView : public QObject {
    Q_OBJECT

public:
    /// It belongs to `owner`, whose keys steer too.
    SharedView(Steering& board, const std::array<BoardPicture*, 2>& pictures, QWidget* owner);

    void fit();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void spread();

    Steering* board_;
    std::array<BoardPicture*, 2> pictures_;
};

} // namespace modori::ui
