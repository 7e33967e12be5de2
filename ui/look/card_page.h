#pragma once

#include "ui/look/widgets.h"

class QBoxLayout;

namespace modori::ui {

/// A page that is one titled card on the paper, in place of a dialog. Enter accepts it, and Escape leaves.
class CardPage : public QWidget {
    Q_OBJECT

signals:
    void cancelled();

protected:
    /// The card grows with the window, up to `largest`.
    CardPage(const QString& title, QSize largest);

    [[nodiscard]] QBoxLayout& content() const { return *content_; }
    /// Cancel and the main button, or with no label for that only Close.
    QBoxLayout* createButtons(const QString& acceptLabel = {});
    /// Adds one to the left part of that row.
    QPushButton* addButton(QBoxLayout& row, const QString& text, Emphasis emphasis, const std::function<void()>& act);
    /// A label, a line of help if there is any, and the widget that they are about.
    static void addField(QBoxLayout& form, const QString& label, const QString& help, QWidget* editor);

    virtual void accept() {}

    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QSize largest_;
    QBoxLayout* content_;
};

} // namespace modori::ui
