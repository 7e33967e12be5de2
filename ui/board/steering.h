#pragma once

#include <QObject>

namespace modori::ui {

/// The child of a board whose view can be panned and zoomed, through which its pictures share that view.
class Steering : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Takes over the view of another board of the same game.
    void lookAs(const Steering& other) {
        borrowsView_ = true;
        copyView(other);
    }
    /// Such a picture is never shrunk, since it has been told how large things are.
    [[nodiscard]] bool borrowsView() const { return borrowsView_; }

    /// Pans or zooms by an event of the widget that shows the picture. False for one that it has no use for.
    virtual bool steer(QEvent& event) = 0;
    /// Brings everything into sight, on the board that it is compared with too.
    virtual void fit() = 0;

signals:
    void moved();

private:
    virtual void copyView(const Steering& other) = 0;

    bool borrowsView_ = false;
};

} // namespace modori::ui
