#pragma once

#include <QString>

namespace modori::ui {

/// Eight letters and digits from the system's random source, which is 40 bits: "K7QM-2XPD".
QString freshJoinCode();

/// Letter case, spaces, hyphens, and letters that look like 0 or 1 make no difference.
bool isSameJoinCode(const QString& one, const QString& other);

/// A random UUID, by which a host knows its guest again.
QString freshToken();

} // namespace modori::ui
