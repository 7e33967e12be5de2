#pragma once

#include "ui/coach/reviewer.h"
#include "ui/play/controller.h"

#include <QAbstractListModel>

namespace modori::ui {

/// The active line, a row for each move or run. Labels are made when they are asked for, so a long line costs nothing.
class MoveListModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role : std::uint16_t {
        StepRole = Qt::UserRole, ///< The step that the row leads to.
        NumberRole,              ///< As the player knows it: see `Controller::numberOf`.
        ForkRole,                ///< Whether another move was tried in its place.
        BookmarkRole,
        SeatRole, ///< Who made it, from 1; 0 in a game for one.
    };

    MoveListModel(Controller& controller, const Reviewer& reviewer, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

    [[nodiscard]] QModelIndex cursorIndex() const;

private:
    void follow();

    const Controller* controller_;
    const Session* session_;
    const Reviewer* reviewer_;
    int rows_;
    NodeId lastNode_;
};

} // namespace modori::ui
