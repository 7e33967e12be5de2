#pragma once

#include "ui/hanafuda/panels/card_lessons.h"

#include <QFrame>

class QLabel;

namespace modori::ui {

/// The guided round's words, along the top of the table. Its height is fixed, so that the cards stay where they are.
class LessonStrip : public QFrame {
    Q_OBJECT

public:
    LessonStrip(std::string_view game, QWidget* table);

    /// True until that game's guided rounds have been played through or ended.
    [[nodiscard]] bool isWanted() const;
    void setWanted(bool wanted) const;
    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    void teach(Lesson lesson);
    /// Spans the table.
    void fitTo(int width);

signals:
    void wantedChanged();

private:
    void fitText();

    QString key_;
    Lesson lesson_;
    QLabel* text_;
};

} // namespace modori::ui
