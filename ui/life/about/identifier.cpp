#include "ui/life/about/identifier.h"

#include "ui/life/scene/figures.h"
#include "ui/look/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>

namespace modori::ui {
namespace {

/// A code has no spaces to break a line at.
QString shortenedCode(const QString& code, qsizetype letters) {
    return code.size() > letters ? code.left(letters - 1) + u'…' : code;
}

} // namespace

LifeIdentifier::LifeIdentifier()
    : button_(makeButton({})), subject_(makeMutedLabel(tr("What is it, and what becomes of it?"), type::caption)),
      outdated_(makeLabel(tr("The board has been changed since."), type::caption)),
      headline_(makeLabel({}, type::body, QFont::DemiBold)), details_(makeLabel({}, type::body - 1)),
      census_(makeLabel({}, type::body - 1)), copy_(makeButton(tr("Copy the apgcode"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->addWidget(button_);
    for (QLabel* label : {subject_, outdated_, headline_, details_, census_}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        column->addWidget(label);
    }
    column->addWidget(copy_);
    outdated_->setProperty("role", "trouble");
    outdated_->hide();
    showWords({});
    showButton();
    connect(button_, &QPushButton::clicked, this, [this] { job_.busy() ? job_.hurry() : emit requested(); });
    connect(copy_, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(apgcode_); });
}

void LifeIdentifier::offerSelection(bool selected) {
    selected_ = selected;
    showButton();
}

void LifeIdentifier::notice(const life::View& view) {
    outdated_->setVisible(studied_ && (studied_->generation != view.runStart.generation ||
                                       !studied_->cells.sharesStorageWith(view.runStart.cells)));
}

void LifeIdentifier::identify(const life::View& whole, const std::optional<life::Area>& selection) {
    studied_ = whole.runStart;
    notice(whole);
    const QString subject = selection ? tr("The selection alone, from generation %1") : tr("From generation %1");
    subject_->setText(subject.arg(shortFigure(whole.generation, locale())));
    showWords(tr("Running it…"));
    job_.start(
        [whole, selection](const std::stop_token& stop) {
            const life::AnyRule rule = life::ruleOf(whole);
            const life::CellStates cells = life::statesOf(whole);
            const auto specimen = life::Specimen::of(selection ? rule.unbounded() : rule,
                                                     selection ? cells.within(*selection) : cells, whole.generation);
            return LifeFinding(specimen,
                               life::fateOf(specimen, mostGenerations, stop, {.memory = std::size_t{256} << 20U}));
        },
        [this](const LifeFinding& finding) { showFinding(finding); },
        [this](const QString& reason) {
            showWords({}, reason);
            showButton();
            emit said(reason);
        });
    showButton();
}

void LifeIdentifier::showButton() {
    const QString offer = selected_ ? tr("Identify the Selection") : tr("Identify");
    button_->setText(job_.busy() ? tr("Stop") : offer);
}

void LifeIdentifier::showFinding(const LifeFinding& finding) {
    constexpr qsizetype mostKinds = 200;
    constexpr qsizetype longestCode = 26;
    QStringList details = finding.details;
    if (!finding.apgcode.isEmpty()) {
        details << shortenedCode(finding.apgcode, longestCode);
    }
    QStringList census;
    for (const QString& line : finding.census.mid(0, mostKinds)) {
        census << shortenedCode(line, 2 * longestCode);
    }
    if (finding.census.size() > mostKinds) {
        census << tr("Other kinds: %1").arg(finding.census.size() - mostKinds);
    }
    showWords(finding.headline, details.join('\n'), finding.apgcode, census.join('\n'));
    showButton();
    emit said((QStringList{finding.headline} + details + census).join('\n'));
}

void LifeIdentifier::showWords(const QString& headline, const QString& details, const QString& apgcode,
                               const QString& census) {
    for (const auto& [label, text] : {std::pair(headline_, headline), {details_, details}, {census_, census}}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
    apgcode_ = apgcode;
    copy_->setVisible(!apgcode.isEmpty());
}

} // namespace modori::ui
