#pragma once

#include "core/hachihachi/game.h"
#include "ui/hanafuda/panels/yaku_guide.h"

namespace modori::ui {

/// The rules in words: names, the help page and the Yaku Guide.
class HachiHachiGuide {
    Q_DECLARE_TR_FUNCTIONS(HachiHachiGuide)

public:
    static YakuTitle titleOf(hachihachi::DekiyakuKind yaku);
    static YakuTitle titleOf(hachihachi::TeyakuKind yaku);
    /// For All Eights, Double Eights and Plain Sixteen.
    static std::optional<YakuTitle> titleOf(hachihachi::Ending ending);
    static QString kan(int count) { return tr("%1 kan").arg(count); }

    /// "Triplet · Red Hand"
    template <class Kind>
    static QString namesOf(const std::vector<hanafuda::Yaku<Kind>>& made) {
        QStringList names;
        for (const auto& yaku : made) {
            names << translated(nameOf(yaku.kind));
        }
        return names.join(QStringLiteral(" · "));
    }

    static QList<HelpTopic> help();
    static YakuGuide::Content content(const hachihachi::RuleSet& rules);

private:
    static QList<HelpTopic> scoring(const hachihachi::RuleSet& rules);
    static QList<YakuGuide::Entry> teyakuEntries();
};

} // namespace modori::ui
