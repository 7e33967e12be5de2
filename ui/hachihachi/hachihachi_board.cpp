#include "ui/hachihachi/hachihachi_board.h"

#include "ui/hachihachi/hachihachi_guide.h"
#include "ui/hachihachi/hachihachi_tutor.h"
#include "ui/hachihachi/payments.h"
#include "ui/hanafuda/table/table_words.h"
#include "ui/hanafuda/table_ceremonies.h"
#include "ui/input/keys.h"
#include "ui/look/theme.h"
#include "ui/look/zoom.h"

#include <QKeyEvent>
#include <QPushButton>

namespace modori::ui {

using hachihachi::Action;

HachiHachiBoard::HachiHachiBoard()
    : BoardOf(hachihachi::Game::id, HachiHachiTutor::practiceRounds()), cancel_(makeButton({}, Emphasis::Primary)),
      sageKey_(makeKey(this, "hachihachi/sage", tr("Sage"), {Qt::Key_K})),
      shoubuKey_(makeKey(this, "hachihachi/shoubu", tr("Shōbu"), {Qt::Key_S})),
      cancelKey_(makeKey(this, "hachihachi/cancel", tr("Cancel the sage"), {Qt::Key_C})) {
    Zoom::leaveAlone(cancel_);
    cancel_->setToolTip(
        tr("End the round, and be paid half of your dekiyaku. The figure is your score for the round."));
    cancel_->setParent(this);
    cancel_->hide();
    connect(cancel_, &QPushButton::clicked, this, [this] { makeMove({Action::Cancel}); });
}

// A long queue is counted, so that the sign can hold it.
TableSign HachiHachiBoard::signOf(const hachihachi::View& view) {
    const auto& [factor, carried] = view.multiplier;
    const auto times = [](int by) { return QStringLiteral("×%1").arg(by); };
    TableSign sign{tr("Multiplier"), times(factor), {}, factor > 1};
    QStringList queue;
    for (const int by : {4, 2}) {
        const qsizetype count = std::ranges::count(carried, by);
        queue << (count > 1 && carried.size() > 3 ? QStringList(tr("%1 (%2)").arg(times(by)).arg(count))
                                                  : QStringList(count, times(by)));
    }
    if (!queue.isEmpty() && view.table.round < view.table.rounds) {
        sign.note = carried.size() == 1 ? tr("then %1").arg(queue.first()) : tr("then") + '\n' + queue.join(' ');
    }
    return sign;
}

TableScene HachiHachiBoard::sceneOf(const std::any& view) const {
    const auto& seen = std::any_cast<const hachihachi::View&>(view);
    QList<RoundSummary> rounds;
    for (const hachihachi::Settlement& result : seen.scoreSheet) {
        rounds << Payments(seen, result).summary();
    }
    TableScene scene = TableScene::of(seen.table, rounds);
    scene.sign = signOf(seen);
    for (const Seat seat : seen.table.seats()) {
        NamePlate& plate = scene.plates[seat];
        if (seen.calls.sage[seat] > 0) {
            plate.notes << tr("Sage");
        } else if (seen.table.dealer == seat) {
            plate.notes << tr("Dealer");
        }
        plate.notes << tr("%1 / 88").arg(cardPointsOf(seen.table.captured[seat]));
        if (const hachihachi::Claim& claim = seen.claims[seat]; claim.kan() > 0) {
            plate.shownFor =
                tr("%1, %2").arg(HachiHachiGuide::namesOf(claim.list()), HachiHachiGuide::kan(claim.kan()));
        }
        for (const hachihachi::Dekiyaku& made : dekiyakuOf(seen.table.captured[seat], seen.rules)) {
            scene.yaku[seat].append(
                {HachiHachiGuide::titleOf(made.kind), made.cards, HachiHachiGuide::kan(made.points)});
            scene.favour(seat);
        }
    }
    return scene;
}

hanafuda::Movement HachiHachiBoard::movementOf(const std::any& events) const {
    return std::any_cast<const hachihachi::Events&>(events).movement;
}

QList<YakuProgressModel::Row> HachiHachiBoard::yakuRows(Standpoint standpoint) const {
    auto rows = YakuProgressModel::rowsOf(scene(), standpoint, [this](Seat seat) { return progressOf(view(), seat); });
    for (YakuProgressModel::Row& row : rows) {
        for (YakuProgressModel::Line& line : row.lines) {
            line.words = line.status == hanafuda::YakuStatus::Made ? tr("made, %1 kan").arg(row.value) : line.words;
        }
    }
    return rows;
}

YakuGuide::Content HachiHachiBoard::guide() const {
    return HachiHachiGuide::content(view().rules);
}

Lesson HachiHachiBoard::currentLesson() const {
    return HachiHachiTutor::lessonFor(view(), scene());
}

int HachiHachiBoard::guidedRounds() const {
    return HachiHachiTutor::rounds;
}

Report HachiHachiBoard::roundReport() {
    return Payments(view(), view().scoreSheet.back()).report(scene());
}

QString HachiHachiBoard::promptInWords() const {
    return isAsked(hachihachi::sagePrompt) ? tr("Sage or shōbu?") : TableBoard::promptInWords();
}

std::optional<Ceremony> HachiHachiBoard::ownCeremony() const {
    const Seat mover = events()->movement.mover;
    if (events()->call == Action::Sage) {
        return TableCeremonies::call(QStringLiteral("下げ"), QStringLiteral("Sage!"),
                                     scene().isYou(mover) ? tr("You play on for more")
                                                          : tr("%1 plays on for more").arg(scene().nameAt(mover)));
    }
    if (view().table.turn) {
        return std::nullopt;
    }
    const hachihachi::Settlement& result = view().scoreSheet.back();
    const QString title = Payments(view(), result).report(scene()).title;
    if (const auto rare = HachiHachiGuide::titleOf(result.ending)) {
        return TableCeremonies::call(rare->written, rare->reading, tr("%1: %2").arg(rare->name, title));
    }
    if (events()->call == Action::Shoubu) {
        return TableCeremonies::call(QStringLiteral("勝負"), QStringLiteral("Shōbu!"), title);
    }
    return std::nullopt;
}

void HachiHachiBoard::frameArrived(const Frame& previous) {
    TableBoard::frameArrived(previous);
    const bool dealt = frame().events.has_value() ? events()->movement.dealt : isOpeningDeal();
    if (dealt && frame().cause != Frame::Cause::Seek && !isPicture()) {
        announceTeyaku();
    }
}

void HachiHachiBoard::announceTeyaku() {
    for (const Seat seat : view().table.seats().from(view().table.dealer)) {
        for (const hachihachi::Teyaku& teyaku : view().claims[seat].list()) {
            const YakuTitle title = HachiHachiGuide::titleOf(teyaku.kind);
            ceremonies().add(
                TableCeremonies::yaku(scene(), seat, {title, teyaku.cards, HachiHachiGuide::kan(teyaku.points)}), {});
            if (view().table.players[indexOf(seat)] == humanPlayer && !frame().demonstrated) {
                emit keepsakeMade(title.written, view().table.round);
            }
        }
    }
}

void HachiHachiBoard::askOwnQuestion() {
    if (!isAsked(hachihachi::sagePrompt)) {
        return;
    }
    const hachihachi::Settlement offer = view().afterStop(Action::Shoubu);
    Report report = Payments(view(), offer).report(scene());
    report.bill.addForAll(tr("Shōbu scores"), Bill::Row::Kind::Sum,
                          [&offer](Seat seat) { return offer.changes()[seat]; });
    report.title = tr("Sage or shōbu?");
    report.text = tr("Sage plays on. Without another dekiyaku you get half, when you cancel or the cards run out, and "
                     "if an opponent stops first you may pay for both.");
    report.choices = {{tr("Shōbu: Stop"), [this] { makeMove({Action::Shoubu}); }},
                      {tr("Sage: Play On"), [this] { makeMove({Action::Sage}); }}};
    if (lesson().playsOn) {
        report.choices.swapItemsAt(0, 1);
    }
    showBanner(report.banner(billEntrance()));
}

// Below the sign, beside a hand that is short by the time of a sage.
void HachiHachiBoard::tableChanged() {
    const bool offered = isAsked(hanafuda::prompts::play) && isLegal({Action::Cancel}) && !table().clock().running();
    if (offered) {
        const QRectF sign = tableLayout().sign();
        const int score = view().afterStop(Action::Cancel).changes()[view().table.seat];
        cancel_->setText(tr("Cancel\n%1").arg(TableWords::change(score)));
        cancel_->setFont(textFont(tableLayout().textSize() * 1.1, QFont::Bold));
        QRect place(QPoint(), cancel_->sizeHint().expandedTo(QSize(qRound(sign.width()), 0)));
        place.moveTopRight(QPointF(sign.right(), sign.bottom() + tableLayout().textSize()).toPoint());
        cancel_->setGeometry(place);
    } else if (cancel_->hasFocus()) {
        setFocus();
    }
    cancel_->setVisible(offered);
}

void HachiHachiBoard::keyPressEvent(QKeyEvent* event) {
    for (const auto& [key, action] :
         {std::pair(sageKey_, Action::Sage), {shoubuKey_, Action::Shoubu}, {cancelKey_, Action::Cancel}}) {
        if (isPressed(key, *event) && isLegal({action}) && !isConcealed()) {
            makeMove({action});
            return;
        }
    }
    TableBoard::keyPressEvent(event);
}

} // namespace modori::ui
