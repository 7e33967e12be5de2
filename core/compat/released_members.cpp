#include "core/compat/released_members.h"

#include "core/timeline/rules.h"

#include <stdexcept>

namespace modori::compat {
namespace {

const Position& whole(const PositionMembers* members) {
    return *static_cast<const Position*>(members);
}

const Rules& whole(const RulesMembers* members) {
    return *static_cast<const Rules*>(members);
}

template <class Capability>
const Capability& required(const Capability* capability, const char* complaint) {
    if (capability == nullptr) {
        throw std::logic_error(complaint);
    }
    return *capability;
}

const capability::Hosting& hostingOf(const Position& position) {
    return required(position.rules().hosting(), "this game has no guests");
}

const capability::Simulating& simulationOf(const Rules& rules) {
    return required(rules.simulation(), "only a simulation runs by itself");
}

} // namespace

std::optional<Category> PositionMembers::category(const Options& options) const {
    const auto* scoring = whole(this).rules().scoring();
    return scoring != nullptr ? std::optional(scoring->category(whole(this), options)) : std::nullopt;
}

std::string PositionMembers::cheat(const Thinking& thinking) const {
    return required(whole(this).rules().cheats(), "this game has no cheats").cheat(whole(this), thinking);
}

std::any PositionMembers::secretOf(std::string_view move) const {
    const auto* cheats = whole(this).rules().cheats();
    return cheats != nullptr ? cheats->secretOf(whole(this), move) : std::any();
}

bool PositionMembers::secretsAreOut() const {
    const auto* secrets = whole(this).rules().secrets();
    return secrets == nullptr || secrets->areOut(whole(this));
}

Options PositionMembers::guestOptions(const Options& options, Seat guest) const {
    return hostingOf(whole(this)).guestOptions(whole(this), options, guest);
}

std::vector<Draw> PositionMembers::sightingsOfStart(Seat guest) const {
    return hostingOf(whole(this)).sightingsOfStart(whole(this), guest);
}

std::vector<Draw> PositionMembers::sightings(std::string_view move, const Position& after, Seat guest) const {
    return hostingOf(whole(this)).sightings(whole(this), move, after, guest);
}

PositionPtr PositionMembers::advance(Step steps, const std::stop_token& stop) const {
    return simulationOf(whole(this).rules()).advance(whole(this), steps, stop);
}

std::optional<double> PositionMembers::gauge() const {
    const auto* simulation = whole(this).rules().simulation();
    return simulation != nullptr ? std::optional(simulation->gauge(whole(this))) : std::nullopt;
}

double RulesMembers::gauge(const std::any& view) const {
    const auto* scoring = whole(this).scoring();
    return scoring != nullptr ? scoring->gauge(view) : 0;
}

std::optional<Highlight> RulesMembers::highlight(const std::any& view, const std::any& events) const {
    const auto* scoring = whole(this).scoring();
    return scoring != nullptr ? scoring->highlight(view, events) : std::nullopt;
}

std::optional<Standing> RulesMembers::standing(const std::any& view) const {
    const auto* scoring = whole(this).scoring();
    return scoring != nullptr ? std::optional(scoring->standing(view)) : std::nullopt;
}

bool RulesMembers::hasAdvisor() const {
    return whole(this).advisor() != nullptr;
}

Advice<std::string> RulesMembers::advise(const std::any& view, const Thinking& thinking) const {
    const auto* advisor = whole(this).advisor();
    if (advisor == nullptr) {
        throw Error(Message("This game has no hints."));
    }
    return advisor->advise(view, thinking);
}

std::string RulesMembers::decide(const std::any& view, std::string_view player, const Thinking& thinking) const {
    return required(whole(this).computers(), "this game has no computer players").decide(view, player, thinking);
}

bool RulesMembers::isCheat(std::string_view player) const {
    const auto* cheats = whole(this).cheats();
    return cheats != nullptr && cheats->isCheat(player);
}

std::string RulesMembers::disguise(std::string_view move) const {
    const auto* cheats = whole(this).cheats();
    return cheats != nullptr ? cheats->disguise(move) : std::string(move);
}

bool RulesMembers::isSimulation() const {
    return whole(this).simulation() != nullptr;
}

std::string RulesMembers::run(Step steps) const {
    return simulationOf(whole(this)).run(steps);
}

std::optional<Import> RulesMembers::import(std::string_view bytes) const {
    const auto* importer = whole(this).importer();
    return importer != nullptr ? std::optional(importer->import(bytes, {})) : std::nullopt;
}

} // namespace modori::compat
