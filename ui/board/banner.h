#pragma once

#include <QFrame>

#include <functional>

namespace modori::ui {

/// A lacquer card with news or a question. It stands beside the board, so that it covers nothing, and is an ordinary
/// widget: nothing blocks while it is up.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QString label;
        std::function<void()> act;
        bool startsAnother = false; ///< Another game, that is.
    };

    struct Content {
        QString title;
        QString text;
        QList<Choice> choices;     ///< The first is the main one, which Enter takes.
        QWidget* detail = nullptr; ///< Shown above the text. The banner takes it.
    };

    Banner(const Content& content, QWidget* parent);

    void takeMainChoice() const;
    /// Put aside, it is only a button that brings it back.
    [[nodiscard]] bool isAside() const { return body_->isHidden(); }
    void setAside(bool aside);

    /// With all of its words in sight. Given less, they scroll.
    [[nodiscard]] int wholeHeightAt(int width) const;

signals:
    void asideChanged();

private:
    QWidget* createWords(const Content& content);

    QWidget* body_;
    QWidget* words_;
    QWidget* bringBack_;
    std::function<void()> mainChoice_;
};

} // namespace modori::ui
