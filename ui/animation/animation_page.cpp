#include "ui/animation/animation_page.h"

#include "core/timeline/lines.h"
#include "ui/timeline/twin_runs.h"

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QHideEvent>
#include <QLineEdit>
#include <QProgressBar>

namespace modori::ui {

AnimationPage::AnimationPage(const GameModule& module, Session game, const Board& board, Step firstTime)
    : CardPage(tr("Save an animation"), {620, 450}), module_(&module), game_(std::move(game)), board_(&board),
      firstTime_(firstTime), from_(new QLineEdit), to_(new QLineEdit), speed_(new QComboBox), width_(new QComboBox),
      status_(makeLabel({})), progress_(new QProgressBar), cancel_(makeButton(tr("Cancel"))),
      save_(makeButton(tr("Save as GIF…"), Emphasis::Primary)) {
    const auto timeAt = [this](Step step) {
        return runs() ? firstTime_ + timeRunTo(game_.history(), game_.history().placeAt(step)) : step;
    };
    whole_ = {timeAt(game_.isPuzzle() ? game_.record().puzzle->first : 0), timeAt(game_.steps())};
    const Step cursor = timeAt(game_.step());
    from_->setText(locale().toString(qulonglong{cursor < whole_.last ? cursor : whole_.first}));
    to_->setText(locale().toString(qulonglong{whole_.last}));

    QLabel* help = makeMutedLabel(tr("It shows this line as you see it on the board. It has at most %L1 frames, so a "
                                     "longer stretch skips evenly.")
                                      .arg(qulonglong{mostFrames}),
                                  type::caption);
    help->setWordWrap(true);
    status_->setWordWrap(true);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Frames recorded"));
    auto* working = new QHBoxLayout;
    working->addWidget(progress_, 1);
    working->addWidget(cancel_);
    QBoxLayout* foot = createButtons();
    foot->addWidget(save_);
    form_ = createForm();
    content().addWidget(help);
    content().addWidget(form_);
    content().addWidget(status_);
    content().addLayout(working);
    content().addStretch();
    content().addLayout(foot);
    progress_->hide();
    cancel_->hide();
    cancel_->setAutoDefault(true);
    setFocusProxy(from_);

    connect(save_, &QPushButton::clicked, this, [this] { accept(); });
    connect(cancel_, &QPushButton::clicked, this, [this] { endRecording(tr("Cancelled. Nothing was saved.")); });
    connect(from_, &QLineEdit::textChanged, this, &AnimationPage::describe);
    connect(to_, &QLineEdit::textChanged, this, &AnimationPage::describe);
    connect(speed_, &QComboBox::currentIndexChanged, this, &AnimationPage::describe);
    describe();
}

QWidget* AnimationPage::createForm() {
    for (const int rate : {1, 2, 5, 10, 25}) {
        speed_->addItem(locale().toString(rate), 1000 / rate);
    }
    speed_->setCurrentIndex(runs() ? 3 : 1);
    for (const int pixels : {480, 800, 1280}) {
        width_->addItem(tr("At most %L1 pixels").arg(pixels), pixels);
    }
    width_->setCurrentIndex(1);
    const std::array<std::pair<QString, QWidget*>, 4> fields{{{runs() ? tr("From generation") : tr("From move"), from_},
                                                              {runs() ? tr("To generation") : tr("To move"), to_},
                                                              {tr("Frames a second"), speed_},
                                                              {tr("Size"), width_}}};
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(spacing::large);
    for (int index = 0; const auto& [label, editor] : fields) {
        editor->setAccessibleName(label);
        grid->addWidget(makeLabel(label, type::body, QFont::DemiBold), index / 2 * 2, index % 2);
        grid->addWidget(editor, (index / 2 * 2) + 1, index % 2);
        grid->setColumnStretch(index++ % 2, 1);
    }
    return form;
}

std::optional<AnimationPage::Stretch> AnimationPage::stretch() const {
    const auto numberIn = [this](const QLineEdit* field) {
        bool isNumber = false;
        const Step number = locale().toULongLong(field->text().normalized(QString::NormalizationForm_KC), &isNumber);
        return isNumber && number >= whole_.first && number <= whole_.last ? std::optional(number) : std::nullopt;
    };
    const auto first = numberIn(from_);
    const auto last = numberIn(to_);
    return first && last && *first < *last ? std::optional(Stretch{*first, *last}) : std::nullopt;
}

void AnimationPage::describe() {
    const auto chosen = stretch();
    save_->setEnabled(chosen.has_value());
    if (whole_.first == whole_.last) {
        status_->setText(tr("Nothing has happened on this line yet."));
    } else if (!chosen) {
        status_->setText(tr("Give two whole numbers from %L1 to %L2, the smaller first.")
                             .arg(qulonglong{whole_.first})
                             .arg(qulonglong{whole_.last}));
    } else {
        const double seconds = static_cast<double>(chosen->frames()) * speed_->currentData().toInt() / 1000;
        const QString length = tr("%L1 frames, %L2 seconds.").arg(qulonglong{chosen->frames()}).arg(seconds, 0, 'f', 1);
        status_->setText(chosen->stride() == 1
                             ? length
                             : tr("%1 It shows one in %L2.").arg(length).arg(qulonglong{chosen->stride()}));
    }
}

void AnimationPage::accept() {
    if (const auto chosen = stretch(); chosen && recorder_ == nullptr) {
        QFileDialog* dialog =
            makeSaveDialog(this, tr("Save the Animation"), {tr("Animations (*.gif)")}, module_->title, "gif");
        connect(dialog, &QFileDialog::fileSelected, this,
                [this, stretch = *chosen](const QString& path) { record(stretch, path); });
        dialog->open();
    }
}

void AnimationPage::record(const Stretch& stretch, const QString& path) {
    const Place tip = game_.history().placeAt(game_.steps());
    std::vector<Step> steps;
    for (Step frame = 0; frame < stretch.frames(); ++frame) {
        // The last frame is the end of the stretch, whatever the stride.
        const Step time = frame + 1 == stretch.frames() ? stretch.last : stretch.first + (frame * stretch.stride());
        steps.push_back(runs() ? stepAtTime(game_.history(), tip, time - firstTime_) : time);
    }
    progress_->setRange(0, static_cast<int>(steps.size()));
    progress_->setValue(0);
    recorder_ = new AnimationRecorder(
        *module_, game_, *board_,
        {path, std::move(steps), Milliseconds(speed_->currentData().toInt()), width_->currentData().toInt()});
    recorder_->setParent(this);
    connect(recorder_, &AnimationRecorder::progressed, progress_, &QProgressBar::setValue);
    connect(recorder_, &AnimationRecorder::failed, this, &AnimationPage::endRecording);
    connect(recorder_, &AnimationRecorder::saved, this, [this, path](qsizetype bytes) {
        endRecording(tr("Saved as %1 (%2).").arg(QFileInfo(path).fileName(), locale().formattedDataSize(bytes, 1)));
    });
    progress_->show();
    cancel_->show();
    cancel_->setFocus();
    form_->setEnabled(false);
    save_->setEnabled(false);
}

void AnimationPage::endRecording(const QString& outcome) {
    if (AnimationRecorder* recorder = std::exchange(recorder_, nullptr)) {
        recorder->cancel();
        recorder->deleteLater();
    }
    form_->setEnabled(true);
    from_->setFocus();
    progress_->hide();
    cancel_->hide();
    describe();
    status_->setText(outcome);
}

// The game, and so its board, may go once this page is left.
void AnimationPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && recorder_ != nullptr) {
        recorder_->cancel();
    }
}

} // namespace modori::ui
