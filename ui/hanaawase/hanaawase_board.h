#pragma once

#include "core/hanaawase/game.h"
#include "ui/hanafuda/table_board.h"

namespace modori::ui {

/// Hana-awase on the table. It asks nothing that the table does not ask by itself.
class HanaAwaseBoard : public BoardOf<hanaawase::Game, TableBoard> {
    Q_OBJECT

public:
    HanaAwaseBoard();

protected:
    [[nodiscard]] TableScene sceneOf(const std::any& view) const override;
    [[nodiscard]] hanafuda::Movement movementOf(const std::any& events) const override;
    [[nodiscard]] QList<YakuProgressModel::Row> yakuRows(Standpoint standpoint) const override;
    [[nodiscard]] YakuGuide::Content guide() const override;
    [[nodiscard]] Lesson currentLesson() const override;
    [[nodiscard]] Report roundReport() override;
};

} // namespace modori::ui
