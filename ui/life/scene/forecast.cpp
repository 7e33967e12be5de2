#include "ui/life/scene/forecast.h"

#include "core/life/states/family.h"

namespace modori::ui {

LifeForecast::LifeForecast(const life::Rule& rule, const life::BigInt& generation)
    : livesNext_(rule.table(generation % 2 == 0 ? life::Parity::Even : life::Parity::Odd)),
      counted_(life::neighboursUnder(rule)) {}

LifeCellFate LifeForecast::fateOf(life::Neighbourhood block, unsigned walls) const {
    const bool barred = (walls & (life::centreLives(block) ? counted_ : life::centreCell)) != 0;
    const bool next = livesNext_[static_cast<std::size_t>(block)] && !barred;
    if (life::centreLives(block)) {
        return next ? LifeCellFate::Survives : LifeCellFate::Dies;
    }
    return next ? LifeCellFate::IsBorn : LifeCellFate::StaysEmpty;
}

} // namespace modori::ui
