#include "ui/look/settings.h"

#include <QSettings>
#include <QStandardPaths>

namespace modori::ui {

Settings::Settings() = default;
Settings::~Settings() = default;

QString Settings::defaultFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/modori/settings.ini";
}

QString Settings::open(const QString& file) {
    values_.clear();
    file_.reset();
    auto stored = std::make_unique<QSettings>(file, QSettings::IniFormat);
    if (stored->value("version", version).toInt() > version) {
        return tr("The settings in %1 are from a newer Modori. They are left as they are, and changes will not be "
                  "kept.")
            .arg(file);
    }
    if (stored->status() != QSettings::NoError) {
        return tr("The settings in %1 cannot be read. They are left as they are, and changes will not be kept.")
            .arg(file);
    }
    for (const QString& key : stored->allKeys()) {
        values_[key] = stored->value(key);
    }
    file_ = std::move(stored);
    return {};
}

void Settings::setValue(const QString& key, const QVariant& value) {
    if (values_.value(key) == value) {
        return;
    }
    if (value.isValid()) {
        values_[key] = value;
    } else {
        values_.remove(key);
    }
    if (file_) {
        file_->sync(); // A newer version may have taken the file over since it was opened.
    }
    if (file_ && file_->value("version", version).toInt() <= version) {
        file_->setValue("version", version);
        value.isValid() ? file_->setValue(key, value) : file_->remove(key);
        file_->sync();
    }
    emit changed(key);
}

Settings& settings() {
    static Settings instance;
    return instance;
}

} // namespace modori::ui
