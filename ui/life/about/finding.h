#pragma once

#include "core/life/analysis/fate.h"

#include <QCoreApplication>

namespace modori::ui {

/// A pattern's fate, in the player's words. Looking up names takes a moment, so it is made on a worker.
struct LifeFinding {
    LifeFinding(const life::Specimen& specimen, const life::Fate& fate);

    /// A few words for a board that will do nothing new, or none for any other.
    static QString captionOf(const life::Fate& fate);

    QString headline;
    QStringList details; ///< A line each.
    QString apgcode;
    QStringList census; ///< A line for each kind of object, unless the pattern is just one.

    Q_DECLARE_TR_FUNCTIONS(LifeFinding)

    static QString kindOf(const life::Fate& fate);
    static QString velocityOf(const life::Fate& fate);
    static QString lineOf(const life::Tally& tally, const life::Rule& rule, bool escapes);
};

} // namespace modori::ui
