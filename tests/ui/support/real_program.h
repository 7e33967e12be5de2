#pragma once

#include "core/timeline/session.h"

#include <QProcess>
#include <QTemporaryDir>

namespace modori::test {

/// The built `modori`, off screen, with folders of its own and no animation.
class RealProgram {
public:
    explicit RealProgram(QString game);
    ~RealProgram() { kill(); }
    Q_DISABLE_COPY_MOVE(RealProgram)

    void start(const QStringList& arguments);
    void kill();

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
