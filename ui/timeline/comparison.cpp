#include "ui/timeline/comparison.h"

#include "core/coach/rivalry.h"
#include "ui/look/widgets.h"
#include "ui/timeline/lines_model.h"
#include "ui/timeline/shared_view.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLocale>

namespace modori::ui {
namespace {

/// The gauge of the line to `tip`, by the steps of the active line. They are samples, and as many as there is time for.
std::vector<Simulator::Reading> readingsAlong(const Session& game, Place tip, const std::stop_token& stop) {
    constexpr Step mostReadings = 1000;
    const auto* simulation = game.rules().simulation();
    const Session line = continuedAlong(game, tip);
    const Step end = simulation != nullptr ? game.steps() : tip.step;
    const Step stride = 1 + (end / mostReadings);
    std::vector<Simulator::Reading> readings;
    for (Step next = 0; next < end + stride && !stop.stop_requested(); next += stride) {
        const Step step = std::min(next, end);
        const Step own = std::min(stepBeside(game, tip, step), line.steps());
        const std::vector<Checkpoint> passed = line.replayTo(own).run(stop);
        if (passed.back().place.step != own) {
            break;
        }
        line.absorb(passed);
        const Position& position = *passed.back().moment.position;
        readings.push_back({step, simulation != nullptr
                                      ? simulation->gauge(position)
                                      : game.rules().scoring()->gauge(position.view(game.protagonist()))});
    }
    return readings;
}

QPushButton* makeSmallButton(const QString& text) {
    QPushButton* button = makeButton(text);
    button->setObjectName("small");
    return button;
}

} // namespace

Comparison::Comparison(const GameModule& module, Controller& controller, const Board& board, const TreeLine& one,
                       const TreeLine& other)
    : controller_(&controller), verdict_(makeLabel({}, type::body, QFont::DemiBold)),
      enteredTip_(controller.session().history().placeAt(controller.session().steps())),
      enteredStep_(controller.session().step()),
      graphs_{.names = {LinesModel::nameOf(one), LinesModel::nameOf(other)}} {
    const Session& game = controller.session();
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("%1 beside %2").arg(graphs_.names[0], graphs_.names[1]));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(QMargins() + spacing::small);
    grid->setHorizontalSpacing(spacing::medium);
    grid->setVerticalSpacing(spacing::tight);
    for (int side = 0; const TreeLine* line : {&one, &other}) {
        Half& half = halves_[side];
        half.tip = line->tip();
        half.picture = new BoardPicture(module, Spectator(game));
        half.picture->setAccessibleName(graphs_.names[side]);
        half.figures = makeMutedLabel({}, type::caption);
        QLabel* name = makeLabel(graphs_.names[side], type::heading - 2, QFont::Bold);
        QPushButton* playOn = makeSmallButton(tr("Play This Line"));
        name->setMinimumWidth(1);
        half.figures->setMinimumWidth(1);
        auto* heading = new QHBoxLayout;
        heading->addWidget(name, 1);
        heading->addWidget(playOn);
        grid->addLayout(heading, 0, side);
        grid->addWidget(half.picture, 1, side);
        grid->addWidget(half.figures, 2, side);
        grid->setColumnStretch(side++, 1);
        connect(playOn, &QPushButton::clicked, this, [this, &half] {
            enteredTip_ = half.tip;
            enteredStep_ = half.step;
            emit closed();
        });
    }
    grid->addLayout(createFoot(board), 3, 0, 1, 2);

    const bool runs = game.rules().simulation() != nullptr;
    const auto lengthOf = [&](const TreeLine& line) { return runs ? timeRunTo(game.history(), line.tip()) : line.end; };
    for (Half& half : halves_) {
        half.step = stepBeside(game, half.tip, game.step());
    }
    if (lengthOf(other) > lengthOf(one)) {
        controller.switchLine(other.tip(), halves_[1].step);
    }
    if (runs) {
        runTwins();
    }
    connect(&controller, &Controller::timelineChanged, this, &Comparison::follow);
    follow(Frame::Cause::Opened);
    readGraphs();
}

QBoxLayout* Comparison::createFoot(const Board& board) {
    verdict_->setMinimumWidth(1);
    auto* foot = new QHBoxLayout;
    foot->setSpacing(spacing::small);
    foot->addWidget(verdict_, 1);
    if (auto* steering = board.findChild<Steering*>()) {
        auto* view = new SharedView(*steering, {halves_[0].picture, halves_[1].picture}, this);
        QPushButton* fit = makeSmallButton(tr("Fit Both"));
        connect(fit, &QPushButton::clicked, view, &SharedView::fit);
        foot->addWidget(fit);
    }
    QPushButton* back = makeSmallButton(tr("Back to My Game"));
    back->setToolTip(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));
    connect(back, &QPushButton::clicked, this, &Comparison::closed);
    foot->addWidget(back);
    return foot;
}

// The active line is the controller's to compute, with its progress and its Stop. The other follows where it arrives.
void Comparison::runTwins() {
    const Session& game = controller_->session();
    twins_ = std::make_unique<TwinRuns>(game, std::array{halves_[0].tip, halves_[1].tip});
    connect(twins_.get(), &TwinRuns::reached, this, &Comparison::display);
    connect(twins_.get(), &TwinRuns::failed, this, &Comparison::say);
    connect(controller_, &Controller::arrived, twins_.get(), [this, &game](const Checkpoint& shown) {
        if (game.history().isOnLine(shown.place)) {
            twins_->follow(shown);
        }
    });
    if (!controller_->computing()) {
        twins_->follow({game.place(), {}});
    }
    rest_.setInterval(Milliseconds(400));
    connect(&rest_, &QTimer::timeout, this, [this, &game] {
        if (twins_->busy() || controller_->computing()) {
            say(tr("Computing both lines…"));
            return;
        }
        rest_.stop();
        if (graphedTip_ != game.history().placeAt(game.steps())) {
            readGraphs();
        }
    });
}

void Comparison::leave() {
    rest_.stop();
    twins_.reset();
    for (Half& half : halves_) {
        half.graphing.cancel();
    }
    if (controller_->session().history().contains(enteredTip_)) {
        controller_->switchLine(enteredTip_, std::min(enteredStep_, enteredTip_.step));
        if (enteredStep_ > enteredTip_.step) {
            controller_->goTo(enteredStep_);
        }
    }
}

void Comparison::readGraphs() {
    const Session& game = controller_->session();
    graphedTip_ = game.history().placeAt(game.steps());
    for (std::size_t side = 0; side < halves_.size(); ++side) {
        Half& half = halves_[side];
        half.graphing.start(
            [game, tip = half.tip](const std::stop_token& stop) { return readingsAlong(game, tip, stop); },
            [this, side](std::vector<Simulator::Reading> readings) {
                graphs_.readings[side] = std::move(readings);
                emit graphed(graphs_);
            },
            [](const QString& /*reason*/) {}); // Going there will say why.
        if (twins_) {
            half.graphing.hurryAfter(pictureBudget);
        }
    }
}

QString Comparison::verdict() const {
    const Session& game = controller_->session();
    if (game.rules().scoring() == nullptr) {
        return halves_[0].picture->steering() != nullptr ? tr("Pan or zoom either board, and both move.") : QString();
    }
    const std::int64_t lead = leadOver(game, halves_[0].picture->view(), halves_[1].picture->view());
    return lead == 0 ? tr("The two are level here.")
                     : tr("%1 is ahead here, by %2.")
                           .arg(graphs_.names[lead > 0 ? 0 : 1], locale().toString(qlonglong{std::abs(lead)}));
}

void Comparison::follow(Frame::Cause cause) {
    const Session& game = controller_->session();
    const History& history = game.history();
    if (!history.contains(halves_[0].tip) || !history.contains(halves_[1].tip)) {
        emit closed();
    } else if (twins_) {
        rest_.start();
        if (cause == Frame::Cause::Seek) {
            twins_->losePatience();
        }
    } else {
        std::array<TwinRuns::Sight, 2> sights;
        std::ranges::transform(halves_, sights.begin(), [&](const Half& half) {
            const Place place = placeOnWayTo(history, half.tip, game.step());
            return TwinRuns::Sight{place.step, game.momentAt(place).position->view(game.protagonist())};
        });
        display(sights);
    }
}

void Comparison::display(const std::array<TwinRuns::Sight, 2>& sights) {
    for (std::size_t side = 0; side < halves_.size(); ++side) {
        Half& half = halves_[side];
        half.step = sights[side].step;
        half.picture->displayBeside(sights[side].view, half.step, sights[1 - side].view);
        half.figures->setText(figuresOf(half));
    }
    say(verdict());
}

QString Comparison::figuresOf(const Half& half) const {
    const bool ended = !twins_ && controller_->session().step() > half.tip.step;
    return ended ? tr("Ends at step %L1  ·  %2").arg(qulonglong{half.tip.step}).arg(half.picture->figures())
                 : half.picture->figures();
}

void Comparison::say(const QString& text) {
    verdict_->setText(text);
    setAccessibleDescription(text);
}

void Comparison::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit closed();
    } else {
        QWidget::keyPressEvent(event);
    }
}

// An odd pixel goes to neither picture, or the two might fit the same view at different sizes.
void Comparison::resizeEvent(QResizeEvent* /*event*/) {
    setContentsMargins(0, 0, (width() - static_cast<QGridLayout*>(layout())->horizontalSpacing()) % 2, 0);
}

} // namespace modori::ui
