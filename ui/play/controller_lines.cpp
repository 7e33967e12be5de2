#include "core/timeline/lines.h"
#include "ui/play/controller.h"

namespace modori::ui {

bool Controller::refusesOtherLines() {
    if (session_.remoteSeat()) {
        emit refused(tr("A network match stays on the line that both players have agreed on."));
    }
    return session_.remoteSeat().has_value();
}

void Controller::switchLine(Place tip, Step step) {
    const History& history = session_.history();
    if (history.isOnLine(placeOnWayTo(history, tip, step)) && (session_.remoteSeat() || history.isOnLine(tip))) {
        seek(std::min(step, tip.step));
    } else if (history.contains(tip) && !refusesOtherLines()) {
        session_.jumpTo(tip);
        simulator_.lineChanged();
        computedLength_ = session_.steps();
        std::ignore = session_.seek(std::min(step, tip.step));
        arrive(Frame::Cause::Seek);
    }
}

void Controller::deleteLine(NodeId leaf) {
    if (refusesOtherLines()) {
        return;
    }
    std::map<NodeId, std::string> names = session_.annotations().lineNames;
    std::erase_if(names, [&](const auto& named) { return leafOf(session_.history(), named.first) != leaf; });
    const auto cutting = session_.prune(leaf);
    if (!cutting) {
        emit refused(tr("A game keeps at least one line."));
        return;
    }
    std::erase_if(session_.annotations().lineNames, [&](const auto& named) { return names.contains(named.first); });
    deleted_.push_back({*cutting, std::move(names)});
    computedLength_ = session_.steps();
    emit treeChanged();
    arrive(Frame::Cause::Seek);
}

void Controller::restoreLine() {
    if (deleted_.empty()) {
        return;
    }
    DeletedLine line = std::move(deleted_.back());
    deleted_.pop_back();
    const bool restored = session_.restore(line.cutting);
    if (restored) {
        session_.annotations().lineNames.merge(line.names);
    }
    emit treeChanged();
    arrive(Frame::Cause::Seek);
    if (!restored) {
        emit refused(tr("That line cannot come back, because its first move has been played again."));
    }
}

void Controller::annotate(const std::function<void(Annotations&)>& change) {
    change(session_.annotations());
    emit treeChanged();
    emit recordChanged();
}

void Controller::noteAid(Aid aid) {
    if (!session_.record().aids.contains(aid)) {
        session_.noteAid(aid);
        emit recordChanged();
    }
}

} // namespace modori::ui
