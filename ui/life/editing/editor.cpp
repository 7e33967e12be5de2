#include "ui/life/editing/editor.h"

#include "core/life/editing.h"
#include "core/life/formats/state_files.h"
#include "ui/life/scene/captions.h"
#include "ui/look/widgets.h"

#include <QClipboard>
#include <QGuiApplication>

namespace modori::ui {

void LifeEditor::show(const life::View& view) {
    rule_ = view.rule;
    board_ = view.rule.grid().area();
    family_ = view.family;
    cells_ = life::statesOf(view);
}

void LifeEditor::select(const std::optional<life::Area>& area) {
    selection_ = area;
    hand_.reset();
    emit changed();
}

void LifeEditor::hold(const LifeClip& clip) {
    selection_.reset();
    hand_ = std::make_shared<Hand>(Hand{clip, clip});
    emit changed();
}

void LifeEditor::copy() {
    if (!selection_) {
        return;
    }
    queue_->add(
        [blank = life::PatternFile{.rule = rule_.value(), .family = family_}, cells = cells_, area = *selection_] {
            return QString::fromStdString(life::writeRle(life::withStates(blank, cells.within(area))));
        },
        [this](const QString& rle) {
            QGuiApplication::clipboard()->setText(rle);
            emit remarked(tr("Copied as RLE."));
        });
}

void LifeEditor::erase() {
    if (selection_) {
        emit moveMade(life::Erase{*selection_});
    }
}

void LifeEditor::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.isEmpty()) {
        emit remarked(tr("There is no pattern on the clipboard."));
        return;
    }
    queue_->add(
        [text, keepsStates = family_ != nullptr] {
            life::PatternFile file = life::readPatternWithStates(text.toStdString());
            if (!keepsStates && !file.higherPlanes.empty()) {
                file.higherPlanes.clear();
                const Message dropped(
                    "Only its live cells were taken. For marks and walls, choose History under Rules.");
                file.notice = file.notice ? Message("%1 %2", *file.notice, dropped) : dropped;
            }
            return std::pair(file, LifeClip(life::statesOf(file)));
        },
        [this, ours = bareSpellingOf(rule_.value())](const std::pair<life::PatternFile, LifeClip>& read) {
            const auto& [file, clip] = read;
            hold(clip);
            if (file.notice) {
                emit remarked(translated(*file.notice));
            } else if (const QString theirs = bareSpellingOf(file.rule); theirs != ours) {
                emit remarked(tr("This pattern is for %1, and the board runs %2.").arg(theirs, ours));
            }
        });
}

void LifeEditor::turn(life::Turn turn) {
    if (hand_) {
        queue_->add([hand = hand_, turn] { return hand->latest = hand->latest.turned(turn); },
                    [this, hand = hand_](const LifeClip& turned) {
                        hand->shown = turned;
                        emit changed();
                    });
    } else if (selection_) {
        const life::Area after = life::areaAfter(*selection_, turn);
        if (life::overlap(after, board_) != after) {
            emit remarked(tr("Turned, the selection would not fit on the board."));
            return;
        }
        emit moveMade(life::Reorient{*selection_, turn});
        select(after);
    }
}

void LifeEditor::fill(const life::Area& area) {
    const life::Area filled = selection_.value_or(area);
    emit moveMade(life::Fill{
        .corner = {filled.left, filled.top}, .width = filled.width(), .height = filled.height(), .percent = 35});
}

void LifeEditor::putDown(life::Cell middle) {
    if (hand_) {
        queue_->add([hand = hand_, middle, board = board_] { return hand->latest.pasteAround(middle, board); },
                    [this](const life::Paste& paste) { emit moveMade(paste); });
    }
}

} // namespace modori::ui
