#pragma once

#include <QList>

namespace modori::ui {

/// Round whole numbers, evenly spaced and rising, that span both scores and zero. There are two to six of them.
QList<double> scoreAxis(double lowest, double highest);

} // namespace modori::ui
