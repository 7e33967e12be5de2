#include "app/sound/synthesiser.h"

#include <QAudioSink>
#include <QBuffer>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QTimer>

#include <cstdio>
#include <thread>

namespace modori::app {
namespace {

/// A sink for each sound lets them overlap, and leaves no stream open in the silence between them.
void play(ui::Sound sound) {
    QAudioFormat format;
    format.setSampleRate(44'100);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Float);
    std::vector<float> samples = synthesise(sound, format.sampleRate());
    samples.resize(samples.size() + (format.sampleRate() / 4)); // A sink holds back what does not fill its buffer.

    auto* sink = new QAudioSink(format, qApp);
    auto* source = new QBuffer(sink);
    source->setData(reinterpret_cast<const char*>(samples.data()), static_cast<int>(samples.size() * sizeof(float)));
    source->open(QIODevice::ReadOnly);
    sink->start(source);
    QTimer::singleShot(
        std::chrono::milliseconds(500 + (format.durationForBytes(static_cast<int>(source->size())) / 1000)), sink,
        &QObject::deleteLater);
}

} // namespace
} // namespace modori::app

// Plays a sound for each byte of its input, until that ends. Without an audio device it ends at once.
int main(int argc, char* argv[]) {
    QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("Modori");
    if (QMediaDevices::defaultAudioOutput().isNull()) {
        return 0;
    }
    const std::jthread reader([&application] {
        for (int byte = std::getchar(); byte >= 0 && byte < modori::ui::soundCount; byte = std::getchar()) {
            QMetaObject::invokeMethod(&application,
                                      [byte] { modori::app::play(static_cast<modori::ui::Sound>(byte)); });
        }
        QMetaObject::invokeMethod(&application, &QCoreApplication::quit);
    });
    return QCoreApplication::exec();
}
