#include "ui/life/life_errands.h"

#include "ui/look/widgets.h"

namespace modori::ui {

void LifeErrands::enqueue(std::function<Delivery()> errand) {
    waiting_.push_back(std::move(errand));
    startNext();
}

void LifeErrands::startNext() {
    if (job_.busy() || waiting_.empty()) {
        return;
    }
    auto work = [this, errand = std::move(waiting_.front())](const std::stop_token& /*stop*/) -> Delivery {
        try {
            return errand();
        } catch (const Error& error) {
            return [this, reason = error.message()] { emit failed(translated(reason)); };
        } catch (const std::bad_alloc&) {
            return [this] { emit failed(tr("There is not enough memory for that.")); };
        }
    };
    waiting_.pop_front();
    job_.start(std::move(work), [this](const Delivery& deliver) {
        deliver();
        startNext();
    });
}

} // namespace modori::ui
