#pragma once

#include "ui/board/board_part.h"
#include "ui/hanafuda/table/choreography.h"
#include "ui/hanafuda/table/curtain.h"
#include "ui/hanafuda/table/scene.h"
#include "ui/hanafuda/table/table_painter.h"
#include "ui/look/cached_layer.h"

#include <QCoreApplication>

#include <memory>

namespace modori::ui {

/// A scene as it lies on the mat: where each card rests, how it gets there, and the picture of both.
class CardTable {
    Q_DECLARE_TR_FUNCTIONS(CardTable)

public:
    using Poses = std::map<hanafuda::Card, Pose>;

    explicit CardTable(QWidget* canvas);

    /// These three lay the cards out afresh, and let go of the one in the player's hand. A motion must follow.
    void setScene(TableScene scene);
    void setArea(const QRectF& area);
    void raiseCurtain();

    void perform(Choreography dance);
    void keepStill() { perform(Choreography(rest_)); }
    void deal();
    void glideFrom(const Poses& shown);
    /// The first card starts from where it is `shown`, which may be where the player let go of it.
    void playTurn(const TableScene& before, const hanafuda::Movement& movement, const Poses& shown);
    void undoTurn(const hanafuda::TableView& after, const hanafuda::Movement& movement, Milliseconds time);

    /// Draws a card there, above all the others, or with nothing lets it go.
    void hold(const std::optional<Sprite>& card);

    [[nodiscard]] const TableScene& scene() const { return scene_; }
    /// While a turn is being played, the one from before it.
    [[nodiscard]] const TableScene& shownScene() const {
        return clock_.running() && beforeTurn_ ? *beforeTurn_ : scene_;
    }
    [[nodiscard]] const hanafuda::TableView& view() const { return scene_.table; }
    [[nodiscard]] const TableLayout& layout() const { return *layout_; }
    [[nodiscard]] const Curtain& curtain() const { return curtain_; }
    [[nodiscard]] const Arrangement& rest() const { return rest_; }
    [[nodiscard]] Tween& clock() { return clock_; }
    [[nodiscard]] const Tween& clock() const { return clock_; }

    /// Every card as it is drawn at this instant, lowest first.
    [[nodiscard]] std::vector<Sprite> sprites() const;
    /// Those of them that are face up.
    [[nodiscard]] Poses shownFaces() const;
    [[nodiscard]] std::optional<hanafuda::Card> cardAt(QPointF point) const;
    /// Made from the cards that are face up, so the curtain holds for a screen reader too.
    [[nodiscard]] QList<BoardPart> parts() const;

    /// `paintMarks` paints between the table and the card in the player's hand.
    void paint(QPainter& painter, const std::function<void(const TablePainter&)>& paintMarks);
    /// Without paper, badges or words.
    void paintPicture(QPainter& painter) const;
    /// For a change of theme or deck.
    void forgetLook();

private:
    [[nodiscard]] Arrangement arranged(const hanafuda::TableView& table) const {
        return arrange(table, *layout_, curtain_.standpoint());
    }
    [[nodiscard]] TablePainter painterOn(QPainter& painter) const;
    void paintMatAndCards(QPainter& painter);
    void paintPortraits(QPainter& painter) const;

    QWidget* canvas_;
    QRectF area_;
    bool openHands_ = false;
    TableScene scene_;
    /// Its words stand while a turn is played, or a count would give away what the stock is about to turn up.
    std::optional<TableScene> beforeTurn_;
    std::unique_ptr<TableLayout> layout_;
    Curtain curtain_;
    Arrangement rest_;
    Choreography dance_;
    Tween clock_;
    std::optional<Sprite> held_;
    CachedLayer mat_;
    CachedLayer restingCards_; ///< Every card but the held one, so that a drag paints only that.
};

} // namespace modori::ui
