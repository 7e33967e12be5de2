#include "ui/koikoi/koikoi_words.h"

#include "ui/look/language.h"
#include "ui/look/widgets.h"

namespace modori::ui {
namespace {

struct JapaneseName {
    const char* written;
    const char* read;
};

JapaneseName japanesePlant(koikoi::Month month) {
    static constexpr std::array<JapaneseName, koikoi::monthCount> plants{{{"松", "matsu"},
                                                                          {"梅", "ume"},
                                                                          {"桜", "sakura"},
                                                                          {"藤", "fuji"},
                                                                          {"菖蒲", "ayame"},
                                                                          {"牡丹", "botan"},
                                                                          {"萩", "hagi"},
                                                                          {"芒", "susuki"},
                                                                          {"菊", "kiku"},
                                                                          {"紅葉", "momiji"},
                                                                          {"柳", "yanagi"},
                                                                          {"桐", "kiri"}}};
    return plants[static_cast<std::size_t>(month)];
}

/// What follows the plant in a card's name.
JapaneseName japaneseSubject(koikoi::Card card) {
    using namespace koikoi::cards;
    static const std::map<koikoi::Card, JapaneseName> pictured{
        {crane, {"に鶴", "ni tsuru"}},         {warbler, {"に鶯", "ni uguisu"}},
        {curtain, {"に幕", "ni maku"}},        {cuckoo, {"に不如帰", "ni hototogisu"}},
        {bridge, {"に八橋", "ni yatsuhashi"}}, {butterflies, {"に蝶", "ni chō"}},
        {boar, {"に猪", "ni inoshishi"}},      {moon, {"に月", "ni tsuki"}},
        {geese, {"に雁", "ni kari"}},          {sakeCup, {"に盃", "ni sakazuki"}},
        {deer, {"に鹿", "ni shika"}},          {rainMan, {"に小野道風", "ni Ono no Michikaze"}},
        {swallow, {"に燕", "ni tsubame"}},     {lightning, {"に雷", "ni kaminari"}},
        {phoenix, {"に鳳凰", "ni hōō"}}};
    if (const auto found = pictured.find(card); found != pictured.end()) {
        return found->second;
    }
    if (poemRibbons.contains(card)) {
        return {"に赤短", "ni akatan"};
    }
    if (blueRibbons.contains(card)) {
        return {"に青短", "ni aotan"};
    }
    return ribbons.contains(card) ? JapaneseName{"に短冊", "ni tanzaku"} : JapaneseName{"のカス", "no kasu"};
}

} // namespace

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
    return translated(koikoi::titleOf(view.players[seat]));
}

QString KoiKoiWords::points(int count) {
    return count == 1 ? tr("1 point") : tr("%1 points").arg(count);
}

QString KoiKoiWords::pile(koikoi::Kind kind) {
    return QStringList{tr("Brights"), tr("Animals"), tr("Ribbons"), tr("Chaff")}[static_cast<qsizetype>(kind)];
}

QString KoiKoiWords::kind(koikoi::Kind kind) {
    return QStringList{tr("Bright"), tr("Animal"), tr("Ribbon"), tr("Chaff")}[static_cast<qsizetype>(kind)];
}

QString KoiKoiWords::amount(const koikoi::Adjustment& adjustment) {
    return adjustment.factor != 1 ? tr("× %1").arg(adjustment.factor) : tr("+ %1").arg(adjustment.bonus);
}

QString KoiKoiWords::toolTip(koikoi::Card card) {
    const JapaneseName plant = japanesePlant(monthOf(card));
    const JapaneseName subject = japaneseSubject(card);
    const QString gloss = QStringLiteral("\n%1%2  %3 %4").arg(plant.written, subject.written, plant.read, subject.read);
    return QStringLiteral("%1\n%2 · %3%4")
        .arg(translated(nameOf(card)), translated(plantOf(monthOf(card))), translated(nameOf(kindOf(card))),
             currentLanguage() == "ja" ? QString() : gloss);
}

QString KoiKoiWords::japanese(koikoi::Month month) {
    return japanesePlant(month).written;
}

QString KoiKoiWords::japanese(koikoi::YakuKind yaku) {
    static constexpr std::array names{"五光", "四光",       "雨四光", "三光", "花見で一杯", "月見で一杯", "猪鹿蝶",
                                      "タネ", "赤短・青短", "赤短",   "青短", "タン",       "カス"};
    return names[static_cast<std::size_t>(yaku)];
}

} // namespace modori::ui
