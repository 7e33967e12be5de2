#pragma once

#include <QImage>

#include <chrono>
#include <memory>

struct GifFileType;

namespace modori::ui {

/// Makes a looping GIF in memory, through giflib. A frame holds only the pixels that have changed, in colours of its
/// own. Everything here throws Error.
class GifWriter {
public:
    explicit GifWriter(QSize size);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    /// The picture must be of the writer's size. A GIF counts time in hundredths of a second.
    void add(const QImage& picture, std::chrono::milliseconds time);
    /// Nothing can be added afterwards.
    [[nodiscard]] QByteArray finish();

private:
    struct Closer {
        void operator()(GifFileType* file) const;
    };

    void require(int status) const;

    QByteArray bytes_;
    QImage previous_;
    std::unique_ptr<GifFileType, Closer> file_;
};

} // namespace modori::ui
