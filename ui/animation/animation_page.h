#pragma once

#include "ui/animation/recorder.h"
#include "ui/look/card_page.h"

class QComboBox;
class QLineEdit;
class QProgressBar;

namespace modori::ui {

/// Saves a stretch of the active line as an animated GIF.
class AnimationPage : public CardPage {
    Q_OBJECT

public:
    static constexpr Step mostFrames = 300;

    /// The board must outlive any recording.
    /// `firstTime` is the generation at which a simulation begins.
    AnimationPage(const GameModule& module, Session game, const Board& board, Step firstTime);

protected:
    void accept() override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Moves, or in a simulation the time that it has run.
    struct Stretch {
        Step first = 0;
        Step last = 0;

        [[nodiscard]] Step stride() const { return 1 + ((last - first) / mostFrames); }
        [[nodiscard]] Step frames() const { return 1 + ((last - first) / stride()); }
    };

    [[nodiscard]] bool runs() const { return game_.rules().simulation() != nullptr; }
    [[nodiscard]] QWidget* createForm();
    /// Nothing if what has been typed is no stretch of the line.
    [[nodiscard]] std::optional<Stretch> stretch() const;
    void describe();
    void record(const Stretch& stretch, const QString& path);
    void endRecording(const QString& outcome);

    const GameModule* module_;
    Session game_;
    const Board* board_;
    Stretch whole_;
    Step firstTime_;
    QLineEdit* from_;
    QLineEdit* to_;
    QComboBox* speed_;
    QComboBox* width_;
    QWidget* form_ = nullptr;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* save_;
    QPointer<AnimationRecorder> recorder_;
};

} // namespace modori::ui
