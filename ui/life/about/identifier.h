#pragma once

#include "core/life/game.h"
#include "ui/life/about/finding.h"
#include "ui/play/job.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace modori::ui {

/// The Identify button, which is Stop while the worker runs, and what it has found.
class LifeIdentifier : public QWidget {
    Q_OBJECT

public:
    static constexpr std::uint64_t mostGenerations = 1'000'000;

    LifeIdentifier();

    void offerSelection(bool selected);
    /// The finding says that it is out of date while the board shows another edit or line.
    void notice(const life::View& view);
    /// A selection is run alone, on the endless plane.
    void identify(const life::View& whole, const std::optional<life::Area>& selection);

signals:
    void requested();
    /// For those who cannot see it.
    void said(const QString& words);

private:
    void showButton();
    void showFinding(const LifeFinding& finding);
    void showWords(const QString& headline, const QString& details = {}, const QString& apgcode = {},
                   const QString& census = {});

    QPushButton* button_;
    QLabel* subject_;
    QLabel* outdated_;
    QLabel* headline_;
    QLabel* details_;
    QLabel* census_;
    QPushButton* copy_;
    QString apgcode_;
    std::optional<life::RunStart> studied_;
    bool selected_ = false;
    Job job_;
};

} // namespace modori::ui
