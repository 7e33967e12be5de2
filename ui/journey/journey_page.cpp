#include "ui/journey/journey_page.h"

#include "ui/journey/journey_bar.h"
#include "ui/look/gallery.h"
#include "ui/look/widgets.h"
#include "ui/preferences/settings.h"

#include <QBoxLayout>
#include <QShortcut>

#include <algorithm>

namespace modori::ui {

JourneyPage::JourneyPage(const GameModule& module, RecordStore& records, const GameStore& store)
    : CardPage(module.journey.value().title, {940, 600}), journey_(&*module.journey),
      passages_(journey_->stages.size(), Passage::None), prizes_(journey_->outfit), latest_(store.latest(module.id)),
      stages_(new Gallery(tr("Stages"), 6, 0.68, 2)), about_(makeLabel({}, type::body - 1)) {
    for (const Journey::Stage& stage : journey_->stages) {
        if (stage.prize) {
            prizes_ << *stage.prize;
        }
    }
    std::ranges::stable_sort(prizes_, {}, &Prize::setting);
    prizeShelf_ = new Gallery(tr("Prizes"), static_cast<int>(prizes_.size()), 0.6, 1);
    auto* shelves = new QVBoxLayout(new QWidget);
    shelves->setContentsMargins({});
    shelves->addWidget(stages_);
    shelves->addWidget(prizeShelf_);
    shelves->addStretch();

    QBoxLayout* foot = createButtons(tr("Play"));
    play_ = qobject_cast<QPushButton*>(foot->itemAt(foot->count() - 1)->widget());
    qobject_cast<QPushButton*>(foot->itemAt(foot->count() - 2)->widget())->setText(tr("Close"));
    about_->setWordWrap(true);
    about_->setFixedHeight((3 * about_->fontMetrics().lineSpacing()) + 2);
    foot->insertWidget(0, about_, 1);
    content().setSpacing(spacing::small);
    content().addWidget(makeScrolling(shelves->parentWidget()), 1);
    content().addLayout(foot);
    setFocusProxy(stages_);

    connect(stages_, &Gallery::chosen, this, &JourneyPage::describeStage);
    connect(stages_, &Gallery::doubleClicked, this, &JourneyPage::accept);
    connect(prizeShelf_, &Gallery::clicked, this, [this](const QModelIndex& index) { usePrize(index.row()); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}) {
        new QShortcut(key, prizeShelf_, [this] { usePrize(std::max(0, prizeShelf_->current())); }, Qt::WidgetShortcut);
    }
    takeResults({});
    records.readResults(std::string(module.id), this, std::bind_front(&JourneyPage::takeResults, this));
    if (!latest_.isEmpty()) {
        reading_.start(
            [read = store.reader(latest_)](const std::stop_token& /*stop*/) {
                const Session game = read();
                return game.hasEnded() ? Options() : game.record().setup.options;
            },
            [this](const Options& options) {
                stageInPlay_ = stageWith(options, *journey_);
                describeStage();
            },
            [](const QString& /*reason*/) {}); // Then there is nothing to continue.
    }
}

void JourneyPage::takeResults(const std::vector<Records::Entry>& entries) {
    for (const Records::Entry& entry : entries) {
        const Result& result = entry.result;
        if (const qsizetype stage = stageWith(result.setup.options, *journey_);
            stage >= 0 && passesStage(result.standing, result.aids)) {
            passages_[stage] = std::max(passages_[stage], entry.isClean() ? Passage::Clean : Passage::Helped);
        }
    }
    showStages();
    showPrizes();
    const qsizetype next = passages_.indexOf(Passage::None);
    stages_->setCurrent(static_cast<int>(next >= 0 ? next : passages_.size() - 1));
    describeStage();
}

void JourneyPage::showStages() {
    QList<Gallery::Item> items;
    for (qsizetype index = 0; const Journey::Stage& stage : journey_->stages) {
        const QString sign = QStringList{{}, "✓", "★"}[static_cast<qsizetype>(passages_[index])];
        items.append({stage.picture, stage.title, {stage.host, stage.rule}, sign, !isOpen(index++)});
    }
    stages_->showItems(items);
}

qsizetype JourneyPage::stageOfPrize(const Prize& prize) const {
    const auto found = std::ranges::find_if(journey_->stages, [&prize](const Journey::Stage& stage) {
        return stage.prize && stage.prize->setting == prize.setting && stage.prize->value == prize.value;
    });
    return found == journey_->stages.end() ? -1 : found - journey_->stages.begin();
}

bool JourneyPage::isEarned(const Prize& prize) const {
    return passages_.value(stageOfPrize(prize), Passage::Clean) != Passage::None;
}

void JourneyPage::showPrizes() {
    QList<Gallery::Item> items;
    for (const Prize& prize : std::as_const(prizes_)) {
        const bool inUse = settings().value(prize.setting).toString() == prize.value;
        const QString state = isEarned(prize) ? QString() : journey_->stages[stageOfPrize(prize)].title;
        items.append({prize.picture, prize.name, {inUse ? tr("In use") : state}, inUse ? "✓" : "", !isEarned(prize)});
    }
    prizeShelf_->showItems(items);
}

void JourneyPage::describeStage() {
    const qsizetype index = stages_->current();
    const Journey::Stage& stage = journey_->stages[index];
    QStringList sentences{stage.about};
    if (!isOpen(index)) {
        sentences << tr("Win %1 first.").arg(journey_->stages[index - 1].title);
    } else if (passages_[index] == Passage::None) {
        sentences << (stage.prize ? tr("Win the match to go on. Its prize is the %1.").arg(stage.prize->name)
                                  : tr("Win the match to go on."));
    } else {
        sentences << (passages_[index] == Passage::Clean
                          ? tr("Won without help.")
                          : tr("Won with help. A win with no rewind or hint earns a star."));
    }
    about_->setText(sentences.join(' '));
    stages_->setAccessibleDescription(about_->text());
    play_->setEnabled(isOpen(index));
    play_->setText(index == stageInPlay_ ? tr("Continue") : tr("Play"));
}

void JourneyPage::usePrize(int index) {
    const Prize& prize = prizes_[index];
    if (isEarned(prize)) {
        settings().setValue(prize.setting, prize.value);
        showPrizes();
    } else {
        about_->setText(tr("%1: win %2 for it.").arg(prize.name, journey_->stages[stageOfPrize(prize)].title));
    }
}

void JourneyPage::accept() {
    if (const qsizetype stage = stages_->current(); isOpen(stage)) {
        stage == stageInPlay_ ? emit resumeChosen(latest_) : emit stageChosen(stage);
    }
}

} // namespace modori::ui
