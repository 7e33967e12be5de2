#pragma once

#include "core/timeline/session.h"
#include "ui/look/card_page.h"

class QLabel;
class QPlainTextEdit;

namespace modori::ui {

/// The open game as something to pass on: its number, its code and its picture.
class SharePage : public CardPage {
    Q_OBJECT

public:
    SharePage(const Session& session, const QString& title, const QPixmap& board);

private:
    QWidget* createCodeField(const Session& session);
    QWidget* createPictureField(const QString& title, const QPixmap& board);

    QLabel* status_;
};

/// Takes a code that has been pasted.
class CodePage : public CardPage {
    Q_OBJECT

public:
    CodePage();

signals:
    void decoded(const modori::Session& session);

protected:
    void accept() override;

private:
    QPlainTextEdit* text_;
    QLabel* status_;
};

} // namespace modori::ui
