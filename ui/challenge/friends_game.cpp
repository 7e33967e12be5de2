#include "ui/challenge/friends_game.h"

#include "core/coach/rivalry.h"
#include "core/formats/share_code.h"
#include "core/registry.h"
#include "ui/coach/coach_words.h"
#include "ui/shell/game_picture.h"

#include <QBoxLayout>

namespace modori::ui {
namespace {

QString friendsResultAt(const Session& game, Place tip) {
    const LineResults results(game);
    return FriendsGamePage::tr("Your friend's result after %L1 steps: %2")
        .arg(qulonglong{tip.step})
        .arg(CoachWords::resultOf(results.standingAt(tip).value(), results.category().value()));
}

} // namespace

FriendsGamePage::FriendsGamePage(const GameModule& module, const Session& game)
    : CardPage(tr("A friend's game of %1").arg(module.title), {680, 620}) {
    auto* picture = new GamePicture(module);
    picture->load([setup = game.record().setup] { return startGame(setup); });
    QLabel* result =
        makeLabel(friendsResultAt(game, game.history().placeAt(game.steps())), type::heading - 2, QFont::DemiBold);
    QLabel* help = makeMutedLabel(tr("Race plays the same game, with their board beside yours. If you watch first, "
                                     "your own result counts as helped."));
    setAccessibleDescription(result->text());
    content().addWidget(picture, 1);
    for (QLabel* label : {result, help}) {
        label->setWordWrap(true);
        content().addWidget(label);
    }
    QBoxLayout* buttons = createButtons(tr("Race"));
    addButton(*buttons, tr("Watch"), Emphasis::Plain, [this] { emit watchChosen(); });
    content().addLayout(buttons);
}

WatchBar::WatchBar(const Session& game) : GoalBar(tr("A friend's game"), Shape::Slim), game_(&game) {
    // The first line may have been played on since.
    const NodeId leaf = leafOf(game.history(), rootNode);
    end_ = placeOnWayTo(game.history(), {leaf, game.history().node(leaf).end},
                        decodeShareCode(game.record().ghost->code).moves.size());
    result_ = friendsResultAt(game, end_);
    addButton(tr("Race"), [this] { emit raceChosen(); });
    say(result_);
}

bool WatchBar::editEnding(Banner::Content& ending) {
    if (game_->place() == end_) {
        delete ending.detail;
        ending = {.title = tr("The end of your friend's game"),
                  .text = result_,
                  .choices = {{tr("Race"), [this] { emit raceChosen(); }},
                              {tr("Watch Again"), [this] { emit replayChosen(); }}}};
    }
    return true;
}

} // namespace modori::ui
