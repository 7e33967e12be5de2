#include "ui/hanafuda/panels/yaku_guide.h"

#include "ui/hanafuda/cards/card_strip.h"
#include "ui/hanafuda/cards/card_words.h"
#include "ui/hanafuda/table_ceremonies.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"
#include "ui/preferences/language.h"

#include <QGridLayout>
#include <QTabWidget>

namespace modori::ui {
namespace {

QLabel* wrapped(QLabel* label) {
    label->setWordWrap(true);
    return label;
}

QLayout* headingOf(const QString& name, const QString& japanese) {
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(name, type::body + 1, QFont::Bold));
    row->addWidget(makeJapaneseGloss(japanese, type::body + 1), 1);
    return row;
}

QGridLayout* pageGrid() {
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins(QMargins() + spacing::medium);
    grid->setSpacing(spacing::medium);
    return grid;
}

QWidget* createYakuPage(const YakuGuide::Content& content) {
    QGridLayout* grid = pageGrid();
    grid->setColumnStretch(1, 1);
    for (int row = 0; const YakuGuide::Entry& entry : content.yaku) {
        const QString reading = currentLanguage() == "ja" || entry.title.reading == entry.title.name
                                    ? QString()
                                    : entry.title.reading + ". ";
        auto* words = new QVBoxLayout;
        words->setSpacing(2);
        words->addLayout(headingOf(entry.title.name, entry.title.written));
        words->addWidget(wrapped(makeMutedLabel(reading + entry.explanation, type::body - 1)));
        words->addStretch();
        grid->addWidget(new CardStrip(entry.example, 48, 6, content.calendar), row, 0);
        grid->addLayout(words, row, 1);
        grid->addWidget(makeLabel(content.worthOf(entry.points), type::body, QFont::DemiBold), row++, 2,
                        Qt::AlignTop | Qt::AlignRight);
    }
    return grid->parentWidget();
}

QWidget* createCardPage(hanafuda::Calendar calendar) {
    constexpr int columns = 3;
    QGridLayout* grid = pageGrid();
    for (int index = 0; index < hanafuda::monthCount; ++index) {
        const auto month = calledIn(calendar, static_cast<hanafuda::Month>(index));
        auto* cell = new QVBoxLayout;
        cell->setSpacing(2);
        cell->addLayout(headingOf(QStringLiteral("%1 %2").arg(index + 1).arg(translated(plantOf(month))),
                                  CardWords::japanese(month)));
        cell->addWidget(new CardStrip(hanafuda::CardSet::of(month), 51, hanafuda::cardsInMonth, calendar));
        grid->addLayout(cell, index / columns, index % columns);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return grid->parentWidget();
}

QWidget* createScoringPage(const QStringList& rules) {
    QGridLayout* grid = pageGrid();
    for (const QString& rule : rules) {
        grid->addWidget(wrapped(makeLabel(rule, type::body + 1)), grid->rowCount(), 0);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return grid->parentWidget();
}

} // namespace

YakuGuide::YakuGuide(const Content& content, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Yaku Guide"));
    auto* tabs = new QTabWidget;
    tabs->addTab(makeScrolling(createYakuPage(content)), tr("Yaku"));
    tabs->addTab(makeScrolling(createCardPage(content.calendar)), tr("Cards"));
    tabs->addTab(makeScrolling(createScoringPage(content.scoring)), tr("Scoring"));
    QPushButton* close = makeButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::close);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs, 1);
    column->addWidget(close, 0, Qt::AlignRight);
    resize((QSize(780, 680) * zoom().factor()).boundedTo(parent->window()->size() - QSize(30, 30)));
}

hanafuda::CardSet YakuGuide::exampleOf(hanafuda::CardSet pool, hanafuda::CardSet required, int needed) {
    hanafuda::CardSet example = required;
    for (const hanafuda::Card card : pool) {
        // A month's second chaff would add nothing to the picture.
        if (example.size() < needed && example.matching(card).empty()) {
            example.insert(card);
        }
    }
    return example;
}

QList<Collectable> YakuGuide::collectablesOf(const Content& content) {
    QList<Collectable> all;
    for (const Entry& entry : content.yaku) {
        all.append(
            {entry.title.written, entry.title.name, entry.explanation,
             [cards = entry.example](QPainter& painter, const QRectF& area) { paintFan(painter, area, cards); }});
    }
    return all;
}

} // namespace modori::ui
