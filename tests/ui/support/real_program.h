#pragma once

#include "core/timeline/session.h"

#include <QProcess>
#include <QTemporaryDir>

namespace modori::test {

/// The built `modori`, with folders of its own, no animation and no sound.
class RealProgram {
public:
    enum class Screen : std::uint8_t { None, Real };

    explicit RealProgram(QString game, Screen screen = Screen::None);
    ~RealProgram() { kill(); }
    Q_DISABLE_COPY_MOVE(RealProgram)

    void start(const QStringList& arguments);
    void kill();
    [[nodiscard]] const QProcess& process() const { return process_; }

    /// The files of its games of that kind.
    [[nodiscard]] QStringList files() const;
    /// The one game that it has saved, if any. Throws Error if that cannot be opened.
    [[nodiscard]] std::optional<Session> saved() const;

private:
    QString game_;
    QTemporaryDir home_;
    QProcess process_;
};

} // namespace modori::test
