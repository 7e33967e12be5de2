#include "core/life/internal/courses/race.h"

#include "core/timeline/message.h"

#include <utility>

namespace modori::life {
namespace {

using RaceClock = hashlife::Allowance::Clock;

/// Of the leader's time, what trials may take.
constexpr double trialShare = 1.0 / 32;
constexpr Seconds shortestLap{0.001};
/// A trial sees HashLife at its slowest, while nearly every square is new to it.
constexpr double learningBonus = 1.75;

/// A trial tells nothing unless it is well longer than copying the cells from one engine to the other.
Seconds shortestTrialFor(const CellStates& cells) {
    constexpr Seconds perNode{200e-9};
    Seconds shortest{250e-6};
    for (const Pattern& plane : cells.planes()) {
        shortest += perNode * static_cast<double>(plane.leaves().size() + plane.branches().size());
    }
    return shortest;
}

double roughly(const BigInt& number) {
    constexpr std::size_t mostBits = 900;
    return mpz_sizeinbase(number.get_mpz_t(), 2) > mostBits ? 0x1p900 : number.get_d();
}

} // namespace

// HashLife keeps what it has learnt while tiles lead, so the two share the budget.
Race::Race(const AnyRule& rule, std::shared_ptr<const RuleTree> tree, EngineLimits limits)
    : tiles_(rule, {limits.memory / 4, limits.threads}),
      hashLife_(rule, std::move(tree), {limits.memory / 4 * 3, limits.threads}) {
    // Rule files are mostly for machines, whose parts repeat.
    if (!rule.definition().empty()) {
        std::swap(leader_, challenger_);
    }
}

void Race::start(const CellStates& cells, Parity parity) {
    unloaded_ = cells;
    parity_ = parity;
    recent_ = {};
    led_ = tried_ = {};
    shortestTrial_ = shortestTrialFor(cells);
}

std::optional<CellStates> Race::advance(const BigInt& generations, const std::stop_token& stop) {
    if (unloaded_) {
        loadLeader(*unloaded_, stop);
        unloaded_.reset();
    }
    remaining_ = generations;
    while (remaining_ > 0 && !stop.stop_requested()) {
        if (leader_->exhausted()) {
            const CellStates cells = *leader_->cells({});
            changeLeader();
            loadLeader(cells, stop);
        } else if (const Seconds length = trialDue(); length >= shortestTrial_) {
            holdTrial(length, stop);
        } else {
            lead(stop);
        }
    }
    return stop.stop_requested() ? std::nullopt : leader_->cells(stop);
}

void Race::loadLeader(const CellStates& cells, const std::stop_token& stop) {
    if (!leader_->load(cells, parity_, stop) && leader_ == &tiles_) {
        changeLeader();
        leader_->load(cells, parity_, stop);
    }
}

void Race::lead(const std::stop_token& stop) {
    const auto began = RaceClock::now();
    const BigInt done = leader_->run({remaining_, parity_, std::max(shortestLap, led_ / 4), {stop}});
    const Seconds taken = RaceClock::now() - began;
    count(done);
    led_ += taken;
    recent_ = {recent_.generations * 0.75 + roughly(done), recent_.time * 0.75 + taken};
}

/// How long a trial the challenger has earned.
Seconds Race::trialDue() const {
    const Seconds forecast(roughly(remaining_) / std::max(recent_.speed(), 1.0));
    // Tiles keep their pace, so their forecast can be borrowed against. HashLife speeds up beyond any forecast.
    const Seconds earned = leader_ == &tiles_ ? std::min(led_, (led_ + forecast) * trialShare) : led_ * trialShare;
    return std::min(earned - tried_, forecast);
}

void Race::holdTrial(Seconds length, const std::stop_token& stop) {
    const auto began = RaceClock::now();
    const std::optional<CellStates> cells = leader_->cells(stop);
    if (!cells) {
        return;
    }
    if (challengerWins(*cells, length, stop)) {
        changeLeader();
        shortestTrial_ = shortestTrialFor(*cells);
    } else {
        challenger_->rest();
        const Seconds taken = RaceClock::now() - began;
        tried_ += taken;
        shortestTrial_ = std::max(shortestTrialFor(*cells), 2 * taken);
    }
}

/// The generations of a trial count only if it is won. Otherwise the leader goes on from where it was.
bool Race::challengerWins(const CellStates& cells, Seconds length, const std::stop_token& stop) try {
    if (!challenger_->load(cells, parity_, stop)) {
        return false;
    }
    const auto began = RaceClock::now();
    const auto deadline = began + duration_cast<RaceClock::duration>(length);
    BigInt done;
    Progress lastLap;
    // A lap may take twice as long as the one before, and one that is cut off is wasted.
    for (auto now = began; done < remaining_ && now + 2 * lastLap.time < deadline;) {
        const BigInt lap =
            challenger_->run({remaining_ - done, parityAfter(parity_, done), length / 8, {stop, deadline}});
        if (lap == 0 || challenger_->exhausted()) {
            break;
        }
        done += lap;
        const auto lapBegan = std::exchange(now, RaceClock::now());
        lastLap = {roughly(lap), now - lapBegan};
    }
    const Progress whole{roughly(done), RaceClock::now() - began};
    const double promise = std::max(whole.speed(), lastLap.speed()) * (challenger_ == &hashLife_ ? learningBonus : 1);
    if (challenger_->exhausted() || stop.stop_requested() || promise <= recent_.speed()) {
        return false;
    }
    count(done);
    recent_ = lastLap;
    return true;
} catch (const Error&) {
    return false; // The challenger ran out of memory, which need not trouble the leader.
}

void Race::changeLeader() {
    std::swap(leader_, challenger_);
    challenger_->rest();
    led_ = tried_ = {};
}

void Race::count(const BigInt& generations) {
    remaining_ -= generations;
    parity_ = parityAfter(parity_, generations);
}

} // namespace modori::life
