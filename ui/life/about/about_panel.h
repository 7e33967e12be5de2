#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace modori::ui {

class LifeIdentifier;
class LifeWords;

/// The page of the side panel that tells of the pattern: what it is found to be, and what has been written of it.
class LifeAboutPanel : public QWidget {
    Q_OBJECT

public:
    /// `words` is what the fields edit.
    explicit LifeAboutPanel(LifeWords& words);

    [[nodiscard]] LifeIdentifier& identifier() const { return *identifier_; }
    void showWords(const LifeWords& words);

signals:
    void renamed();
    /// The player has done with typing.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    LifeIdentifier* identifier_;
    QLineEdit* name_;
    QPlainTextEdit* comments_;
    QLabel* limit_;
};

} // namespace modori::ui
