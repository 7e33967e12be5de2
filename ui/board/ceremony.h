#pragma once

#include "ui/look/motion.h"
#include "ui/look/season.h"

#include <QPixmap>
#include <QTimer>

#include <functional>
#include <optional>

namespace modori::ui {

/// The big answer to a big moment. It only shows what has happened, so nothing is lost when it is skipped.
struct Ceremony {
    enum class Style : std::uint8_t {
        Unveiling, ///< The board is dimmed, and the name is brushed across it.
        Stamp,     ///< The name comes down like a seal.
    };

    Style style = Style::Unveiling;
    QString brushed; ///< In Japanese or Korean, whatever the language.
    QString reading;
    QString caption;
    /// Painted below the name. Its progress runs from 0 to 1, and is 1 throughout where motion is off.
    std::function<void(QPainter& painter, const QRectF& area, double progress)> centrepiece;
    std::optional<Season> shower;
    Milliseconds length{1900};
};

/// Plays ceremonies over a board, one after another. Any key or click in the program ends them all, and then has its
/// usual effect. Where motion is off, each stands still for its time.
class CeremonyStage : public QObject {
    Q_OBJECT

public:
    explicit CeremonyStage(QWidget* canvas);

    /// After those that are waiting, or if there are none after the delay.
    void add(Ceremony ceremony, Milliseconds delay);
    void clear();

    /// Null between them.
    [[nodiscard]] const Ceremony* shown() const { return showing_ ? &programme_.first() : nullptr; }
    [[nodiscard]] Milliseconds timeLeft() const;
    [[nodiscard]] Tween& clock() { return clock_; }
    void paint(QPainter& painter, const QRectF& board);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void goOn();
    /// The brushed name, painted once for the room that it has.
    [[nodiscard]] const QPixmap& nameFor(QSizeF room);
    void paintWords(QPainter& painter, const QRectF& area) const;

    QWidget* canvas_;
    QList<Ceremony> programme_;
    bool showing_ = false;
    QTimer next_;
    Tween clock_;
    QPixmap name_;
    QSizeF nameRoom_;
};

} // namespace modori::ui
