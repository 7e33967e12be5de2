#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>

class QThreadPool;

namespace modori::ui {

/// Runs one piece of work at a time off the UI thread, and hands its result back on it.
/// The work must own what it reads, because neither `cancel` nor the destructor waits for it.
class Job : public QObject {
public:
    using QObject::QObject;
    ~Job() override { cancel(); }

    /// Not the global pool: Qt's raster engine paints on that, and would wait behind a long job.
    static QThreadPool& workers();

    /// Cancels any earlier work. `work(stop_token)` must not throw.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](const std::stop_token& stop) -> Delivery {
            return [done, result = std::make_shared<decltype(work(stop))>(work(stop))] { done(std::move(*result)); };
        });
    }

    /// Asks the work to stop early. Its result is still delivered.
    void hurry();

    /// Asks the work to stop. Its result is never delivered.
    void cancel();

    [[nodiscard]] bool busy() const { return ticket_ != nullptr; }

private:
    using Delivery = std::function<void()>;
    struct Ticket;

    void launch(std::function<Delivery(const std::stop_token&)> work);

    std::shared_ptr<Ticket> ticket_;
};

} // namespace modori::ui
