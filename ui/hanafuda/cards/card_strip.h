#pragma once

#include "core/hanafuda/card.h"

#include <QWidget>

namespace modori::ui {

/// A row of small cards, for banners and the guide.
class CardStrip : public QWidget {
public:
    /// It has room for `places` cards side by side. More overlap.
    CardStrip(hanafuda::CardSet cards, int cardWidth, int places,
              hanafuda::Calendar calendar = hanafuda::Calendar::Japanese);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    hanafuda::CardSet cards_;
};

} // namespace modori::ui
