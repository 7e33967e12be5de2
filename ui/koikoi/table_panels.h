#pragma once

#include "ui/koikoi/score_sheet_model.h"
#include "ui/koikoi/yaku_progress_model.h"

class QAction;
class QWidget;

/// The Koi-Koi table's pages of the side panel.
namespace modori::ui {

QWidget* createYakuPanel(YakuProgressModel& model, QAction* showGuide);
QWidget* createScorePanel(ScoreSheetModel& model);

} // namespace modori::ui
