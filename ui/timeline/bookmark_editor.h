#pragma once

#include "ui/play/controller.h"

#include <QFrame>

class QLabel;
class QLineEdit;

namespace modori::ui {

/// A strip above the slider that bookmarks a step, with a note.
class BookmarkEditor : public QFrame {
    Q_OBJECT

public:
    explicit BookmarkEditor(Controller& controller);

    /// For the step at the cursor.
    void open();

signals:
    void done();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void finish(bool keep);

    Controller* controller_;
    QLabel* step_;
    QLineEdit* note_;
    Place place_;
};

} // namespace modori::ui
