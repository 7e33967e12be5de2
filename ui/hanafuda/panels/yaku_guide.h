#pragma once

#include "core/hanafuda/yaku.h"
#include "ui/board/game_module.h"
#include "ui/hanafuda/table/table_words.h"
#include "ui/hanafuda/yaku_title.h"
#include "ui/look/widgets.h"

#include <QDialog>

namespace modori::ui {

/// A window that shows every yaku and every card, and how a round is scored, for one set of rules.
/// It is not modal: it is meant to lie beside the table.
class YakuGuide : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        YakuTitle title;
        hanafuda::CardSet example;
        QString explanation;
        int points = 0;
    };

    struct Content {
        QList<Entry> yaku;
        QStringList scoring; ///< A paragraph for each rule.
        QString (*worthOf)(int points) = TableWords::points;
        hanafuda::Calendar calendar = hanafuda::Calendar::Japanese;
    };

    YakuGuide(const Content& content, QWidget* parent);

    /// The pages of the album.
    static QList<Collectable> collectablesOf(const Content& content);

    template <class YakuKind>
    static Entry entryFor(const hanafuda::Recipe<YakuKind>& recipe, const YakuTitle& title,
                          const QString& explanation) {
        return {title, exampleOf(recipe.pool, recipe.required, recipe.needed), explanation, recipe.points};
    }

private:
    static hanafuda::CardSet exampleOf(hanafuda::CardSet pool, hanafuda::CardSet required, int needed);
};

} // namespace modori::ui
