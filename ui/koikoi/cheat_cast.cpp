#include "ui/koikoi/cheat_cast.h"

#include "ui/look/widgets.h"
#include "ui/preferences/language.h"

namespace modori::ui {

using koikoi::Gesture;
using koikoi::Occasion;

std::map<Cue, QStringList> CheatCast::moreLinesOf(std::string_view cheat) {
    using enum Cue;
    if (cheat == "kitsune") {
        return {{Calling,
                 {tr("Shall we make it interesting?"), tr("The next card likes me."), tr("Nine tails, nine chances.")}},
                {Winning,
                 {tr("Luck has always been fond of me."), tr("You blinked."), tr("A wedding in the sunshine rain."),
                  tr("Such an obliging stock."), tr("I shall buy fried tofu.")}},
                {Losing,
                 {tr("How honest of you."), tr("I was thinking of something else."), tr("Keep it warm for me."),
                  tr("Clever. For a human."), tr("The night is young.")}},
                {MatchWon, {tr("Check your purse. It may be full of leaves.")}},
                {MatchLost, {tr("Outfoxed. How very rude.")}},
                {Caught, {tr("Those eyes of yours are a nuisance."), tr("It fell into my paw, I swear.")}},
                {WronglyAccused, {tr("An ear may itch, you know."), tr("So suspicious. And so generous.")}}};
    }
    if (cheat == "tanuki") {
        return {
            {Calling,
             {tr("The bottle is only half empty!"), tr("Pon poko pon! On we go!"), tr("My belly says there is more.")}},
            {Winning,
             {tr("Beginner's luck, ho ho!"), tr("Is that good? It looks good."), tr("This round is on you!"),
              tr("I shall drum all night."), tr("Even a kettle has its day.")}},
            {Losing,
             {tr("Ho! Right on the belly."), tr("I must have dozed off."), tr("Put it on my slate."),
              tr("You play too soberly."), tr("Pour me another, then.")}},
            {MatchWon, {tr("And I hardly know the rules! Ho ho!")}},
            {MatchLost, {tr("Do you take payment in leaves?")}},
            {Caught, {tr("That sleeve has a mind of its own."), tr("Oops. Shall we say no more?")}},
            {WronglyAccused, {tr("It was the wind, friend!"), tr("Ask again! It pays so well.")}}};
    }
    return {
        {Calling,
         {tr("A mountain does not stop halfway."), tr("I have seen how this ends."), tr("Tremble, then. I play on.")}},
        {Winning,
         {tr("You hold your cards like a lantern."), tr("Come back in a hundred years."), tr("The crows told me."),
          tr("One wave of the fan."), tr("Was that your whole plan?")}},
        {Losing,
         {tr("A cloud was in the way."), tr("Do not let your nose grow."), tr("Hmph. A pebble on the path."),
          tr("I was being merciful."), tr("Who taught you that?")}},
        {MatchWon, {tr("Now sweep my temple steps.")}},
        {MatchLost, {tr("My nose is broken. You may pass.")}},
        {Caught, {tr("I was admiring the view."), tr("Sharp eyes, for one so low down.")}},
        {WronglyAccused, {tr("May one not fan oneself?"), tr("You bark at the wrong mountain.")}}};
}

const QList<Character>& CheatCast::all() {
    static std::map<QString, QList<Character>> byLanguage;
    QList<Character>& cast = byLanguage[currentLanguage()];
    for (const koikoi::Cheat& cheat : koikoi::allCheats().subspan(cast.size())) {
        Character& one = cast.emplaceBack(Character{QString::fromUtf8(cheat.name), translated(cheat.title), tr("Cheat"),
                                                    tr("%1 Watch the face, and call “Ikasama!” on your next turn: "
                                                       "right wins you the round for 6 points, and wrong costs 3.")
                                                        .arg(translated(cheat.reputation)),
                                                    moreLinesOf(cheat.name)});
        // In the order of Cheat::talk.
        for (std::size_t index = 0; const Cue cue : {Cue::Greeting, Cue::Calling, Cue::Winning, Cue::Losing,
                                                     Cue::Caught, Cue::WronglyAccused}) {
            one.lines[cue].prepend(translated(cheat.talk[index++]));
        }
    }
    return cast;
}

const koikoi::Cheat* CheatCast::opposite(const koikoi::View& view) {
    return koikoi::findCheat(view.players[opponentOf(view.seat)]);
}

void CheatCast::showDemeanour(const koikoi::View& view, NamePlate& plate) {
    const auto [gesture, occasion] = view.demeanour;
    plate.gesture = translated(opposite(view)->describe(gesture).value_or(Message()));
    plate.face.nods = gesture == Gesture::Nod;
    plate.face.tells = gesture == Gesture::Tell;
    if (gesture == Gesture::Blink) {
        plate.face.mood = Mood::Blink;
    } else if (occasion == Occasion::Caught || occasion == Occasion::WronglyAccused) {
        plate.face.mood = occasion == Occasion::Caught ? Mood::Startled : Mood::Glad;
    }
}

Saying CheatCast::answerIn(const koikoi::View& view, const TableScene& scene) {
    const Seat cheat = opponentOf(view.seat);
    int caught = 0;
    int amends = view.amends[cheat];
    for (const koikoi::RoundResult& result : view.scoreSheet) {
        caught += result.ending == koikoi::Ending::CaughtCheating ? 1 : 0;
        amends += result.amends[cheat];
    }
    const Character& who = scene.plates[cheat].who;
    return {cheat, view.demeanour.occasion == Occasion::Caught
                       ? who.lineFor(Cue::Caught, caught - 1)
                       : who.lineFor(Cue::WronglyAccused, (amends / koikoi::wrongAccusationCosts) - 1)};
}

Ceremony CheatCast::introduction(const koikoi::Cheat& cheat) {
    // Side by side, so that the difference shows where motion is off, too.
    const auto paintBoth = [id = QString::fromUtf8(cheat.name)](QPainter& painter, const QRectF& area,
                                                                double progress) {
        paintPortrait(painter, area.translated(-area.height() * 0.6, 0), id);
        paintPortrait(painter, area.translated(area.height() * 0.6, 0), id,
                      {.tells = progress > 0.7 || qFloor(progress * 10) % 2 == 1});
    };
    return {.brushed = QStringLiteral("ご用心"),
            .reading = QStringLiteral("Goyōjin"),
            .caption = tr("Beware! %1 That is the sign of a trick.").arg(translated(cheat.tell)),
            .centrepiece = paintBoth,
            .length = Milliseconds(6000)};
}

Ceremony CheatCast::unmasking(const koikoi::Cheat& cheat) {
    return {.style = Ceremony::Style::Stamp,
            .brushed = QStringLiteral("いかさま"),
            .reading = QStringLiteral("Ikasama!"),
            .caption = tr("%1 is caught cheating").arg(translated(cheat.title)),
            .centrepiece = [id = QString::fromUtf8(cheat.name)](QPainter& painter, const QRectF& area,
                                                                double /*progress*/) {
                paintPortrait(painter, area, id, {.mood = Mood::Startled, .tells = true});
            }};
}

} // namespace modori::ui
