#include "ui/challenge/daily_page.h"

#include "ui/look/paint.h"
#include "ui/look/zoom.h"
#include "ui/preferences/language.h"
#include "ui/registry.h"

#include <QBoxLayout>
#include <QCalendarWidget>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QTableView>
#include <QTextCharFormat>

namespace modori::ui {
namespace {

/// Each day has a dot for each of its ticks.
class TickCalendar : public QCalendarWidget {
public:
    explicit TickCalendar(ProgressStore& progress) : progress_(&progress) {
        setVerticalHeaderFormat(NoVerticalHeader);
        setHorizontalHeaderFormat(SingleLetterDayNames);
        setDateRange({2020, 1, 1}, QDate::currentDate());
        for (const Qt::DayOfWeek weekend : {Qt::Saturday, Qt::Sunday}) {
            setWeekdayTextFormat(weekend, weekdayTextFormat(Qt::Monday));
        }
        for (const auto& [name, icon] :
             {std::pair("qt_calendar_prevmonth", "back"), {"qt_calendar_nextmonth", "forward"}}) {
            if (auto* button = findChild<QToolButton*>(name)) {
                button->setIcon(themedIcon(icon));
            }
        }
        findChild<QTableView*>()->horizontalHeader()->setMinimumSectionSize(1); // Or a narrow one loses its weekend.
        connect(&progress, &ProgressStore::changed, this, [this] { updateCells(); });
    }

protected:
    void paintCell(QPainter* painter, const QRect& rect, QDate date) const override {
        const PainterGuard guard(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillRect(rect, theme().surface);
        if (date.month() != monthShown()) {
            return;
        }
        const bool chosen = date == selectedDate();
        const int ticks = progress_->book().ticksOf(dayOf(date));
        const QColor unchosen = ticks > 0 ? theme().wash : theme().surface;
        painter->setPen(date == maximumDate() ? QPen(theme().accent, 1.5) : QPen(Qt::NoPen));
        painter->setBrush(chosen ? theme().selection : unchosen);
        painter->drawRoundedRect(QRectF(rect) - (QMarginsF() + 1.5), 6, 6);
        const QColor ink = date > maximumDate() ? theme().faint : theme().ink;
        painter->setPen(chosen ? theme().onSelection : ink);
        painter->drawText(rect.adjusted(0, 0, 0, -rect.height() / 6), Qt::AlignCenter, QString::number(date.day()));
        painter->setPen(Qt::NoPen);
        painter->setBrush(chosen ? theme().onSelection : theme().accent);
        const double pitch = rect.width() / 7.5;
        for (int dot = 0; dot < ticks; ++dot) {
            const QPointF centre(QRectF(rect).center().x() + (pitch * (dot - ((ticks - 1) / 2.0))),
                                 rect.bottom() - (rect.height() * 0.17));
            painter->drawEllipse(centre, pitch * 0.4, pitch * 0.4);
        }
    }

private:
    ProgressStore* progress_;
};

} // namespace

DailyPage::DailyPage(QDate day, const GameStore& store, ProgressStore& progress, Dailies& dailies,
                     const PuzzleDealer& dealer)
    : CardPage(tr("Daily challenges"), {1600, 920}), store_(&store), progress_(&progress), dailies_(&dailies),
      dealer_(&dealer), puzzle_(new ChallengeTile), calendar_(new TickCalendar(progress)),
      date_(makeLabel({}, type::body, QFont::Bold)), streak_(makeLabel({})),
      status_(makeMutedLabel({}, type::caption)) {
    QList<ChallengeTile*> tiles;
    for (const GameModule& module : allModules()) {
        if (module.daily) {
            games_.append({&module, tiles.emplaceBack(new ChallengeTile)});
            connect(tiles.last(), &QPushButton::clicked, this,
                    [this, &module] { emit challengeChosen(module, this->day()); });
        }
    }
    connect(puzzle_, &QPushButton::clicked, this, [this] { emit puzzleChosen(PuzzleDealer::ofDay(this->day())); });
    if (currentLanguage() == "ja") {
        setLocale(QLocale::Japanese);
    }
    calendar_->setAccessibleName(tr("Day"));
    calendar_->setSelectedDate(day);

    auto* side = new QVBoxLayout;
    side->setSpacing(spacing::small);
    for (QLabel* label : {date_, streak_, status_}) {
        label->setWordWrap(true);
    }
    side->addWidget(date_);
    side->addWidget(streak_);
    side->addWidget(calendar_);
    side->addWidget(status_);
    side->addStretch();
    QBoxLayout* buttons = createButtons();
    addButton(*buttons, tr("Copy Result"), Emphasis::Plain, [this] {
        QGuiApplication::clipboard()->setText(summary());
        status_->setText(tr("Copied. It gives no move away."));
        status_->setAccessibleName(status_->text());
    });
    side->addLayout(buttons);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(spacing::medium);
    halves->addLayout(createTileGrid(tiles << puzzle_), 1);
    halves->addLayout(side);
    content().setSpacing(spacing::small);
    content().addLayout(halves, 1);
    setFocusProxy(tiles.first());

    connect(calendar_, &QCalendarWidget::selectionChanged, this, [this] {
        status_->clear();
        refresh();
    });
    connect(&progress, &ProgressStore::changed, this, &DailyPage::refresh);
    connect(&dailies, &Dailies::parFound, this, &DailyPage::refresh);
    refresh();
}

QDate DailyPage::day() const {
    return calendar_->selectedDate();
}

void DailyPage::resizeEvent(QResizeEvent* event) {
    const int side = std::clamp(width() / 4, zoomed(212), zoomed(340));
    calendar_->setFixedSize(side, side + zoomed(spacing::large));
    CardPage::resizeEvent(event);
}

void DailyPage::refresh() {
    const ProgressBook& book = progress_->book();
    date_->setText(locale().toString(day(), QLocale::LongFormat));
    streak_->setText(tr("Done: %1 of %2").arg(book.ticksOf(dayOf(day()))).arg(games_.size() + 1) + '\n' +
                     tr("Days in a row: %1").arg(book.dailyStreak(today())));
    for (const auto& [module, tile] : std::as_const(games_)) {
        showChallenge(*tile, *module);
    }
    showPuzzle();
}

QString DailyPage::resultAt(const GameModule& module) const {
    const auto tick = progress_->book().tickOf(dayOf(day()), std::string(module.id));
    if (!tick) {
        return {};
    }
    const QString figure = module.daily->inWords(tick->figure);
    return tick->helped ? tr("%1, with help").arg(figure) : figure;
}

void DailyPage::showChallenge(ChallengeTile& tile, const GameModule& module) {
    const QString path = store_->folderOf(module.id) + '/' + Dailies::fileNameOf(day());
    const bool begun = store_->has(module.id, Dailies::fileNameOf(day()));
    tile.showPicture(
        module, path, begun ? store_->reader(path) : [&module, day = day()] { return Dailies::startOf(module, day); });
    const QString result = resultAt(module);
    const QString untouched = begun ? tr("Not yet") : QString();
    tile.showWords({module.title, result.isEmpty() ? untouched : QStringLiteral("✓"),
                    result.isEmpty() ? module.daily->goal : tr("Done: %1").arg(result),
                    dailies_->parInWords(module, day())});
}

void DailyPage::showPuzzle() {
    const PuzzleTicket ticket = PuzzleDealer::ofDay(day());
    const GameModule& module = moduleOf(ticket.game);
    const std::optional<int> stars = progress_->book().effortAt(ticket).stars;
    puzzle_->showPicture(module, day().toString(), dealer_->reader(ticket));
    puzzle_->showWords(
        {tr("Puzzle"), stars ? starSigns(*stars) : QString(),
         stars ? tr("Stars: %1 of 3").arg(*stars) : tr("%1 Go back and save it.").arg(module.puzzles.teaser),
         tr("%1, level %2").arg(module.title).arg(ticket.level)});
}

QString DailyPage::summary() const {
    const ProgressBook& book = progress_->book();
    QStringList lines{QStringLiteral("Modori %1  %2/%3")
                          .arg(day().toString(Qt::ISODate))
                          .arg(book.ticksOf(dayOf(day())))
                          .arg(games_.size() + 1)};
    for (const auto& [module, tile] : games_) {
        const QString result = resultAt(*module);
        lines << (result.isEmpty() ? "– " + module->title : tr("✓ %1: %2").arg(module->title, result));
    }
    const std::optional<int> stars = book.effortAt(PuzzleDealer::ofDay(day())).stars;
    lines << (stars ? starSigns(*stars) : QStringLiteral("–")) + ' ' + tr("Puzzle");
    lines << tr("Days in a row: %1").arg(book.dailyStreak(today()));
    return lines.join('\n');
}

} // namespace modori::ui
