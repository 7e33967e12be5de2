#include "ui/look/widgets.h"

#include "ui/preferences/language.h"
#include "ui/preferences/settings.h"

#include <QAction>
#include <QCoreApplication>
#include <QFileDialog>
#include <QHeaderView>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSvgRenderer>
#include <QTableView>

namespace modori::ui {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, Emphasis emphasis) : name_(std::move(name)), emphasis_(emphasis) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(name_, emphasis_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor enabled = emphasis_ == Emphasis::Primary ? theme().onAccent : theme().ink;
        const QColor colour = mode == QIcon::Disabled ? theme().faint : enabled;
        const QString key =
            QStringLiteral("icon %1 %2 %3x%4").arg(name_, colour.name()).arg(size.width()).arg(size.height());
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer(":/icons/" + name_ + ".svg").render(&painter, QRectF(0, 0, size.height(), size.height()));
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), colour);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString name_;
    Emphasis emphasis_;
};

void styleButton(QAbstractButton& button, Emphasis emphasis) {
    button.setFocusPolicy(Qt::TabFocus);
    button.setCursor(Qt::PointingHandCursor);
    button.setIconSize({20, 20});
    if (emphasis == Emphasis::Primary) {
        button.setProperty("role", "primary");
    }
}

} // namespace

QString translated(const Message& message) {
    return QString::fromStdString(message.text(
        [](const std::string& pattern) { return QCoreApplication::translate("core", pattern.c_str()).toStdString(); }));
}

std::string storable(const QString& text, std::size_t mostBytes) {
    QString kept = text.left(static_cast<qsizetype>(mostBytes)).simplified();
    while (!kept.isEmpty() && (std::cmp_greater(kept.toUtf8().size(), mostBytes) || kept.back().isHighSurrogate())) {
        kept.chop(1);
    }
    return kept.toStdString();
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QIcon themedIcon(const QString& name, Emphasis emphasis) {
    return QIcon(new ThemedIconEngine(name, emphasis));
}

QLabel* makeLabel(const QString& text, int pixels, QFont::Weight weight) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(textFont(pixels, weight));
    return label;
}

QLabel* makeMutedLabel(const QString& text, int pixels) {
    QLabel* label = makeLabel(text, pixels);
    label->setProperty("role", "muted");
    return label;
}

QLabel* makeJapaneseGloss(const QString& japanese, double size) {
    QLabel* label = makeMutedLabel(currentLanguage() == "ja" ? QString() : japanese);
    label->setFont(brushFont(size));
    return label;
}

QPushButton* makeButton(const QString& text, Emphasis emphasis) {
    auto* button = new QPushButton(text);
    styleButton(*button, emphasis);
    button->setIconSize({16 + spacing::tight, 16}); // Icons are square, so the rest is a gap before the text.
    return button;
}

QString labelOf(const QAction& action) {
    static const QRegularExpression key(R"(\([A-Z]\))");
    return action.iconText().remove(key);
}

QToolButton* makeToolButton(QAction* action, Emphasis emphasis) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    styleButton(*button, emphasis);
    button->setMinimumSize(34, 34);
    return button;
}

QTableView* makeTable(QAbstractItemModel* model, const QString& name, int rowHeight) {
    auto* table = new QTableView;
    table->setObjectName("table");
    table->setAccessibleName(name);
    table->setModel(model);
    table->setSelectionBehavior(QTableView::SelectRows);
    table->setSelectionMode(QTableView::SingleSelection);
    table->setEditTriggers(QTableView::NoEditTriggers);
    table->setShowGrid(false);
    table->setTabKeyNavigation(false);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setVerticalScrollMode(QTableView::ScrollPerPixel);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setDefaultSectionSize(rowHeight);
    return table;
}

QFileDialog* makeFileDialog(QWidget* parent, const QString& caption, const QStringList& filters) {
    auto* dialog = new QFileDialog(parent->window(), caption, settings().value("files/folder").toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [](const QString& path) { settings().setValue("files/folder", QFileInfo(path).path()); });
    return dialog;
}

QFileDialog* makeSaveDialog(QWidget* parent, const QString& caption, const QStringList& filters, const QString& stem,
                            const QString& suffix) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}-]+)");
    QFileDialog* dialog = makeFileDialog(parent, caption, filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    const QString safe = stem.left(80).replace(unsafe, " ").trimmed();
    dialog->selectFile((safe.isEmpty() ? "Modori" : safe) + '.' + suffix);
    return dialog;
}

QWidget* makeScrolling(QWidget* content) {
    auto* area = new QScrollArea;
    content->setObjectName("scrolled");
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace modori::ui
