#pragma once

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace modori::test {

/// The real program, spoken to a line at a time, so that a reply that is not flushed fails the test.
class Conversation {
public:
    explicit Conversation(const QStringList& arguments) {
        process_.start(MODORI_CLI, QStringList{"play"} + arguments);
        readReply();
    }

    ~Conversation() {
        process_.closeWriteChannel();
        process_.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(Conversation)

    /// Whether the line was accepted.
    bool say(const QByteArray& line) {
        process_.write(line + '\n');
        readReply();
        return reply_["ok"].toBool();
    }

    /// Why the line was refused, or an empty string.
    QString refusalOf(const QByteArray& line) { return say(line) ? QString() : reply_["error"].toString(); }

    QJsonValue operator[](const char* key) const { return reply_[key]; }
    [[nodiscard]] QByteArray firstLegalMove() const { return reply_["legal"][0].toString().toUtf8(); }

private:
    void readReply() {
        while (!process_.canReadLine()) {
            if (!process_.waitForReadyRead()) {
                throw std::runtime_error("no reply; " + process_.readAllStandardError().toStdString());
            }
        }
        reply_ = QJsonDocument::fromJson(process_.readLine());
    }

    QProcess process_;
    QJsonDocument reply_;
};

struct Finished {
    int exitCode = 0;
    QByteArray output;
    QByteArray errors;
};

inline Finished runCli(const QStringList& arguments, const QByteArray& input = {}) {
    QProcess process;
    process.start(MODORI_CLI, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

/// A refusal is exit code 2 and one line that names the cause, on standard error alone.
inline void verifyRefused(const QStringList& arguments, const char* cause) {
    const Finished run = runCli(arguments);
    QCOMPARE(run.exitCode, 2);
    QCOMPARE(run.output, "");
    QVERIFY2(run.errors.contains(cause), run.errors.constData());
    QCOMPARE(run.errors.count('\n'), 1);
}

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace modori::test
