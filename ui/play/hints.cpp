#include "ui/play/hints.h"

namespace modori::ui {

bool Hints::available() const {
    const auto prompt = session_->prompt();
    return ban_.isEmpty() && session_->rules().advisor() != nullptr && !session_->isPuzzle() && prompt &&
           session_->isHuman(prompt->seat);
}

void Hints::request() {
    if (available()) {
        emit consulted();
        hint_.start(session_->assessment(),
                    [this](const Assessment<std::string>& assessment) { emit hinted(assessment); });
    }
}

void Hints::requestAppraisal() {
    if (available()) {
        emit consulted();
        appraisal_.start(session_->assessment(),
                         [this](const Assessment<std::string>& assessment) { emit appraised(assessment); });
    }
}

void Hints::setBan(const QString& reason) {
    if (ban_ != reason) {
        ban_ = reason;
        withdraw();
        emit banChanged();
    }
}

void Hints::withdraw() {
    hint_.cancel();
    appraisal_.cancel();
}

} // namespace modori::ui
