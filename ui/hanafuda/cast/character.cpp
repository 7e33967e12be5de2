#include "ui/hanafuda/cast/character.h"

#include "core/hanafuda/players.h"
#include "ui/hanafuda/table/table_words.h"
#include "ui/look/widgets.h"
#include "ui/preferences/language.h"

#include <algorithm>

namespace modori::ui {

QString Character::lineFor(Cue cue, int nth) const {
    const auto found = lines.find(cue);
    return found == lines.end() ? QString() : found->second.value(nth);
}

std::map<Cue, QStringList> Cast::voiceOf(std::string_view level) {
    if (level == hanafuda::novicePlayer) {
        return {{Cue::Winning,
                 {tr("Oh! Is that mine?"), tr("I just took the pretty ones."), tr("Wait until I tell my mother!"),
                  tr("Again? I must be learning."), tr("Could you count it once more?"), tr("I like this month.")}},
                {Cue::Losing,
                 {tr("So that is how it is done."), tr("I had that card a moment ago."),
                  tr("Slower, please. I am taking notes."), tr("I was so pleased with mine."),
                  tr("Next month will be mine."), tr("You make it look easy.")}}};
    }
    if (level == hanafuda::adeptPlayer) {
        return {{Cue::Calling,
                 {tr("Why settle for so little?"), tr("There is more where that came from."), tr("I like my chances."),
                  tr("Stop me if you can.")}},
                {Cue::Winning,
                 {tr("I counted on that."), tr("You left the door open."), tr("That one was worth the wait."),
                  tr("Put it on my account."), tr("A tidy month's work."), tr("Do keep up.")}},
                {Cue::Losing,
                 {tr("Hm. I did not see that coming."), tr("One turn too late."),
                  tr("The stock is on your side today."), tr("Well played. I shall remember it."),
                  tr("I was saving the wrong card."), tr("Deal. I am only warming up.")}}};
    }
    return {{Cue::Calling,
             {tr("The fruit is not yet ripe."), tr("Let us walk a little further."), tr("The night is long."),
              tr("One more petal has yet to fall.")}},
            {Cue::Winning,
             {tr("What you lay down speaks, too."), tr("Each flower in its season."),
              tr("A round is decided before it ends."), tr("Patience is also a card."),
              tr("Water finds the low place."), tr("Go back later, and look at that one again.")}},
            {Cue::Losing,
             {tr("Good. You are watching the field."), tr("Even an old pine bends."), tr("That was finely timed."),
              tr("The year has many months."), tr("I have learnt something."), tr("A clear sky, and yet it rained.")}}};
}

const QList<Character>& Cast::regulars() {
    static std::map<QString, QList<Character>> byLanguage;
    QList<Character>& cast = byLanguage[currentLanguage()];
    if (!cast.isEmpty()) {
        return cast;
    }
    struct Own {
        QString name;
        QString greeting;
        QString won;
        QString lost;
    };
    const std::array<Own, hanafuda::honestPlayers.size()> own{{
        {tr("Suzume"), tr("Hello! I am new to this, too."), tr("I won? I won! Chirp!"),
         tr("That was fun. Come again soon!")},
        {tr("Kaeru"), tr("Lovely weather for cards. It may rain."), tr("From the pond to the top!"),
         tr("Back to my lily pad, then.")},
        {tr("Usagi"), tr("If you see the moon, it is mine."), tr("Too quick for you!"),
         tr("I should not have napped halfway.")},
        {tr("Tama"), tr("Sit. You are in my sunbeam, but sit."), tr("And now, a nap."),
         tr("I let you win. Obviously.")},
        {tr("Shika"), tr("Softly, now. I hear every card."), tr("Light feet win the race."),
         tr("You took me by surprise.")},
        {tr("Inoshishi"), tr("I know one direction: forward."), tr("Straight through!"), tr("I ran right past it.")},
        {tr("Tsuru"), tr("Welcome. Show me what you have learnt."), tr("Come back when the plum is in flower."),
         tr("I bow to you. The table is yours.")},
        {tr("Kame"), tr("No hurry. I have ten thousand years."), tr("Slowly is soon enough."),
         tr("My first loss this century.")},
        {tr("Hōō"), tr("I seldom come down. Make it worth the flight."), tr("The paulownia is my throne."),
         tr("From these ashes I shall deal again.")},
    }};
    const std::array about{tr("Takes the dearest cards in sight, and never plays on for more."),
                           tr("Imagines the unseen cards, and thinks ahead."),
                           tr("Reads your plays, builds yaku, and minds the score.")};
    for (std::size_t index = 0; index < own.size(); ++index) {
        const std::string_view id = hanafuda::honestPlayers[index];
        Character& one =
            cast.emplaceBack(Character{QString::fromUtf8(id), own[index].name, translated(hanafuda::titleOfHonest(id)),
                                       about[index / 3], voiceOf(hanafuda::levelOf(id))});
        one.lines.insert({{Cue::Greeting, {own[index].greeting}},
                          {Cue::MatchWon, {own[index].won}},
                          {Cue::MatchLost, {own[index].lost}}});
    }
    return cast;
}

hanafuda::BySeat<Character> Cast::seatedAt(const hanafuda::TableView& table, const QList<Character>& guests) {
    const QList<Character> all = regulars() + guests;
    hanafuda::BySeat<Character> seated;
    for (const Seat seat : table.seats()) {
        const std::string& player = table.players[indexOf(seat)];
        const QString id = QString::fromStdString(player);
        const QString numbered = tr("Player %1").arg(indexOf(seat) + 1);
        const auto isFreeSibling = [&](const Character& one) {
            const std::string other = one.id.toStdString();
            return hanafuda::levelOf(other) == hanafuda::levelOf(player) &&
                   std::ranges::count(table.players, other) == 0 &&
                   std::ranges::count(seated.values, one.id, &Character::id) == 0;
        };
        if (isPerson(player)) {
            const QString given = QString::fromStdString(table.naming.people[seat]).simplified();
            const QString usual = TableWords::isShared(table.players) ? numbered : tr("You");
            seated[seat] = player == humanPlayer ? Character{"person", given.isEmpty() ? usual : given}
                                                 : Character{"remote", tr("Friend")};
        } else if (std::ranges::count(seated.values, id, &Character::id) == 0) {
            seated[seat] = *std::ranges::find(all, id, &Character::id);
        } else if (const auto sibling = std::ranges::find_if(all, isFreeSibling); sibling != all.end()) {
            seated[seat] = *sibling;
        } else {
            seated[seat] = *std::ranges::find(all, id, &Character::id);
            seated[seat].name = numbered;
        }
    }
    return seated;
}

} // namespace modori::ui
