#include "ui/look/theme.h"

#include "ui/look/system_scheme.h"
#include "ui/look/zoom.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QPointer>
#include <QRegularExpression>
#include <QWidget>

namespace modori::ui {
namespace {

constexpr QColor rgb(QRgb value, int alpha = 255) {
    return {qRed(value), qGreen(value), qBlue(value), alpha};
}

constexpr Theme washi{
    .dark = false,
    .paper = rgb(0xF1E9D7),
    .surface = rgb(0xFBF7EC),
    .wash = rgb(0xEBE2CD),
    .line = rgb(0xDDD2B9),
    .faint = rgb(0xB3A78D),
    .ink = rgb(0x26211C),
    .muted = rgb(0x5E5446),
    .accent = rgb(0xB5341A),
    .onAccent = rgb(0xFFFBF2),
    .selection = rgb(0x2E4482),
    .onSelection = rgb(0xFFFBF2),
    .gold = rgb(0xB9820F),
    .lacquer = rgb(0x33241F),
    .past = rgb(0xA8742C, 40),
};

constexpr Theme sumi{
    .dark = true,
    .paper = rgb(0x18171A),
    .surface = rgb(0x222125),
    .wash = rgb(0x2E2D32),
    .line = rgb(0x38363C),
    .faint = rgb(0x625E66),
    .ink = rgb(0xEFE8D9),
    .muted = rgb(0xAFA797),
    .accent = rgb(0xF47B5B),
    .onAccent = rgb(0x1B1210),
    .selection = rgb(0x9BB1F2),
    .onSelection = rgb(0x12162A),
    .gold = rgb(0xE8BC55),
    .lacquer = rgb(0x4D3029),
    .past = rgb(0xC8923C, 30),
};

constexpr Theme highContrast{
    .dark = true,
    .plain = true,
    .paper = rgb(0x000000),
    .surface = rgb(0x000000),
    .wash = rgb(0x262626),
    .line = rgb(0x757575),
    .faint = rgb(0xA8A8A8),
    .ink = rgb(0xFFFFFF),
    .muted = rgb(0xEDEDED),
    .accent = rgb(0xFFA477),
    .onAccent = rgb(0x000000),
    .selection = rgb(0x7FE3FF),
    .onSelection = rgb(0x000000),
    .gold = rgb(0xFFE53D),
    .lacquer = rgb(0x4D3029),
    .past = rgb(0xFFA477, 16),
};

const Theme* currentTheme = &washi;

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.surface, colours.paper);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.wash);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::HighlightedText, colours.onSelection);
    palette.setColor(QPalette::Link, colours.selection);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // A name that begins with another comes before it.
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@paper", colours.paper},
        {"@surface", colours.surface},
        {"@wash", colours.wash},
        {"@line", colours.line},
        {"@faint", colours.faint},
        {"@ink", colours.ink},
        {"@muted", colours.muted},
        {"@accentHover", colours.dark ? colours.accent.lighter(112) : colours.accent.darker(115)},
        {"@accent", colours.accent},
        {"@onAccent", colours.onAccent},
        {"@selection", colours.selection},
        {"@lacquer", colours.plain ? colours.paper : colours.lacquer},
        {"@onSelection", colours.onSelection},
    };
    for (const auto& [name, colour] : names) {
        sheet.replace(QLatin1String(name), colour.name());
    }
    static const QRegularExpression length(R"(\d+(?=px))");
    for (qsizetype from = 0; length.match(sheet, from).hasMatch();) {
        const QRegularExpressionMatch found = length.match(sheet, from);
        const int pixels = found.captured().toInt();
        sheet.replace(found.capturedStart(), found.capturedLength(), QString::number(pixels > 1 ? zoomed(pixels) : 1));
        from = sheet.indexOf(u"px", found.capturedStart());
    }
    return sheet;
}

ThemeChoice chosenTheme = ThemeChoice::System;

void showChosenTheme(const SystemScheme& system) {
    currentTheme = std::array{system.isDark() ? &sumi : &washi, &washi, &sumi,
                              &highContrast}[static_cast<std::size_t>(chosenTheme)];
    QApplication::setPalette(paletteOf(theme()));
    // A new style sheet gives each widget back the font that it first had.
    QList<std::pair<QPointer<QWidget>, QFont>> fonts;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->testAttribute(Qt::WA_SetFont)) {
            fonts.emplaceBack(widget, widget->font());
        }
    }
    qApp->setStyleSheet(styleSheetOf(theme()));
    for (const auto& [widget, font] : std::as_const(fonts)) {
        if (widget != nullptr) {
            widget->setFont(font);
        }
    }
}

} // namespace

const Theme& theme() {
    return *currentTheme;
}

void applyTheme(ThemeChoice choice) {
    static const SystemScheme* const system = [] {
        const auto* scheme = new SystemScheme(qApp);
        QObject::connect(scheme, &SystemScheme::changed, scheme, [scheme] { showChosenTheme(*scheme); });
        QObject::connect(&zoom(), &Zoom::changed, scheme, [scheme] { showChosenTheme(*scheme); });
        QApplication::setStyle("Fusion");
        QApplication::setFont(textFont(type::body));
        return scheme;
    }();
    chosenTheme = choice;
    showChosenTheme(*system);
}

QFont textFont(double pixels, QFont::Weight weight) {
    QFont font(QStringList{QStringLiteral("Inter"), QStringLiteral("IPAexGothic")});
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

QFont figureFont(double pixels, QFont::Weight weight) {
    QFont font = textFont(pixels, weight);
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

QFont brushFont(double pixels) {
    QFont font(QStringLiteral("IPAexMincho"));
    font.setStyleHint(QFont::Serif);
    font.setPixelSize(std::max(1, qRound(pixels)));
    return font;
}

QFont calligraphyFont(double pixels) {
    QFont font = brushFont(pixels);
    font.setFamilies(
        {QStringLiteral("KouzanBrushFont"), QStringLiteral("IPAexMincho"), QStringLiteral("NanumMyeongjo")});
    return font;
}

} // namespace modori::ui
