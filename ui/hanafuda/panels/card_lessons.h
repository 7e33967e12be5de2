#pragma once

#include "core/hanafuda/yaku.h"
#include "ui/hanafuda/table/scene.h"
#include "ui/look/widgets.h"

#include <QCoreApplication>

namespace modori::ui {

/// What the guided round says at one step.
struct Lesson {
    QString text;
    std::optional<hanafuda::Card> card;  ///< The one to pick up,
    std::optional<hanafuda::Card> match; ///< and the one to put it on.
    bool playsOn = false;                ///< It advises against stopping.
};

/// What every guided round teaches: matching, laying down and choosing. A lesson follows from the scene alone, so the
/// guide copes with any deal, any move and any rewind.
class CardLessons {
    Q_DECLARE_TR_FUNCTIONS(CardLessons)

public:
    /// For a round that is under way. `aim` is the game's own advice, which is given from the third turn on.
    static Lesson lessonFor(const TableScene& scene, int cardsDealt, const QString& aim);
    /// For a card to be played by one who knows how: `topic`, and then which.
    static Lesson lessonWith(const TableScene& scene, const QString& topic);

    template <class YakuKind>
    static QString aimOf(std::vector<hanafuda::Progress<YakuKind>> all) {
        std::erase_if(all, [](const auto& progress) { return !progress.isBegun(); });
        if (all.empty()) {
            return tr("The Yaku panel shows what each of you can still collect.");
        }
        const auto& nearest = *std::ranges::min_element(all, {}, &hanafuda::Progress<YakuKind>::missing);
        return tr("Your nearest yaku is %1: %2. The Yaku panel lists the rest.")
            .arg(translated(nameOf(nearest.recipe.kind)), translated(describe(nearest)));
    }

private:
    static Lesson playLesson(const hanafuda::TableView& table, int turn, const QString& aim);
};

} // namespace modori::ui
