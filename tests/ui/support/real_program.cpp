#include "tests/ui/support/real_program.h"

#include "ui/files/game_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace modori::test {

RealProgram::RealProgram(QString game, Screen screen) : game_(std::move(game)) {
    QSettings settings(home_.filePath("modori/settings.ini"), QSettings::IniFormat);
    settings.setValue("motion/style", "none");
    settings.setValue("motion/speed", 1000);
    settings.setValue("sound/on", false);
    settings.setValue("network/listen", "127.0.0.1:0");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", home_.path());
    environment.insert("XDG_CONFIG_HOME", home_.path());
    environment.insert("QT_QPA_PLATFORM", screen == Screen::Real ? "xcb" : "offscreen");
    process_.setProcessEnvironment(environment);
    process_.setProcessChannelMode(QProcess::ForwardedChannels);
}

void RealProgram::start(const QStringList& arguments) {
    process_.start(MODORI_WINDOW, arguments);
    process_.waitForStarted();
}

void RealProgram::kill() {
    process_.kill();
    process_.waitForFinished();
}

QStringList RealProgram::files() const {
    const QDir folder(home_.filePath("modori/games/" + game_));
    return folder.entryList({"*.modori"}).replaceInStrings(QRegularExpression("^"), folder.path() + '/');
}

std::optional<Session> RealProgram::saved() const {
    const QStringList all = files();
    return all.size() == 1 ? std::optional(files::loadGame(all.first())) : std::nullopt;
}

} // namespace modori::test
