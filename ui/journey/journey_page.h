#pragma once

#include "ui/board/game_module.h"
#include "ui/look/card_page.h"
#include "ui/play/job.h"
#include "ui/store/game_store.h"
#include "ui/store/record_store.h"

class QLabel;

namespace modori::ui {

class Gallery;

/// The stages of a journey and its prizes. What has been won follows from the records, and is stored nowhere else.
class JourneyPage : public CardPage {
    Q_OBJECT

public:
    JourneyPage(const GameModule& module, RecordStore& records, const GameStore& store);

signals:
    void stageChosen(qsizetype stage);
    void resumeChosen(const QString& path);

protected:
    void accept() override;

private:
    enum class Passage : std::uint8_t { None, Helped, Clean };

    void takeResults(const std::vector<Records::Entry>& entries);
    [[nodiscard]] bool isOpen(qsizetype stage) const { return stage == 0 || passages_[stage - 1] != Passage::None; }
    /// The stage that gives it, or -1 for one of the outfit.
    [[nodiscard]] qsizetype stageOfPrize(const Prize& prize) const;
    [[nodiscard]] bool isEarned(const Prize& prize) const;
    void showStages();
    void showPrizes();
    void describeStage();
    void usePrize(int index);

    const Journey* journey_;
    QList<Passage> passages_;
    QList<Prize> prizes_;
    qsizetype stageInPlay_ = -1; ///< That of the game which was played last, if it is unfinished.
    QString latest_;
    Job reading_;
    Gallery* stages_;
    Gallery* prizeShelf_;
    QLabel* about_;
    QPushButton* play_;
};

} // namespace modori::ui
