#include "ui/play/job.h"

#include "ui/play/handover.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <mutex>

namespace modori::ui {

/// What a worker shares with its Job. The owner is null once the result is no longer wanted.
struct Job::Ticket {
    std::stop_source stop;
    std::mutex mutex;
    Job* owner = nullptr;
};

QThreadPool& Job::workers() {
    static QThreadPool* const pool = [] {
        constexpr int threads = 8; // So that one long job does not hold up the short ones.
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(threads);
        return created;
    }();
    return *pool;
}

void Job::hurry() {
    if (ticket_) {
        ticket_->stop.request_stop();
    }
}

void Job::cancel() {
    if (const auto ticket = std::exchange(ticket_, nullptr)) {
        ticket->stop.request_stop();
        const std::scoped_lock lock(ticket->mutex);
        ticket->owner = nullptr;
    }
}

void Job::launch(std::function<Delivery(const std::stop_token&)> work) {
    cancel();
    ticket_ = std::make_shared<Ticket>();
    ticket_->owner = this;
    startOn(workers(), [ticket = ticket_, work = std::move(work)] {
        Delivery deliver = work(ticket->stop.get_token());
        const std::scoped_lock lock(ticket->mutex);
        if (Job* owner = ticket->owner) {
            const auto onArrival = [owner, ticket, deliver = std::move(deliver)] {
                if (owner->ticket_ == ticket) {
                    owner->ticket_.reset();
                    deliver();
                }
            };
            postTo(owner, onArrival);
        }
    });
}

} // namespace modori::ui
