#include "ui/network/join_code.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QUuid>

namespace modori::ui {

QString freshJoinCode() {
    const QString alphabet = QStringLiteral("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    QString code;
    while (code.size() < 8) {
        code += alphabet[QRandomGenerator::system()->bounded(alphabet.size())];
    }
    return code.insert(4, '-');
}

bool isSameJoinCode(const QString& one, const QString& other) {
    const auto plain = [](const QString& code) {
        static const QRegularExpression filler("[^0-9A-Z]");
        return code.normalized(QString::NormalizationForm_KC)
            .toUpper()
            .remove(filler)
            .replace('O', '0')
            .replace('I', '1')
            .replace('L', '1');
    };
    return !plain(one).isEmpty() && plain(one) == plain(other);
}

QString freshToken() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace modori::ui
