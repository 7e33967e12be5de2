#include "ui/board/capabilities.h"

#include "ui/board/board.h"

namespace modori::ui {

bool isConcealed(const Board& board) {
    const auto* concealing = dynamic_cast<const Concealing*>(&board);
    return concealing != nullptr && concealing->isConcealed();
}

void RunControl::setStride(Step stride) {
    stride_ = stride;
    emit strideChanged(stride);
}

void RunControl::showPlaying(bool playing) {
    playing_ = playing;
    emit playingChanged(playing);
}

} // namespace modori::ui
