#include "ui/life/controls/rule_panel.h"

#include "core/life/families/history.h"
#include "core/life/named_rules.h"
#include "core/life/rule_files/rule_file.h"
#include "ui/files/game_file.h"
#include "ui/life/scene/captions.h"
#include "ui/life/scene/figures.h"
#include "ui/life/states/state_colours.h"
#include "ui/look/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>

namespace modori::ui {
namespace {

struct EdgeKind {
    QString name;
    QString spelling; ///< With w, h and s for the width, the height and the shift.
    QString explanation;
};

QList<EdgeKind> edgeKinds() {
    return {
        {LifeRulePanel::tr("Endless"), "", LifeRulePanel::tr("There is always more room.")},
        {LifeRulePanel::tr("Walls"), "Pw,h",
         LifeRulePanel::tr("Nothing lives beyond the edges. A side of 0 is endless.")},
        {LifeRulePanel::tr("Torus"), "Tw,h",
         LifeRulePanel::tr("What leaves by one edge comes back opposite. A side of 0 is endless.")},
        {LifeRulePanel::tr("Torus, shifted across"), "Tws,h",
         LifeRulePanel::tr("What leaves by the bottom comes back at the top, moved right.")},
        {LifeRulePanel::tr("Torus, shifted down"), "Tw,hs",
         LifeRulePanel::tr("What leaves by the right comes back at the left, moved down.")},
        {LifeRulePanel::tr("Klein bottle, ends"), "Kw*s,h",
         LifeRulePanel::tr("The edges wrap, and the top and bottom are joined with a twist.")},
        {LifeRulePanel::tr("Klein bottle, sides"), "Kw,h*s",
         LifeRulePanel::tr("The edges wrap, and the left and right are joined with a twist.")},
        {LifeRulePanel::tr("Cross-surface"), "Cw,h", LifeRulePanel::tr("Both pairs of edges are joined with a twist.")},
        {LifeRulePanel::tr("Sphere"), "Sw",
         LifeRulePanel::tr("The top is joined to the left, and the bottom to the right.")},
    };
}

QString spellingOf(const EdgeKind& kind, const QString& width, const QString& height, life::Coordinate shift) {
    const QString signedShift = shift == 0 ? QString() : QString::asprintf("%+lld", qlonglong{shift});
    return QString(kind.spelling).replace('s', signedShift).replace('w', width).replace('h', height);
}

/// Full-width letters and digits are the ordinary ones.
QString typedIn(const QLineEdit& field) {
    return field.text().normalized(QString::NormalizationForm_KC).trimmed();
}

QString sideIn(const QLineEdit& field) {
    const auto side = parseFigure(typedIn(field));
    if (!side || *side > life::bigOf(life::longestSide)) {
        throw Error(Message("A side is a whole number up to %1.", life::longestSide));
    }
    return QString::fromStdString(side->get_str());
}

QLineEdit* makeRuleField(const QString& name, const QString& text = {}) {
    auto* field = new QLineEdit(text);
    field->setAccessibleName(name);
    field->setMaxLength(400);
    return field;
}

QComboBox* makeRuleChoice(const QString& name) {
    auto* choice = new QComboBox;
    choice->setAccessibleName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMaxVisibleItems(20);
    return choice;
}

} // namespace

QList<LifeRulePreset> lifeRulePresets() {
    QList<LifeRulePreset> presets;
    for (const auto& [name, spelling] : life::presetRules()) {
        presets.append({translated(name), QString::fromStdString(std::string(spelling))});
    }
    return presets;
}

LifeRulePanel::LifeRulePanel()
    : preset_(makeRuleChoice(tr("Rule preset"))), spelling_(makeRuleField(tr("Rule"))),
      history_(new QCheckBox(tr("History: marks and walls"))), edges_(makeRuleChoice(tr("Edges"))),
      width_(makeRuleField(tr("Width"), "64")), height_(makeRuleField(tr("Height"), "48")),
      shift_(makeRuleField(tr("Shift"), "0")), explanation_(makeMutedLabel({}, type::caption)),
      trouble_(makeLabel({}, type::caption)), apply_(makeButton(tr("Apply"), Emphasis::Primary)) {
    setWindowTitle(tr("Rules"));
    preset_->setPlaceholderText(tr("Your own rule"));
    for (const auto& [name, spelling] : lifeRulePresets()) {
        preset_->addItem(name, spelling);
    }
    for (const QFileInfo& file :
         QDir(files::rulesFolder()).entryInfoList({"*.rule"}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        if (const QString name = file.completeBaseName(); preset_->findData(name) < 0) {
            preset_->addItem(name, name);
        }
    }
    for (const EdgeKind& kind : edgeKinds()) {
        edges_->addItem(kind.name);
    }
    layOut();

    connect(preset_, &QComboBox::activated, this, [this] { spelling_->setText(preset_->currentData().toString()); });
    connect(history_, &QCheckBox::toggled, this, &LifeRulePanel::review);
    connect(edges_, &QComboBox::currentIndexChanged, this, &LifeRulePanel::review);
    for (QLineEdit* field : {spelling_, width_, height_, shift_}) {
        connect(field, &QLineEdit::textChanged, this, &LifeRulePanel::review);
        connect(field, &QLineEdit::returnPressed, apply_, &QPushButton::click);
    }
    connect(apply_, &QPushButton::clicked, this, [this] { emit chosen(offered_); });
    apply_->setEnabled(false);
}

void LifeRulePanel::layOut() {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(QMargins() + (spacing::small + spacing::tight));
    column->setSpacing(spacing::tight + 2);
    column->addWidget(makeLabel(tr("Rule"), type::body, QFont::DemiBold));
    column->addWidget(preset_);
    column->addWidget(spelling_);
    column->addWidget(trouble_);
    column->addWidget(history_);
    column->addSpacing(spacing::tight);
    column->addWidget(makeLabel(tr("Board and edges"), type::body, QFont::DemiBold));
    column->addWidget(edges_);
    auto* sizes = new QHBoxLayout;
    for (QLineEdit* field : {width_, height_, shift_}) {
        auto* labelled = new QWidget;
        auto* pair = new QVBoxLayout(labelled);
        pair->setContentsMargins({});
        pair->setSpacing(2);
        pair->addWidget(makeMutedLabel(field->accessibleName(), type::caption));
        pair->addWidget(field);
        sizes->addWidget(labelled);
    }
    column->addLayout(sizes);
    column->addWidget(explanation_);
    column->addWidget(apply_);
    QLabel* promise =
        makeMutedLabel(tr("The cells go on as a new game. This one is kept in the library."), type::caption);
    column->addWidget(promise);
    column->addStretch();
    trouble_->setProperty("role", "trouble");
    for (QLabel* label : {explanation_, trouble_, promise}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1); // Or a long word would widen the page.
    }
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->addWidget(makeScrolling(content));
}

void LifeRulePanel::showRule(const life::AnyRule& played) {
    played_ = played;
    const life::Rule& rule = played.rule;
    const bool marked = played.family == life::history::family();
    history_->setChecked(marked);
    spelling_->setText(bareSpellingOf(marked ? life::AnyRule{rule, nullptr} : played));
    spelling_->setCursorPosition(0);
    if (rule.grid() != life::Grid()) {
        showGrid(rule.grid());
    }
    review();
}

void LifeRulePanel::showGrid(const life::Grid& grid) {
    const life::Coordinate shift = grid.across().shift + grid.down().shift;
    width_->setText(QString::number(grid.across().length));
    height_->setText(QString::number(grid.down().length));
    shift_->setText(QString::number(shift));
    const QList<EdgeKind> kinds = edgeKinds();
    const auto found = std::ranges::find(kinds, grid.spelling(), [&](const EdgeKind& kind) {
        return spellingOf(kind, width_->text(), height_->text(), shift).toStdString();
    });
    edges_->setCurrentIndex(found == kinds.end() ? 0 : static_cast<int>(found - kinds.begin()));
}

std::string LifeRulePanel::spelling() const {
    QString spelling = typedIn(*spelling_);
    // A preset may be typed by the name that it has in the player's language.
    if (const int named = preset_->findText(spelling); named >= 0) {
        spelling = preset_->itemData(named).toString();
    }
    const EdgeKind kind = edgeKinds().at(edges_->currentIndex());
    // A board that is typed after the rule is taken as it is.
    if (!spelling.contains(':') && !kind.spelling.isEmpty()) {
        bool whole = true;
        const life::Coordinate shift = kind.spelling.contains('s') ? typedIn(*shift_).toLongLong(&whole) : 0;
        if (!whole) {
            throw Error(Message("A shift is a whole number, such as 3 or -3."));
        }
        spelling +=
            ':' + spellingOf(kind, sideIn(*width_), kind.spelling.contains('h') ? sideIn(*height_) : QString(), shift);
    }
    return spelling.toStdString();
}

void LifeRulePanel::review() {
    const EdgeKind kind = edgeKinds().at(edges_->currentIndex());
    width_->parentWidget()->setVisible(kind.spelling.contains('w'));
    height_->parentWidget()->setVisible(kind.spelling.contains('h'));
    shift_->parentWidget()->setVisible(kind.spelling.contains('s'));
    explanation_->setText(kind.explanation);
    reading_.cancel();
    // A rule file may take a second to compile, so once one is asked for, the rule is read again on a worker.
    bool needsFile = false;
    const Companions noted{[&needsFile](const std::string& /*name*/) -> std::optional<std::string> {
        needsFile = true;
        throw Error(Message());
    }};
    try {
        offer(life::AnyRule::parse(spelling(), noted));
    } catch (const Error& error) {
        apply_->setEnabled(false);
        if (!needsFile) {
            refuse(translated(error.message()));
            return;
        }
        reading_.start(
            [typed = spelling(), played = played_.value_or(life::AnyRule())](const std::stop_token& /*stop*/) {
                return life::AnyRule::parse(typed, life::withRulesIn(played.definition(), files::companionsIn()));
            },
            [this](const life::AnyRule& typed) { offer(typed); }, [this](const QString& reason) { refuse(reason); });
    }
}

void LifeRulePanel::offer(const life::AnyRule& typed) {
    const bool hasOwnStates = isShownByColour(typed.family.get());
    history_->setEnabled(!hasOwnStates);
    offered_ = {typed.rule, history_->isChecked() && !hasOwnStates ? life::history::family() : typed.family};
    preset_->setCurrentIndex(
        preset_->findData(bareSpellingOf(hasOwnStates ? typed : life::AnyRule{typed.rule, nullptr})));
    apply_->setEnabled(offered_ != played_);
    const auto isHistory = [](const life::AnyRule& rule) { return rule.family == life::history::family(); };
    const bool losesStates =
        played_ && played_->stateCount() > 2 &&
        (offered_.stateCount() < played_->stateCount() || isHistory(offered_) != isHistory(*played_));
    trouble_->setText(tr("Cells in states that this rule lacks will be left out."));
    trouble_->setVisible(losesStates);
}

void LifeRulePanel::refuse(const QString& reason) {
    trouble_->setText(reason);
    trouble_->show();
}

} // namespace modori::ui
