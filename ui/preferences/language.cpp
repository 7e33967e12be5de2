#include "ui/preferences/language.h"

#include "ui/preferences/settings.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace modori::ui {
namespace {

QString chosenLanguage() {
    for (const QString& wish : QStringList{settings().value("language").toString()} + QLocale::system().uiLanguages()) {
        if (const QString language = wish.section('-', 0, 0); language == "en" || language == "ja") {
            return language;
        }
    }
    return "en";
}

/// Japanese may break between any two letters, so a word joiner ties each figure to its unit and to the other figures
/// of a score. Doing it here keeps invisible letters out of the translators' file.
class FigureTyingTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] QString translate(const char* context, const char* source, const char* comment,
                                    int count) const override {
        static const QRegularExpression seam(QStringLiteral(
            "(?<=[0-9n])(?=[点手枚回体局本個件問人日月年行列組機隻桁つ対]|世代|セル|マス|ターン|[〜／–][%0-9])"
            "|(?<=[0-9][〜／–対]|[第棒]|円盤|レベル|残り)(?=%L?[0-9]|[0-9])"));
        QString text = QTranslator::translate(context, source, comment, count);
        return text.replace(seam, QStringLiteral("\u2060"));
    }
};

} // namespace

// A translator takes itself out of the application when it is deleted.
void applyChosenLanguage() {
    const QString language = chosenLanguage();
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    qApp->setProperty("language", language);
    if (language == "en") {
        return;
    }
    for (const QString& file :
         QStringList{":/translations/modori_" + language,
                     QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language}) {
        if (auto* translator = new FigureTyingTranslator(qApp); translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

QString currentLanguage() {
    const QVariant language = qApp->property("language");
    return language.isValid() ? language.toString() : "en";
}

} // namespace modori::ui
