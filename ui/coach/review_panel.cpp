#include "ui/coach/review_panel.h"

#include "ui/coach/coach_words.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace modori::ui {

ReviewPanel::ReviewPanel(Controller& controller, Reviewer& reviewer)
    : controller_(&controller), reviewer_(&reviewer), drill_(new Drill(controller)),
      accuracy_(makeLabel({}, type::title - 4, QFont::Bold)), status_(makeMutedLabel({}, type::caption)),
      progress_(new QProgressBar), start_(makeButton({})),
      learn_(makeButton(tr("Learn from My Mistakes"), Emphasis::Primary)), list_(new QListView),
      grade_(makeLabel({}, type::body - 1, QFont::Bold)), words_(makeLabel({}, type::caption)),
      why_(makeButton(tr("Why?"))), retry_(makeButton(tr("Try Again from Here"))) {
    setWindowTitle(tr("Review"));
    addWidget(makeScrolling(createReport()));
    addWidget(makeScrolling(drill_));
    connectDrill();

    connect(&reviewer, &Reviewer::changed, this, &ReviewPanel::refresh);
    connect(&controller, &Controller::arrived, this, [this] { showMove(false); });
    connect(start_, &QPushButton::clicked, this,
            [this] { reviewer_->busy() ? reviewer_->cancel() : reviewer_->start(); });
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &ReviewPanel::goToSelected);
    connect(list_, &QListView::clicked, this, &ReviewPanel::goToSelected);
    connect(why_, &QPushButton::clicked, this, [this] { showMove(true); });
    refresh();
}

QWidget* ReviewPanel::createReport() {
    accuracy_->setToolTip(tr("0% is no better than moving at random, and 100% is the advisor's play."));
    status_->setWordWrap(true);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Review progress"));
    list_->setObjectName("choices");
    list_->setAccessibleName(tr("Turning points"));
    list_->setModel(&model_);
    list_->setEditTriggers(QListView::NoEditTriggers);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setFont(textFont(type::caption));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setMinimumHeight(56);
    list_->setWordWrap(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* report = new QWidget;
    auto* column = new QVBoxLayout(report);
    column->setContentsMargins(QMargins() + spacing::small);
    column->setSpacing(spacing::tight + 2);
    for (QWidget* part : std::initializer_list<QWidget*>{accuracy_, status_, progress_, start_, learn_}) {
        column->addWidget(part);
    }
    // Only in a layout of its own does the list's least height count towards the height at which the page scrolls.
    auto* listed = new QVBoxLayout;
    listed->addWidget(list_);
    column->addLayout(listed, 1);
    column->addWidget(createDetail());
    return report;
}

QWidget* ReviewPanel::createDetail() {
    QPushButton* showMe = makeButton(tr("Show Me"));
    showMe->setToolTip(tr("Plays the advisor's line beside yours. Your game stays as it is."));
    connect(showMe, &QPushButton::clicked, this, &ReviewPanel::continuationRequested);
    grade_->setWordWrap(true);
    words_->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->addWidget(why_);
    row->addWidget(showMe);
    for (QPushButton* button : {why_, showMe, retry_}) {
        button->setObjectName("small");
    }

    detail_ = new QFrame;
    detail_->setObjectName("panelFooter");
    auto* column = new QVBoxLayout(detail_);
    column->setContentsMargins(0, spacing::tight + 2, 0, 0);
    column->setSpacing(spacing::tight);
    column->addWidget(grade_);
    column->addWidget(words_);
    column->addLayout(row);
    column->addWidget(retry_);
    return detail_;
}

void ReviewPanel::connectDrill() {
    connect(learn_, &QPushButton::clicked, this, [this] { beginDrill(points_); });
    connect(retry_, &QPushButton::clicked, this, [this] { beginDrill({*nextMove()}); });
    connect(drill_, &Drill::markupChanged, this, &ReviewPanel::markupChanged);
    connect(drill_, &Drill::said, this, &ReviewPanel::said);
    connect(drill_, &Drill::boardWanted, this, &ReviewPanel::boardWanted);
    connect(drill_, &Drill::ended, this, [this](const QString& remark) {
        setCurrentIndex(0);
        emit boardWanted();
        if (!remark.isEmpty()) {
            emit remarked(remark);
        }
    });
}

void ReviewPanel::beginDrill(std::vector<MoveReview> faults) {
    setCurrentIndex(1);
    drill_->begin(std::move(faults));
}

void ReviewPanel::refresh() {
    const Session& session = controller_->session();
    const bool busy = reviewer_->busy();
    const ReviewSummary& summary = reviewer_->summary();
    progress_->setVisible(busy);
    progress_->setValue(qRound(100 * reviewer_->progress()));
    start_->setText(busy ? tr("Cancel") : tr("Review This Line"));
    start_->setVisible(busy || reviewer_->moves().empty() || reviewer_->reached() < session.steps());
    accuracy_->setText(tr("%1 accuracy").arg(CoachWords::percent(summary.accuracy.value_or(0))));
    status_->setText(statusOf(summary));
    listTurningPoints(summary.turningPoints);
    showMove(false);
}

QString ReviewPanel::statusOf(const ReviewSummary& summary) const {
    if (reviewer_->busy()) {
        return tr("Grading each of your moves…");
    }
    if (!reviewer_->hasBegun()) {
        return tr("A review grades each of your moves by what you could know at the time. Before the end of a game, it "
                  "counts as a hint.");
    }
    if (reviewer_->moves().empty()) {
        return tr("No move of this line has been graded yet.");
    }
    QStringList lines;
    if (reviewer_->reached() < controller_->session().steps()) {
        lines << tr("Reviewed up to step %L1.").arg(qulonglong{reviewer_->reached()});
    }
    QStringList faults;
    for (const Quality quality : {Quality::Blunder, Quality::Mistake, Quality::Inaccuracy}) {
        if (const int count = summary.counts[static_cast<std::size_t>(quality)]; count > 0) {
            faults << tr("%1 ×%2").arg(CoachWords::nameOf(quality)).arg(count).replace(' ', QChar::Nbsp);
        }
    }
    lines << (faults.isEmpty() ? tr("No single move cost much.") : faults.join(QStringLiteral(" · ")));
    if (summary.luckAndSkill) {
        lines << CoachWords::luckAndSkill(*summary.luckAndSkill);
    }
    return lines.join('\n');
}

void ReviewPanel::listTurningPoints(const std::vector<MoveReview>& points) {
    if (std::ranges::equal(points, points_, {}, &MoveReview::place, &MoveReview::place)) {
        return;
    }
    points_ = points;
    model_.clear();
    for (const MoveReview& point : points_) {
        auto* item = new QStandardItem(
            tr("%1: %2").arg(CoachWords::whenOf(point), translated(controller_->session().describe(point.place))) +
            QChar::LineSeparator + CoachWords::gradeOf(point));
        item->setIcon(CoachWords::badgeOf(point.quality));
        model_.appendRow(item);
    }
}

// In a low panel the words on the whole game make way for those on one move, so that neither is cut in half.
void ReviewPanel::fitSummary() {
    const bool crowded = height() < zoomed(360) && !detail_->isHidden() && !points_.empty();
    status_->setVisible(!crowded);
    accuracy_->setVisible(!crowded && reviewer_->summary().accuracy.has_value());
}

void ReviewPanel::goToSelected() {
    if (const auto row = static_cast<std::size_t>(list_->currentIndex().row()); row < points_.size()) {
        controller_->seek(points_[row].place.step - 1);
        showMove(true);
    }
}

// The answer is given only when it is asked for, so that going back to try again is not spoilt.
void ReviewPanel::showMove(bool explained) {
    const MoveReview* move = reviewer_->busy() ? nullptr : nextMove();
    const bool canBranch = !controller_->session().remoteSeat();
    detail_->setVisible(move != nullptr);
    fitSummary();
    const auto point = std::ranges::find(points_, controller_->session().step() + 1,
                                         [](const MoveReview& one) { return one.place.step; });
    list_->selectionModel()->select(model_.index(static_cast<int>(point - points_.begin()), 0),
                                    QItemSelectionModel::ClearAndSelect);
    learn_->setVisible(!points_.empty() && canBranch);
    if (move == nullptr) {
        return;
    }
    const bool isBest = move->quality == Quality::Best;
    QStringList lines{tr("You played: %1").arg(translated(controller_->session().describe(move->place))),
                      CoachWords::chancesOf(*move)};
    if (explained) {
        lines << (isBest ? QStringList() : QStringList(tr("Better: %1").arg(translated(move->better))))
              << translated(move->why);
        emit markupChanged({move->best, isBest ? std::string() : move->move, move->marks});
        emit said(lines.join('\n'));
        // Once it has been laid out with its new text.
        QTimer::singleShot(0, this,
                           [this] { qobject_cast<QScrollArea*>(widget(0))->ensureWidgetVisible(detail_, 0, 0); });
    }
    grade_->setText(tr("%1: %2").arg(CoachWords::whenOf(*move), CoachWords::nameOf(move->quality)));
    words_->setText(lines.join('\n'));
    why_->setEnabled(!explained);
    retry_->setVisible(move->isFault() && canBranch);
}

} // namespace modori::ui
