#pragma once

#include <QFrame>

#include <functional>

namespace modori::ui {

/// A card laid over a board, with news or a question. It is an ordinary child widget: nothing blocks while it is up.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QString label;
        std::function<void()> act;
    };

    struct Content {
        QString title;
        QString text;
        QList<Choice> choices;     ///< The first is the main one, which Enter takes.
        QWidget* detail = nullptr; ///< Shown below the text. The banner takes it.
    };

    Banner(const Content& content, QWidget* board);

    /// As near to `centre` as it can be while wholly inside its parent.
    void centreOn(QPointF centre);
    void takeMainChoice() const;

private:
    std::function<void()> mainChoice_;
};

} // namespace modori::ui
