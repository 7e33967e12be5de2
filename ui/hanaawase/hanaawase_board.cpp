#include "ui/hanaawase/hanaawase_board.h"

#include "ui/hanaawase/hanaawase_guide.h"
#include "ui/hanaawase/settlement.h"
#include "ui/hanafuda/table/table_words.h"

namespace modori::ui {

HanaAwaseBoard::HanaAwaseBoard() : BoardOf(hanaawase::Game::id, HanaAwaseGuide::practiceRound()) {}

TableScene HanaAwaseBoard::sceneOf(const std::any& view) const {
    const auto& seen = std::any_cast<const hanaawase::View&>(view);
    TableScene scene = TableScene::of(seen.table, Settlement::summariesOf(seen));
    int mostYaku = 0;
    for (const Seat seat : seen.table.seats()) {
        const hanafuda::CardSet pile = seen.table.captured[seat];
        const int yaku = yakuTotal(pile, seen.rules);
        QStringList& notes = scene.plates[seat].notes = {tr("%1 pts").arg(cardPointsOf(pile))};
        // A plate holds two notes, and by the time of a yaku it hardly matters who has dealt.
        if (yaku > 0) {
            notes.append(tr("Yaku %1").arg(yaku));
        } else if (seen.table.dealer == seat) {
            notes.prepend(tr("Dealer"));
        }
        if (yaku > mostYaku) {
            mostYaku = yaku;
            scene.favour(seat);
        }
        for (const hanaawase::Yaku& made : seen.yaku[seat]) {
            scene.yaku[seat].append({HanaAwaseGuide::titleOf(made.kind), made.cards, TableWords::points(made.points)});
        }
    }
    return scene;
}

hanafuda::Movement HanaAwaseBoard::movementOf(const std::any& events) const {
    return std::any_cast<const hanaawase::Events&>(events).movement;
}

QList<YakuProgressModel::Row> HanaAwaseBoard::yakuRows(Standpoint standpoint) const {
    return YakuProgressModel::rowsOf(scene(), standpoint, [this](Seat seat) { return progressOf(view(), seat); });
}

Report HanaAwaseBoard::roundReport() {
    return Settlement(view(), scene()).report();
}

YakuGuide::Content HanaAwaseBoard::guide() const {
    return HanaAwaseGuide::content(view());
}

Lesson HanaAwaseBoard::currentLesson() const {
    return HanaAwaseGuide::lessonFor(view(), scene());
}

} // namespace modori::ui
