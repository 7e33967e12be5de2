#pragma once

#include <QWidget>

namespace modori::ui {

/// The best clean result, stamped in vermilion like a seal. Until there is one, its place is an empty ring.
class RecordSeal : public QWidget {
    Q_OBJECT

public:
    RecordSeal();

    void stamp(std::optional<std::int64_t> best);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString figure_; ///< Empty without a result.
};

} // namespace modori::ui
