#include "ui/library/share_page.h"

#include "core/formats/share_code.h"
#include "ui/files/game_file.h"
#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>

namespace modori::ui {
namespace {

QPlainTextEdit* makeCodeBox(const QString& name) {
    auto* box = new QPlainTextEdit;
    box->setObjectName("code");
    box->setAccessibleName(name);
    box->setTabChangesFocus(true);
    return box;
}

} // namespace

SharePage::SharePage(const Session& session, const QString& title, const QPixmap& board)
    : CardPage(tr("Share this game"), {900, 560}), status_(makeLabel({}, type::caption)) {
    auto* left = new QVBoxLayout;
    left->setSpacing(spacing::tight);
    if (session.isGuest() || (session.remoteSeat() && !session.hasEnded())) {
        addField(*left, tr("Code"),
                 tr("A code would give away what is hidden. The host can make one when the match is over."),
                 new QWidget);
        left->addStretch();
    } else if (session.rules().simulation() != nullptr) {
        addField(*left, tr("Code"), tr("It holds the pattern and its rule. Paste it into Game → Enter a Code."),
                 createCodeField(session));
    } else {
        QLabel* number = makeLabel(QString::number(session.record().setup.seed), type::heading);
        number->setTextInteractionFlags(Qt::TextSelectableByMouse);
        addField(*left, tr("Game number"), tr("With the same options in New Game, it gives the same game."), number);
        addField(*left, tr("Code"), tr("It holds the number and the options. Paste it into Game → Enter a Code."),
                 createCodeField(session));
    }
    auto* right = new QVBoxLayout;
    right->setSpacing(spacing::tight);
    addField(*right, tr("Picture"), {}, createPictureField(title, board));
    right->addStretch();
    auto* halves = new QHBoxLayout;
    halves->setSpacing(spacing::large);
    halves->addLayout(left, 1);
    halves->addLayout(right);
    content().addLayout(halves, 1);
    QBoxLayout* foot = createButtons();
    status_->setWordWrap(true);
    foot->insertWidget(0, status_, 1);
    content().addLayout(foot);
}

QWidget* SharePage::createCodeField(const Session& session) {
    QPlainTextEdit* code = makeCodeBox(tr("Code"));
    code->setReadOnly(true);
    auto* moves = new QCheckBox(tr("With the moves of this line"));
    moves->setEnabled(session.steps() > 0);
    QPushButton* copy = makeButton(tr("Copy Code"), Emphasis::Primary);
    SharedGame game = withMoves(session);
    if (session.remoteSeat()) {
        // Whoever is given it has no friend at the other end.
        QStringList players;
        for (const std::string& player : session.players()) {
            players << QString::fromStdString(player == remotePlayer ? std::string(humanPlayer) : player);
        }
        game.setup.options["players"] = players.join(',').toStdString();
    }
    const auto showCode = [this, code, copy, shared = std::make_shared<const SharedGame>(std::move(game))](bool whole) {
        code->clear();
        code->setPlaceholderText(tr("Making the code…"));
        status_->clear();
        copy->setEnabled(false);
        encoding_.start(
            [shared, whole](const std::stop_token& /*stop*/) {
                return whole ? encodeShareCode(*shared) : encodeShareCode({shared->setup, {}});
            },
            [code, copy](const std::string& text) {
                code->setPlainText(QString::fromStdString(text));
                copy->setEnabled(true);
            },
            [this, code](const QString& reason) {
                code->setPlaceholderText({});
                status_->setText(reason);
            });
    };
    // What was drawn in a simulation is in its moves.
    moves->setChecked(moves->isEnabled() && session.rules().simulation() != nullptr);
    showCode(moves->isChecked());
    connect(moves, &QCheckBox::toggled, this, showCode);
    connect(copy, &QPushButton::clicked, this, [this, code] {
        QGuiApplication::clipboard()->setText(code->toPlainText());
        status_->setText(tr("The code is copied."));
    });
    auto* field = new QWidget;
    auto* column = new QVBoxLayout(field);
    column->setContentsMargins({});
    column->addWidget(code, 1);
    column->addWidget(moves);
    column->addWidget(copy, 0, Qt::AlignLeft);
    return field;
}

QWidget* SharePage::createPictureField(const QString& title, const QPixmap& board) {
    auto* preview = new QLabel;
    preview->setPixmap(board.scaled(QSize(290, 260) * zoom().factor() * board.devicePixelRatio(), Qt::KeepAspectRatio,
                                    Qt::SmoothTransformation));
    QPushButton* copy = makeButton(tr("Copy Picture"));
    QPushButton* save = makeButton(tr("Save as PNG…"));
    connect(copy, &QPushButton::clicked, this, [this, board] {
        QGuiApplication::clipboard()->setPixmap(board);
        status_->setText(tr("The picture is copied."));
    });
    connect(save, &QPushButton::clicked, this, [this, board, title] {
        QFileDialog* dialog = makeSaveDialog(this, tr("Save the Picture"), {tr("Pictures (*.png)")}, title, "png");
        connect(dialog, &QFileDialog::fileSelected, this, [this, board](const QString& path) {
            QBuffer png;
            board.save(&png, "PNG");
            try {
                files::write(path, files::viewOf(png.data()));
                status_->setText(tr("Saved as %1").arg(QFileInfo(path).fileName()));
            } catch (const Error& error) {
                status_->setText(translated(error.message()));
            }
        });
        dialog->open();
    });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(copy);
    buttons->addWidget(save);
    auto* field = new QWidget;
    auto* column = new QVBoxLayout(field);
    column->setContentsMargins({});
    column->addWidget(preview);
    column->addLayout(buttons);
    return field;
}

CodePage::CodePage()
    : CardPage(tr("Enter a code"), {620, 440}), text_(makeCodeBox(tr("Code"))), status_(makeLabel({})) {
    text_->setPlaceholderText(QStringLiteral("MODORI1-…"));
    status_->setProperty("role", "trouble");
    status_->setWordWrap(true);
    auto* form = new QVBoxLayout;
    form->setSpacing(spacing::tight);
    addField(*form, tr("Code"), tr("Paste it as it came. Spaces, line breaks and the words around it do no harm."),
             text_);
    form->addWidget(status_);
    content().addLayout(form, 1);
    content().addLayout(createButtons(tr("Open")));
    setFocusProxy(text_);
    text_->installEventFilter(this);
}

Session CodePage::gameIn(const QString& text) {
    const SharedGame game = decodeShareCode(text.normalized(QString::NormalizationForm_KC).toStdString());
    Session session = SlowWork::between(0, 0.2, [&game] { return startGame(game.setup); });
    if (session.remoteSeat()) {
        throw Error(Message("A code cannot start a network match."));
    }
    SlowWork::between(0.2, 1, [&] { playShared(session, game.moves); });
    return session;
}

void CodePage::showTrouble(const QString& reason) {
    status_->setText(reason);
}

// Enter confirms here as on every page. Pasted line breaks are not keys.
bool CodePage::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (confirms) {
        accept();
    }
    return confirms;
}

void CodePage::accept() {
    status_->clear();
    emit entered(text_->toPlainText());
}

} // namespace modori::ui
