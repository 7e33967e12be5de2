#include "ui/hanafuda/cards/card_words.h"

#include "ui/look/widgets.h"
#include "ui/preferences/language.h"

#include <map>

namespace modori::ui {

namespace {

struct JapaneseName {
    const char* written;
    const char* read;
};

JapaneseName japanesePlant(hanafuda::Month month) {
    static constexpr std::array<JapaneseName, hanafuda::monthCount> plants{{{"松", "matsu"},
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
JapaneseName japaneseSubject(hanafuda::Card card) {
    using namespace hanafuda::cards;
    static const std::map<hanafuda::Card, JapaneseName> pictured{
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

QString CardWords::pile(hanafuda::Kind kind) {
    return QStringList{tr("Brights"), tr("Animals"), tr("Ribbons"), tr("Chaff")}[static_cast<qsizetype>(kind)];
}

QString CardWords::kind(hanafuda::Kind kind) {
    return QStringList{tr("Bright"), tr("Animal"), tr("Ribbon"), tr("Chaff")}[static_cast<qsizetype>(kind)];
}

QString CardWords::toolTip(hanafuda::Card card, hanafuda::Calendar calendar) {
    if (!hanafuda::CardSet::all().contains(card)) {
        return translated(nameOf(card));
    }
    const JapaneseName plant = japanesePlant(monthOf(card));
    const JapaneseName subject = japaneseSubject(card);
    const QString gloss = QStringLiteral("\n%1%2  %3 %4").arg(plant.written, subject.written, plant.read, subject.read);
    return QStringLiteral("%1\n%2 · %3%4")
        .arg(translated(nameIn(calendar, card)), translated(plantOf(monthOf(card))), translated(nameOf(kindOf(card))),
             currentLanguage() == "ja" ? QString() : gloss);
}

QString CardWords::japanese(hanafuda::Month month) {
    return japanesePlant(month).written;
}

QString CardWords::writtenMonth(hanafuda::Month month) {
    return QStringLiteral("一 二 三 四 五 六 七 八 九 十 十一 十二").split(' ').at(static_cast<int>(month)) + u'月';
}

QString CardWords::readMonth(hanafuda::Month month) {
    return QStringLiteral("Ichi Ni San Shi Go Roku Shichi Hachi Ku Jū Jūichi Jūni")
               .split(' ')
               .at(static_cast<int>(month)) +
           "gatsu";
}

Season CardWords::seasonOf(hanafuda::Month month) {
    return static_cast<Season>((static_cast<int>(month) + 10) % hanafuda::monthCount / 3);
}

} // namespace modori::ui
