#pragma once

#include "core/timeline/text.h"
#include "ui/board/banner.h"
#include "ui/board/board_part.h"
#include "ui/board/ceremony.h"
#include "ui/board/frame.h"
#include "ui/look/cached_layer.h"
#include "ui/look/motion.h"

#include <QPointer>
#include <QWidget>

namespace modori::ui {

/// A figure for the header, such as the score.
struct Stat {
    QString label;
    QString value;
};

/// Draws a view and turns input into moves. It holds no game state: only the frame it was last given,
/// and what is being dragged or animated. Its QWidget::actions() fill the Board menu. Games derive from BoardOf below.
/// What only some boards can do is in capabilities.h.
class Board : public QWidget {
    Q_OBJECT

public:
    Board();

    /// A new frame ends the question, the markup and the banner of the one before.
    void present(const Frame& frame);
    /// For a picture: a view with nothing moving, and perhaps another to be told from.
    void presentStill(const std::any& view, Step step, const std::any& otherView = {});
    void ask(const Question& question);
    /// The question has been answered, but its frame must first come over the network.
    void awaitFrame();
    void showMarkup(const Markup& markup);
    /// The last move that it made will bring no frame.
    virtual void moveRefused() {}
    /// Lets petals fall over the board until they land or the cursor moves back.
    void celebrate();

    /// Is given the card that ends a game before it is shown, and says whether it is to be.
    using EndingEditor = std::function<bool(Banner::Content& ending)>;
    void setEndingEditor(EndingEditor editor) { endingEditor_ = std::move(editor); }

    [[nodiscard]] const Markup& markup() const { return markup_; }
    [[nodiscard]] bool hasFrame() const { return frame_.view.has_value(); }
    [[nodiscard]] bool hasBanner() const { return banner_ != nullptr; }
    [[nodiscard]] CeremonyStage& ceremonies() { return ceremonies_; }
    /// Until the animation and any ceremony are over.
    [[nodiscard]] Milliseconds timeToRest() const { return std::max(settleTime(), ceremonies_.timeLeft()); }
    [[nodiscard]] virtual QList<Stat> stats() const = 0;

    /// For assistive technology: what is on the board, what the last move has led to, and what is being asked.
    [[nodiscard]] virtual QList<BoardPart> parts() const = 0;
    [[nodiscard]] virtual QString outcomeInWords() const { return {}; }
    [[nodiscard]] virtual QString promptInWords() const { return {}; }
    [[nodiscard]] virtual QString foresightInWords() const { return {}; }

    /// How long the running animation still needs.
    [[nodiscard]] virtual Milliseconds settleTime() const { return {}; }

    /// Pages for the side panel, each named by its window title. The caller takes them.
    [[nodiscard]] virtual QList<QWidget*> createPanels() { return {}; }

    /// Those of its checkable actions that deserve a place at the foot of the side panel.
    [[nodiscard]] const QList<QAction*>& switches() const { return switches_; }

    /// Whether the board explains the game by itself, so that the usual introduction is not needed.
    [[nodiscard]] virtual bool introducesItself() const { return false; }

    /// Where the top of a remark should be, for a board whose foot must stay in sight.
    [[nodiscard]] virtual std::optional<int> remarkTop() const { return std::nullopt; }

    /// In steps a second, while the player holds the rewind key; otherwise 0.
    void showRewindSpeed(double speed);

    /// The scene as it is now, without the buttons and banners that lie on it. A child named "scenery" is part of it.
    [[nodiscard]] QPixmap picture();

    /// Makes this a picture for the home screen: it is never shown, and leaves out banners and small print.
    void becomePicture() { picture_ = true; }
    /// Paints the board, scaled to the width of `area`.
    void paintPicture(QPainter& painter, const QRectF& area);

signals:
    void moveMade(const QString& move);
    /// For the page to put beside the board. Null when it is taken away.
    void bannerChanged(modori::ui::Banner* banner);
    /// Other than with a frame.
    void statsChanged();
    void seekRequested(modori::Step step);
    /// One of the module's, which a person has just made. A game gives each occasion of it another number.
    void keepsakeMade(const QString& id, int occasion);
    /// One line for the player, shown for a few seconds.
    void remarked(const QString& text);
    /// Something that is plain to see, in words for those who cannot.
    void pointedOut(const QString& words);
    void undoRequested();
    /// To the latest turn of the first of these kinds that there is.
    void rewindRequested(const QList<modori::ui::SoughtTurn>& kinds);
    void homeRequested();
    /// One of its own, to be brought into sight.
    void panelRequested(QWidget* panel);
    /// Another game with the same options.
    void restartRequested();
    void newGameRequested(const modori::Options& options);

protected:
    /// Called after `frame()` has changed. Drop any drag here, and start the animation of its events.
    virtual void frameArrived(const Frame& previous) = 0;
    virtual void markupArrived() {}
    virtual void questionArrived() {}
    /// What lies under the scene in the window: by default, the paper and the fixtures, which are painted once.
    virtual void paintBackdrop(QPainter& painter);
    /// The part of the scene that stays the same for as long as the rectangle that `fixtureArea` gives does.
    virtual void paintFixtures(QPainter& /*painter*/) {}
    [[nodiscard]] virtual std::optional<QRectF> fixtureArea() const { return std::nullopt; }
    /// Called only when there is a frame, with the paper painted and antialiasing on.
    virtual void paintScene(QPainter& painter) = 0;
    /// The part of the board that none of its own bars lies on.
    [[nodiscard]] virtual QRect sceneArea() const { return rect(); }

    [[nodiscard]] const Frame& frame() const { return frame_; }
    /// Nothing while the game is over, or another player is to move.
    [[nodiscard]] const std::optional<Question>& question() const { return question_; }
    /// Null unless there are some.
    template <class Marks>
    [[nodiscard]] const Marks* marks() const {
        return std::any_cast<Marks>(&markup_.marks);
    }
    /// The player is to find a better move than the marked one, so the board must offer no advice of its own.
    [[nodiscard]] bool isQuizzing() const { return markup_.best.empty() && !markup_.played.empty(); }
    [[nodiscard]] bool awaitsFrame() const { return awaitsFrame_; }
    [[nodiscard]] bool isPicture() const { return picture_; }

    /// A preference that is offered in the Board menu and the side panel. The board is repainted when it changes.
    QAction* addSwitch(const QString& text, const QString& key, bool initial, const QKeySequence& shortcut = {});

    /// Once the pieces are at rest. It does nothing unless this frame's move has just been made or replayed.
    void holdCeremony(Ceremony ceremony);
    void showBanner(const Banner::Content& content);
    void showEnding(Banner::Content content);
    void hideBanner();

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    /// Enter takes the banner's main choice, and Escape puts it aside or brings it back.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintRewindBadge(QPainter& painter) const;

    Frame frame_;
    std::optional<Question> question_;
    Markup markup_;
    QList<QAction*> switches_;
    QPointer<Banner> banner_;
    EndingEditor endingEditor_;
    Tween petals_{this};
    CeremonyStage ceremonies_{this};
    CachedLayer backdrop_;
    std::pair<QRectF, QColor> backdropLook_;
    double rewindSpeed_ = 0;
    bool picture_ = false;
    bool awaitsFrame_ = false;
    bool tabbedTo_ = false; ///< Only then is its focus shown: it has the focus nearly all the time.
};

/// A Board, or a kit's kind of Board, with the types of its game restored.
template <Game G, class Base = Board>
class BoardOf : public Base {
protected:
    using Base::Base;
    using Base::frame;
    using Base::question;

    [[nodiscard]] const G::View& view() const { return std::any_cast<const typename G::View&>(frame().view); }

    /// Null for the frame before the first.
    static const G::View* viewIn(const Frame& frame) { return std::any_cast<typename G::View>(&frame.view); }

    /// Null unless the frame is exactly one move on from the one before.
    [[nodiscard]] const G::Events* events() const { return std::any_cast<typename G::Events>(&frame().events); }

    /// Null unless the frame is going back over that move.
    [[nodiscard]] const G::Events* undoneEvents() const {
        return frame().undoing ? std::any_cast<typename G::Events>(&frame().undoing->events) : nullptr;
    }

    /// The moves whose chance the player has seen already, with what each would do.
    [[nodiscard]] std::vector<std::pair<typename G::Move, typename G::Events>> foreseen() const {
        std::vector<std::pair<typename G::Move, typename G::Events>> moves;
        for (const auto& [move, events] : frame().foreseen) {
            moves.emplace_back(G::parse(text::lowered(move)).value(), std::any_cast<typename G::Events>(events));
        }
        return moves;
    }

    [[nodiscard]] std::optional<typename G::Move> hintedMove() const {
        return G::parse(text::lowered(this->markup().best));
    }
    [[nodiscard]] std::optional<typename G::Move> faultedMove() const {
        return G::parse(text::lowered(this->markup().played));
    }

    [[nodiscard]] bool isLegal(const G::Move& move) const {
        return question() && question()->legalMoves.contains(notationOf(move));
    }

    /// Any move may be made: a refusal is explained to the player, and brings no new frame.
    void makeMove(const G::Move& move) { emit this->moveMade(notationOf(move)); }

private:
    static QString notationOf(const G::Move& move) { return QString::fromStdString(G::format(move)); }
};

} // namespace modori::ui
