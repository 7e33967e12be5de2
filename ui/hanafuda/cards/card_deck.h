#pragma once

#include "core/hanafuda/card.h"

#include <QCoreApplication>
#include <QImage>

#include <map>

namespace modori::ui {

/// The pictures of the 48 cards and the back: Modori's own, or a folder of the player's.
class CardDeck {
    Q_DECLARE_TR_FUNCTIONS(CardDeck)

public:
    static constexpr qint64 largestFile = qint64{16} << 20;
    static constexpr int longestSide = 8192;

    /// Modori's own.
    CardDeck() = default;

    /// From the files A1 to L4 and, if there is one, `back`: SVG, PNG or JPEG, in any letter case.
    /// `trouble` then names the cards that are missing, and unless it is empty the deck is Modori's own.
    static CardDeck fromFolder(const QString& folder);

    /// Names every card that is missing or cannot be read, or is empty. It reads every picture, so it is slow.
    static QString check(const QString& folder);

    [[nodiscard]] const QString& trouble() const { return trouble_; }

    /// With no card, the back, for which `ownBack` may name one of resources/backs. A picture that cannot be read gives
    /// way to Modori's own.
    [[nodiscard]] QImage render(std::optional<hanafuda::Card> card, QSize size, const QString& ownBack = {}) const;

private:
    std::map<std::optional<hanafuda::Card>, QString> files_;
    QString trouble_;
};

} // namespace modori::ui
