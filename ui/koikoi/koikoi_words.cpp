#include "ui/koikoi/koikoi_words.h"

namespace modori::ui {

bool KoiKoiWords::bothHuman(const koikoi::View& view) {
    return view.players[Seat::First] == humanPlayer && view.players[Seat::Second] == humanPlayer;
}

bool KoiKoiWords::isYou(const koikoi::View& view, Seat seat) {
    return view.players[seat] == humanPlayer && !bothHuman(view);
}

QString KoiKoiWords::player(const koikoi::View& view, Seat seat) {
    if (isYou(view, seat)) {
        return tr("You");
    }
    if (view.players[Seat::First] == view.players[Seat::Second]) {
        return tr("Player %1").arg(indexOf(seat) + 1);
    }
    const QString name = QString::fromStdString(view.players[seat]);
    return name.left(1).toUpper() + name.mid(1);
}

QString KoiKoiWords::points(int count) {
    return count == 1 ? tr("1 point") : tr("%1 points").arg(count);
}

QString KoiKoiWords::pile(koikoi::Kind kind) {
    return QStringList{tr("Brights"), tr("Animals"), tr("Ribbons"), tr("Chaff")}[static_cast<qsizetype>(kind)];
}

} // namespace modori::ui
