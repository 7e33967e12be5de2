#pragma once

#include "core/life/states/family.h"
#include "ui/play/job.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace modori::ui {

struct LifeRulePreset {
    QString name;
    QString rule;
};

QList<LifeRulePreset> lifeRulePresets();

/// The page of the side panel that chooses a rule, and the size and edges of the board.
class LifeRulePanel : public QWidget {
    Q_OBJECT

public:
    LifeRulePanel();

    /// The rule that is being played.
    void showRule(const life::AnyRule& played);

signals:
    void chosen(const modori::life::AnyRule& rule);

private:
    void layOut();
    void showGrid(const life::Grid& grid);
    /// Throws an Error that names the cause.
    [[nodiscard]] std::string spelling() const;
    void review();
    void offer(const life::AnyRule& typed);
    void refuse(const QString& reason);

    std::optional<life::AnyRule> played_;
    life::AnyRule offered_;
    Job reading_;
    QComboBox* preset_;
    QLineEdit* spelling_;
    QCheckBox* history_;
    QComboBox* edges_;
    QLineEdit* width_;
    QLineEdit* height_;
    QLineEdit* shift_;
    QLabel* explanation_;
    QLabel* trouble_;
    QPushButton* apply_;
};

} // namespace modori::ui
