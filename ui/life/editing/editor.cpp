#include "ui/life/editing/editor.h"

#include "core/life/editing.h"
#include "core/life/families/history.h"
#include "core/life/formats/state_files.h"
#include "core/life/rule_files/rule_file.h"
#include "core/life/states/state_evolver.h"
#include "ui/files/game_file.h"
#include "ui/look/widgets.h"

#include <QClipboard>
#include <QGuiApplication>

namespace modori::ui {
namespace {

struct TakenPattern {
    LifeClip clip;
    std::optional<Message> notice;
};

TakenPattern takenUnder(const life::AnyRule& rule, const life::PatternFile& file) {
    const life::CellStates kept = life::statesUnder(rule, file);
    const std::string theirs = life::ruleOf(file).spellingWithoutBoard();
    const std::string ours = rule.spellingWithoutBoard();
    const bool whole = kept == life::statesOf(file);
    std::optional<Message> remark;
    if (!whole && file.family == life::history::family()) {
        remark = Message("Only its live cells were taken. For marks and walls, choose History under Rules.");
    } else if (!whole && !kept.area()) {
        throw Error(Message("This pattern is for %1, and %2 has none of its states.", theirs, ours));
    } else if (!whole) {
        remark = Message("This pattern is for %1. The states that %2 lacks were left out.", theirs, ours);
    } else if (theirs != ours &&
               (rule.family != life::history::family() || theirs != life::spellingWithoutBoard(rule.rule))) {
        remark = Message("This pattern is for %1, and the board runs %2.", theirs, ours);
    }
    if (file.notice) {
        remark = remark ? Message("%1 %2", *file.notice, *remark) : file.notice;
    }
    return {LifeClip(kept), remark};
}

} // namespace

void LifeEditor::show(const life::View& view) {
    rule_ = life::ruleOf(view);
    board_ = view.rule.grid().area();
    cells_ = life::statesOf(view);
}

void LifeEditor::select(const std::optional<life::Area>& area) {
    selection_ = area;
    hand_.reset();
    emit changed();
}

void LifeEditor::take(const life::PatternFile& pattern) try {
    const TakenPattern taken = takenUnder(rule_.value_or(life::ruleOf(pattern)), pattern);
    hold(taken.clip, taken.notice);
} catch (const Error& error) {
    emit remarked(translated(error.message()));
}

void LifeEditor::hold(const LifeClip& clip, const std::optional<Message>& notice) {
    selection_.reset();
    hand_ = std::make_shared<Hand>(Hand{clip, clip});
    emit changed();
    if (notice) {
        emit remarked(translated(*notice));
    }
}

void LifeEditor::copy() {
    if (!selection_) {
        return;
    }
    queue_->add(
        [blank = life::PatternFile{.rule = rule_.value().rule, .family = rule_.value().family}, cells = cells_,
         area = *selection_] {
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

void LifeEditor::eraseOutside() {
    if (selection_) {
        emit moveMade(
            life::pasteOf({{selection_->left, selection_->top}, life::Splice::Cut{*selection_}, life::Blend::Only}));
    }
}

void LifeEditor::shrink() {
    if (!selection_) {
        return;
    }
    queue_->add([cells = cells_, area = *selection_] { return cells.within(area).area(); },
                [this, before = selection_](const std::optional<life::Area>& after) {
                    if (!after) {
                        emit remarked(tr("Nothing lives in the selection."));
                    } else if (selection_ == before) {
                        select(after);
                    }
                });
}

bool LifeEditor::canAdvancePart() const {
    return rule_ && !rule_->rule.alternates();
}

// A pattern in hand is on no board yet, so it meets no edge.
void LifeEditor::advanceHeld() {
    if (hand_) {
        queue_->add(
            [hand = hand_, rule = rule_.value()] {
                life::StateEvolver evolver(rule.unbounded());
                const life::CellStates next = evolver.advance(hand->latest.states(), 0, 1).value();
                if (!next.area()) {
                    throw Error(Message("Nothing would be left of that pattern."));
                }
                return hand->latest = LifeClip(next);
            },
            [this, hand = hand_](const LifeClip& next) {
                hand->shown = next;
                emit changed();
            });
    }
}

void LifeEditor::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.isEmpty()) {
        emit remarked(tr("There is no pattern on the clipboard."));
        return;
    }
    queue_->add(
        [text, rule = rule_.value()] {
            const Companions companions = life::withRulesIn(rule.definition(), files::companionsIn());
            return takenUnder(rule, life::readPatternWithStates(text.toStdString(), {}, companions));
        },
        [this](const TakenPattern& taken) { hold(taken.clip, taken.notice); });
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

void LifeEditor::setFill(int percent, life::Symmetry symmetry) {
    density_ = percent;
    symmetry_ = symmetry;
}

void LifeEditor::fill(const life::Area& area) {
    const life::Area filled = selection_.value_or(area);
    life::Splice::Soup soup{filled.width(), filled.height(), density_, symmetry_};
    if (life::needsSquare(symmetry_)) {
        soup.width = soup.height = std::min(soup.width, soup.height);
    }
    const life::Cell corner{filled.left + ((filled.width() - soup.width) / 2),
                            filled.top + ((filled.height() - soup.height) / 2)};
    if (symmetry_ == life::Symmetry::C1) {
        emit moveMade(life::Fill{corner, soup.width, soup.height, soup.percent});
    } else {
        emit moveMade(life::pasteOf({corner, soup, life::Blend::Copy}));
    }
}

void LifeEditor::putDown(life::Cell middle) {
    if (hand_) {
        queue_->add([hand = hand_, middle, board = board_] { return hand->latest.pasteAround(middle, board); },
                    [this, blend = blend_](const life::Paste& paste) {
                        emit moveMade(life::pasteOf({paste.corner, life::Splice::Drawn{paste.body}, blend}));
                    });
    }
}

} // namespace modori::ui
