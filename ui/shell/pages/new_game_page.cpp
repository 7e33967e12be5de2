#include "ui/shell/pages/new_game_page.h"

#include "core/registry.h"
#include "ui/input/keys.h"
#include "ui/look/widgets.h"
#include "ui/shell/game_picture.h"
#include "ui/shell/pages/seat_galleries.h"
#include "ui/store/record_store.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace modori::ui {

namespace {

bool hasGallery(const GameModule& module) {
    return std::ranges::any_of(module.options, SeatGalleries::takes);
}

} // namespace

NewGamePage::NewGamePage(const GameModule& module, RecordStore& records, const Options& preferred)
    : CardPage(tr("New game of %1").arg(module.title), {1040, hasGallery(module) ? 760 : 620}), module_(&module),
      records_(&records), choices_(module), seed_(new QLineEdit), preview_(new GamePicture(module)) {
    choices_.prefer(preferred);
    QLabel* introduction = makeMutedLabel({}, type::body - 1);
    showWithKeys(module.introduction, introduction, std::bind_front(&QLabel::setText, introduction));
    introduction->setWordWrap(true);
    QBoxLayout* buttons = createButtons(tr("Start"));
    if (!module.hostOptions.empty()) {
        addButton(*buttons, tr("Join…"), Emphasis::Plain, [this] {
            emit joinChosen();
        })->setToolTip(tr("Join a match that a friend is hosting."));
    }
    auto* side = new QVBoxLayout;
    side->setSpacing(spacing::medium);
    side->addWidget(preview_, 1);
    side->addWidget(introduction);
    side->addLayout(buttons);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(spacing::medium);
    halves->addWidget(makeScrolling(createForm()), hasGallery(module) ? 5 : 4);
    halves->addLayout(side, 4);
    content().addLayout(halves, 1);
    refreshTiles();
    showPreview();
}

QWidget* NewGamePage::createForm() {
    auto* widget = new QWidget;
    auto* form = new QVBoxLayout(widget);
    form->setContentsMargins(0, 0, spacing::small, 0);
    form->setSpacing(spacing::tight);
    for (qsizetype index = 0; index < module_->options.size(); ++index) {
        const OptionField& field = module_->options[index];
        if (SeatGalleries::takes(field)) {
            if (index == 0) {
                auto* galleries = new SeatGalleries(*module_, choices_, *records_);
                connect(galleries, &SeatGalleries::chosen, this, &NewGamePage::choose);
                form->addWidget(galleries);
                form->addSpacing(spacing::medium);
            }
            continue;
        }
        if (!field.textOption.empty()) {
            form->addWidget(createTextLine(index));
            continue;
        }
        if (!field.section.isEmpty()) {
            form->addWidget(makeLabel(field.section, type::heading, QFont::Bold));
            form->addSpacing(spacing::tight);
        }
        addField(*form, field.label, field.help, field.caption ? createTiles(index) : createChooser(index));
        if (std::ranges::any_of(field.choices, [](const auto& choice) { return !choice.help.isEmpty(); })) {
            QLabel* about = makeLabel(field.choices[choices_.chosen(index)].help, type::caption);
            about->setWordWrap(true);
            form->insertWidget(form->count() - 1, about);
            connect(this, &NewGamePage::choiceMade, about,
                    [this, about, &field, index] { about->setText(field.choices[choices_.chosen(index)].help); });
        }
    }
    seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), seed_));
    addField(*form, tr("Game number"), tr("Optional. The same number and options always give the same game."), seed_);
    form->addStretch();
    return widget;
}

QWidget* NewGamePage::createTextLine(qsizetype field) {
    auto* editor = new QLineEdit(choices_.text(field));
    editor->setMaxLength(OptionChoices::longestText);
    connect(editor, &QLineEdit::textChanged, this,
            [this, field](const QString& text) { choices_.setText(field, text); });
    auto* form = new QVBoxLayout(new QWidget);
    form->setContentsMargins({});
    form->setSpacing(spacing::tight);
    addField(*form, module_->options[field].label, {}, editor);
    QWidget* line = form->parentWidget();
    const auto isAllowed = [this, field] { return module_->options[field].allows(choices_.options()); };
    if (!isAllowed()) {
        line->hide();
    }
    connect(this, &NewGamePage::choiceMade, line, [line, isAllowed] { line->setVisible(isAllowed()); });
    return line;
}

// A few short choices are all shown at once. More go into a list.
QWidget* NewGamePage::createChooser(qsizetype field) {
    constexpr int rowWidth = 330;
    constexpr int buttonPadding = 34;
    const QList<OptionField::Choice>& choices = module_->options[field].choices;
    QStringList labels;
    for (const OptionField::Choice& choice : choices) {
        labels << choice.label;
    }
    if (fontMetrics().horizontalAdvance(labels.join(QString())) + (buttonPadding * labels.size()) > rowWidth) {
        auto* list = new QComboBox;
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list->addItems(labels);
        list->setCurrentIndex(choices_.chosen(field));
        connect(list, &QComboBox::currentIndexChanged, this, [this, field](int choice) { choose(field, choice); });
        return list;
    }
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->setSpacing(spacing::tight);
    auto* group = new QButtonGroup(widget);
    for (int choice = 0; choice < labels.size(); ++choice) {
        QPushButton* button = makeButton(labels[choice]);
        button->setCheckable(true);
        button->setChecked(choice == choices_.chosen(field));
        group->addButton(button, choice);
        row->addWidget(button);
    }
    connect(group, &QButtonGroup::idClicked, this, [this, field](int choice) { choose(field, choice); });
    return widget;
}

QWidget* NewGamePage::createTiles(qsizetype field) {
    constexpr int columns = 4;
    auto* widget = new QWidget;
    auto* grid = new QGridLayout(widget);
    grid->setContentsMargins({});
    grid->setSpacing(spacing::tight);
    QButtonGroup* group = tiles_[field] = new QButtonGroup(widget);
    for (int choice = 0; choice < module_->options[field].choices.size(); ++choice) {
        QPushButton* tile = makeButton({});
        tile->setProperty("role", "tile");
        tile->setCheckable(true);
        tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        group->addButton(tile, choice);
        grid->addWidget(tile, choice / columns, choice % columns);
    }
    connect(group, &QButtonGroup::idClicked, this, [this, field](int choice) { choose(field, choice); });
    return widget;
}

// A choice that the other options rule out gives way to the nearest before it.
void NewGamePage::refreshTiles() {
    for (const auto& [index, group] : tiles_.asKeyValueRange()) {
        const OptionField& field = module_->options[index];
        OptionChoices tried = choices_;
        for (int choice = 0; choice < field.choices.size(); ++choice) {
            tried.choose(index, choice);
            const Options options = tried.options();
            const bool allowed = !field.allows || field.allows(options);
            const auto best = records_->bestIn({std::string(module_->id), 0, options});
            group->button(choice)->setEnabled(allowed);
            group->button(choice)->setText(field.choices[choice].label + '\n' +
                                           (allowed ? field.caption(options, best) : QString()));
        }
        while (choices_.chosen(index) > 0 && !group->button(choices_.chosen(index))->isEnabled()) {
            choices_.choose(index, choices_.chosen(index) - 1);
        }
        group->button(choices_.chosen(index))->setChecked(true);
    }
}

void NewGamePage::choose(qsizetype field, int choice) {
    choices_.choose(field, choice);
    emit choiceMade();
    refreshTiles();
    showPreview();
}

// Not the seed that will be played: a preview would let the player pick a good deal.
void NewGamePage::showPreview() {
    preview_->load([setup = Setup{std::string(module_->id), 1, choices_.options()}] { return startGame(setup); });
}

void NewGamePage::accept() {
    choices_.remember();
    const Seed seed = seed_->text().isEmpty() ? freshSeed() : seed_->text().toULongLong();
    emit started({std::string(module_->id), seed, choices_.options()});
}

} // namespace modori::ui
