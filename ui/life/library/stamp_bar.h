#pragma once

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace modori::ui {

/// Renames or deletes the stamp that is chosen, and asks for a new one.
class LifeStampBar : public QWidget {
    Q_OBJECT

public:
    LifeStampBar();

    /// The path is empty when none is chosen.
    void showStamp(const QString& path);
    /// For typing over it.
    void offerName();

signals:
    void stampRequested();
    /// The folder has, and this is the stamp to choose, if any.
    void changed(const QString& path);
    void failed(const QString& reason);
    /// The player has done with typing.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void attempt(const std::function<QString()>& change);

    QLineEdit* name_;
    QToolButton* delete_ = nullptr;
    QString path_;
};

} // namespace modori::ui
