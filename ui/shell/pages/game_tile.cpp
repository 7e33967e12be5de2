#include "ui/shell/pages/game_tile.h"

#include "ui/board/board_picture.h"
#include "ui/look/widgets.h"
#include "ui/shell/game_picture.h"

#include <QBoxLayout>
#include <QMouseEvent>

#include <utility>

namespace modori::ui {
namespace {

/// What a tile is called: by its family's names if it has several games, and otherwise by its game's.
GameFamily namesOfTile(const QList<const GameModule*>& games) {
    const GameModule& game = *games.first();
    return games.size() > 1 && game.family ? *game.family
                                           : GameFamily{game.id, game.title, game.japaneseTitle, game.tagline};
}

} // namespace

GameTile::GameTile(const GameStore& store, QList<const GameModule*> games)
    : store_(&store), games_(std::move(games)),
      title_(makeLabel(namesOfTile(games_).title, type::heading - 1, QFont::Bold)),
      gloss_(makeJapaneseGloss(namesOfTile(games_).japaneseTitle, type::body)),
      caption_(makeMutedLabel({}, type::caption)), first_(makeButton({}, Emphasis::Primary)),
      second_(makeButton(isFamily() ? tr("All Games…") : tr("New Game…"))) {
    setProperty("role", "card");
    setAccessibleName(title_->text());
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* titles = new QHBoxLayout;
    titles->addWidget(title_, 1);
    titles->addWidget(gloss_);
    caption_->setMinimumWidth(1);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(spacing::small);
    for (QPushButton* button : {first_, second_}) {
        button->setAutoDefault(true); // Enter presses the one with the focus.
        buttons->addWidget(button, 1);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins() + 10);
    column->setSpacing(2);
    column->addSpacing(spacing::tight);
    column->addLayout(titles);
    column->addWidget(caption_);
    column->addSpacing(spacing::tight + 2);
    column->addLayout(buttons);
    picture(*games_.first());

    connect(first_, &QPushButton::clicked, this, &GameTile::chooseFirst);
    connect(second_, &QPushButton::clicked, this,
            [this] { isFamily() ? emit familyChosen(games_) : emit newGameChosen(*shown_); });
}

void GameTile::refresh() {
    if (isFamily()) {
        std::vector<std::string_view> ids;
        std::ranges::transform(games_, std::back_inserter(ids), &GameModule::id);
        picture(**std::ranges::find(games_, store_->playedLast(ids).value_or(ids.front()), &GameModule::id));
    }
    const QString latest = store_->latest(shown_->id);
    played_ = !latest.isEmpty();
    showsTheGame_ = showsTheGame_ && played_;
    const QString invitation = isFamily() ? tr("Choose a Game…") : tr("Play");
    first_->setText(played_ ? tr("Continue") : invitation);
    first_->setAccessibleDescription(played_ ? shown_->title : accessibleName());
    second_->setAccessibleDescription(accessibleName());
    second_->setVisible(played_ || !isFamily());
    // A finished game is shown by its result, wherever its cursor was left.
    const auto atItsEnd = [read = store_->reader(latest)] {
        Session game = read();
        std::ignore = game.seek(game.isSettled() ? game.steps() : game.step());
        return game;
    };
    played_ ? picture_->load(atItsEnd) : picture_->loadShowcase();
    showCaption();
}

void GameTile::picture(const GameModule& module) {
    if (std::exchange(shown_, &module) == &module) {
        return;
    }
    delete std::exchange(picture_, new GamePicture(module));
    showsTheGame_ = false;
    static_cast<QBoxLayout*>(layout())->insertWidget(0, picture_, 1);
    connect(picture_, &GamePicture::loaded, this, [this](bool showsTheGame) {
        showsTheGame_ = showsTheGame;
        if (showsTheGame && !picture_->result().isEmpty()) {
            first_->setText(tr("Look Back"));
        }
        showCaption();
    });
}

// As many of the game's figures as there is room for, after its name if the title is its family's.
void GameTile::showCaption() {
    const QString name = isFamily() && played_ ? shown_->title : QString();
    QString text = name.isEmpty() ? namesOfTile(games_).tagline : name;
    const QString prefix = name.isEmpty() ? name : name + QStringLiteral("  ·  ");
    if (const QString result = showsTheGame_ ? picture_->result() : QString(); !result.isEmpty()) {
        caption_->setText(prefix + result);
        return;
    }
    const QList<Stat> stats = showsTheGame_ ? picture_->stats() : QList<Stat>();
    for (qsizetype count = 1; count <= stats.size(); ++count) {
        const QString line = prefix + inOneLine(stats.first(count));
        if (count == 1 ||
            caption_->fontMetrics().horizontalAdvance(line) <= (rect() - layout()->contentsMargins()).width()) {
            text = line;
        }
    }
    caption_->setText(text);
}

// A family has nothing to continue until one of its games has been chosen.
void GameTile::chooseFirst() {
    isFamily() && !played_ ? emit familyChosen(games_) : emit continueChosen(*shown_);
}

void GameTile::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        refresh();
    }
}

void GameTile::hideEvent(QHideEvent* /*event*/) {
    picture_->setReplaying(false);
}

void GameTile::resizeEvent(QResizeEvent* /*event*/) {
    layout()->activate();
    showCaption();
}

void GameTile::enterEvent(QEnterEvent* /*event*/) {
    picture_->setReplaying(true);
}

void GameTile::leaveEvent(QEvent* /*event*/) {
    picture_->setReplaying(false);
}

void GameTile::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && rect().contains(event->pos())) {
        chooseFirst();
    }
}

} // namespace modori::ui
