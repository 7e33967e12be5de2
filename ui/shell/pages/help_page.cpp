#include "ui/shell/pages/help_page.h"

#include "ui/input/keys.h"
#include "ui/registry.h"
#include "ui/shell/game_picture.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace modori::ui {
namespace {

/// A picture is dropped whenever it is hidden, and so is loaded whenever it is shown.
class ShowcasePicture : public GamePicture {
public:
    using GamePicture::GamePicture;

protected:
    void showEvent(QShowEvent* /*event*/) override { loadShowcase(); }
};

QWidget* createHelpTab(const QList<HelpTopic>& topics, const GameModule* game) {
    auto* text = new QWidget;
    auto* column = new QVBoxLayout(text);
    column->setContentsMargins(0, spacing::small, spacing::medium, 0);
    column->setSpacing(spacing::tight);
    for (const HelpTopic& topic : topics) {
        QLabel* body = makeLabel({});
        showWithKeys(topic.text, body, std::bind_front(&QLabel::setText, body));
        body->setWordWrap(true);
        column->addWidget(makeLabel(topic.heading, type::heading - 2, QFont::Bold));
        column->addWidget(body);
        column->addSpacing(spacing::small);
    }
    column->addStretch();
    QWidget* scrolling = makeScrolling(text);
    scrolling->setFocusPolicy(Qt::TabFocus);
    auto* tab = new QWidget;
    auto* halves = new QHBoxLayout(tab);
    halves->setContentsMargins(0, spacing::small, 0, 0);
    halves->addWidget(scrolling, 2);
    if (game != nullptr) {
        auto* picture = new ShowcasePicture(*game);
        picture->setMaximumHeight(260);
        auto* side = new QVBoxLayout;
        side->addWidget(picture, 1);
        side->addStretch();
        halves->addLayout(side, 1);
    }
    return tab;
}

} // namespace

HelpPage::HelpPage(const GameModule* game) : CardPage(tr("Rules and help"), {1040, 760}) {
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setDrawBase(false);
    tabs->addTab(createHelpTab(timelineTopics() << challengeTopics(), nullptr), tr("Timeline"));
    for (const GameModule& module : allModules()) {
        const int index = tabs->addTab(createHelpTab(module.help, &module), module.title);
        if (&module == game) {
            tabs->setCurrentIndex(index);
        }
    }
    QBoxLayout* buttons = createButtons();
    addButton(*buttons, tr("Keyboard Shortcuts"), Emphasis::Plain, [this] { emit keysChosen(); });
    content().setSpacing(spacing::small);
    content().addWidget(tabs, 1);
    content().addLayout(buttons);
    setFocusProxy(tabs);
}

QList<HelpTopic> HelpPage::challengeTopics() {
    return {
        {tr("Puzzles"), tr("Each is a game that went wrong. Go back and play on so that the goal is met. Chance never "
                           "rerolls, so what you saw in the bad future will come again. Going back further than the "
                           "last chance costs a star, as does each hint, or more tries than the level's number. Your "
                           "rating chooses the next level, and your own worst moves come back on later days.")},
        {tr("Daily challenges"), tr("Five games and a puzzle that are the same for everyone on one date. One tick on "
                                    "the day itself keeps your streak, and the calendar opens past days.")},
        {tr("Three Rewinds"),
         tr("A ranked way to play. Looking back is free, and so is making your old moves again. A new move anywhere "
            "but after your newest costs one of three tokens, and milestones earn more.")},
        {tr("Races"), tr("Enter a friend's code, press Race under Lines, or choose Race Against the Advisor. You play "
                         "the same game, and their board keeps step beside yours.")}};
}

QList<HelpTopic> HelpPage::timelineTopics() {
    return {
        {tr("Going back"), tr("The slider along the bottom is every moment of the game. Drag it, or hold {rewind}, and "
                              "the board follows. Turn "
                              "the wheel over it to zoom. Going back never changes your luck.")},
        {tr("Lines"), tr("A move made in the past starts a new line, and the old one is kept. Lines shows them all: "
                         "click one to go there, name it, or compare two side by side. History → Save as Animation "
                         "makes a GIF of one.")},
        {tr("Marks"),
         tr("A diamond is a gain, a flag a stage reached, a cross a loss, and a twig a fork. A triangle is a turning "
            "point of the review, an eye a cheat's trick, and a ribbon your own bookmark. Point at one to read it.")},
        {tr("Hint, Demo and Review"), tr("The advisor sees only what you see. Hint shows its move, Demo lets it play, "
                                         "and Show Me plays its line beside yours. Review grades each of your moves by "
                                         "the chance that it gave up, and lets you try the costliest again.")},
        {tr("Library and records"),
         tr("Every game is saved as you play, and is found in the library. A finished game enters the records once. It "
            "is clean if it had no new move in the past, no hint and no demo.")},
    };
}

} // namespace modori::ui
