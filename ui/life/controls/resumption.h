#pragma once

#include <QTimer>

class QAction;

namespace modori::ui {

class BoardMemory;
class LifeCamera;
class LifeSpeed;

/// Keeps the view and the speed with the game, so that it resumes as it was left.
class LifeResumption : public QObject {
public:
    /// All of these must outlive it.
    LifeResumption(QWidget* board, BoardMemory& memory, LifeCamera& camera, QAction* follow, LifeSpeed& speed);

    /// Once the first frame has been framed. What cannot be read is left as it is.
    void restore();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void noteChange();
    void keep();

    BoardMemory* memory_;
    LifeCamera* camera_;
    QAction* follow_;
    LifeSpeed* speed_;
    double usualPace_;
    bool steered_ = false; ///< Until the player has, the view is the one that opening the game would choose again.
    QTimer delay_;
};

} // namespace modori::ui
