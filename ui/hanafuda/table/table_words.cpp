#include "ui/hanafuda/table/table_words.h"

#include "ui/look/widgets.h"

#include <algorithm>

namespace modori::ui {

bool TableWords::isShared(Players players) {
    return std::ranges::count(players, humanPlayer) > 1;
}

QString TableWords::score(int one, int other) {
    return number(one) + QStringLiteral("\u00A0\u2060:\u2060\u00A0") + number(other);
}

QString TableWords::points(int count) {
    return count == 1 ? tr("1 point") : tr("%1 points").arg(number(count));
}

QString TableWords::number(int count) {
    return QString::number(count).replace(u'-', u'−');
}

QString TableWords::change(int count) {
    return count > 0 ? u'+' + number(count) : number(count);
}

} // namespace modori::ui
