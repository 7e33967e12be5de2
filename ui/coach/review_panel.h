#pragma once

#include "ui/coach/drill.h"
#include "ui/coach/reviewer.h"

#include <QStackedWidget>
#include <QStandardItemModel>

class QLabel;
class QListView;
class QProgressBar;
class QPushButton;

namespace modori::ui {

/// The side panel's page for a review: its summary, the move at the cursor, and the turning points. A drill takes its
/// place for as long as that lasts.
class ReviewPanel : public QStackedWidget {
    Q_OBJECT

public:
    ReviewPanel(Controller& controller, Reviewer& reviewer);

    /// So that a game is never left on a try.
    void finishDrill() { drill_->finish(); }

signals:
    /// For the board as it is now.
    void markupChanged(const modori::ui::Markup& markup);
    void remarked(const QString& text);
    void said(const QString& words);
    void boardWanted();
    void continuationRequested();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitSummary(); }

private:
    void fitSummary();
    QWidget* createReport();
    QWidget* createDetail();
    void connectDrill();
    void refresh();
    [[nodiscard]] QString statusOf(const ReviewSummary& summary) const;
    void listTurningPoints(const std::vector<MoveReview>& points);
    void goToSelected();
    void showMove(bool explained);
    void beginDrill(std::vector<MoveReview> faults);
    [[nodiscard]] const MoveReview* nextMove() const { return reviewer_->moveTo(controller_->session().step() + 1); }

    Controller* controller_;
    Reviewer* reviewer_;
    std::vector<MoveReview> points_;
    QStandardItemModel model_;
    Drill* drill_;
    QLabel* accuracy_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* start_;
    QPushButton* learn_;
    QListView* list_;
    QWidget* detail_ = nullptr;
    QLabel* grade_;
    QLabel* words_;
    QPushButton* why_;
    QPushButton* retry_;
};

} // namespace modori::ui
