#pragma once

#include <QComboBox>

namespace modori::ui {

/// Which patterns the library shows: the classics, the player's stamps, or a folder, which is remembered.
class LifeShelfChooser : public QComboBox {
    Q_OBJECT

public:
    LifeShelfChooser();

    /// Empty for the classics.
    [[nodiscard]] QString folder() const { return currentData().toString(); }
    [[nodiscard]] bool showsStamps() const { return currentIndex() == stampsRow; }
    void turnToStamps() { setCurrentIndex(shown_ = stampsRow); }

signals:
    void chosen();

private:
    static constexpr int stampsRow = 1;
    static constexpr int folderRow = 2;

    void take(int row);
    void askForFolder();
    void offer(const QString& folder);

    int shown_ = 0;
};

} // namespace modori::ui
