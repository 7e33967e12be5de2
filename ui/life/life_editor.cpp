#include "ui/life/life_editor.h"

#include "core/life/editing.h"
#include "core/life/formats/pattern_file.h"
#include "ui/life/life_captions.h"
#include "ui/look/widgets.h"

#include <QClipboard>
#include <QGuiApplication>

namespace modori::ui {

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

void LifeEditor::copy(const life::View& view) {
    if (!selection_) {
        return;
    }
    errands_->add(
        [rule = view.rule, cells = view.cells, area = *selection_] {
            return QString::fromStdString(life::writeRle({.rule = rule, .cells = cells.within(area)}));
        },
        [this](const QString& rle) {
            QGuiApplication::clipboard()->setText(rle);
            emit remarked(tr("Copied as RLE."));
        });
}

void LifeEditor::paste(const life::Rule& rule) {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.isEmpty()) {
        emit remarked(tr("There is no pattern on the clipboard."));
        return;
    }
    errands_->add(
        [text] {
            const life::PatternFile file = life::readPattern(text.toStdString());
            return std::pair(file, LifeClip(file.cells));
        },
        [this, ours = bareSpellingOf(rule)](const std::pair<life::PatternFile, LifeClip>& read) {
            const auto& [file, clip] = read;
            hold(clip);
            if (file.notice) {
                emit remarked(translated(*file.notice));
            } else if (const QString theirs = bareSpellingOf(file.rule); theirs != ours) {
                emit remarked(tr("This pattern is for %1, and the board runs %2.").arg(theirs, ours));
            }
        });
}

void LifeEditor::turn(life::Turn turn, const life::Area& board) {
    if (hand_) {
        errands_->add([hand = hand_, turn] { return hand->latest = hand->latest.turned(turn); },
                      [this, hand = hand_](const LifeClip& turned) {
                          hand->shown = turned;
                          emit changed();
                      });
    } else if (selection_) {
        const life::Area after = life::areaAfter(*selection_, turn);
        if (life::overlap(after, board) != after) {
            emit remarked(tr("Turned, the selection would not fit on the board."));
            return;
        }
        emit moveMade(life::Reorient{*selection_, turn});
        select(after);
    }
}

void LifeEditor::putDown(life::Cell middle, const life::Area& board) {
    if (hand_) {
        errands_->add([hand = hand_, middle, board] { return hand->latest.pasteAround(middle, board); },
                      [this](const life::Paste& paste) { emit moveMade(paste); });
    }
}

} // namespace modori::ui
