#pragma once

#include "core/koikoi/progress.h"
#include "ui/hanafuda/panels/yaku_guide.h"

#include <QCoreApplication>

namespace modori::ui {

/// What the Yaku Guide says under one set of rules.
class KoiKoiGuide {
    Q_DECLARE_TR_FUNCTIONS(KoiKoiGuide)

public:
    explicit KoiKoiGuide(const koikoi::RuleSet& rules) : rules_(rules) {}

    [[nodiscard]] YakuGuide::Content content() const;
    static YakuTitle titleOf(koikoi::YakuKind yaku);

private:
    [[nodiscard]] QString explanationOf(const koikoi::Recipe& recipe) const;
    [[nodiscard]] QStringList scoringRules() const;

    koikoi::RuleSet rules_;
};

} // namespace modori::ui
