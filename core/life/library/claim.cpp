#include "core/life/library/claim.h"

#include <algorithm>
#include <numeric>

namespace modori::life::library {
namespace {

/// In lowest terms, as it is usually written: "c", "c/2", "2c/7".
std::string speedOf(int period, Cell travel) {
    const Coordinate distance = std::max(std::abs(travel.x), std::abs(travel.y));
    const Coordinate common = std::gcd(distance, period);
    return (distance == common ? "c" : std::to_string(distance / common) + "c") +
           (period == common ? "" : "/" + std::to_string(period / common));
}

struct Wording {
    Message kind;
    Message claim;
};

Wording wordingOf(StillLife /*stillLife*/) {
    return {Message("Still life"), Message("never changes")};
}

Wording wordingOf(Oscillator oscillator) {
    return {Message("Oscillator"), Message("period %1", oscillator.period)};
}

Wording wordingOf(const Spaceship& ship) {
    const std::string speed = speedOf(ship.period, ship.travel);
    const bool straight = ship.travel.x == 0 || ship.travel.y == 0;
    return {Message("Spaceship"), straight ? Message("%1 orthogonal", speed) : Message("%1 diagonal", speed)};
}

Wording wordingOf(Gun gun) {
    return {Message("Gun"), Message("period %1", gun.period)};
}

Wording wordingOf(const Puffer& puffer) {
    return {Message("Puffer"), Message("%1, period %2", speedOf(puffer.period, puffer.travel), puffer.period)};
}

Wording wordingOf(Methuselah methuselah) {
    return {Message("Methuselah"), methuselah.finalPopulation == 0 ? Message("vanishes at %1", methuselah.lifespan)
                                                                   : Message("settles at %1", methuselah.lifespan)};
}

Wording wordingOf(Growth growth) {
    return {Message("Infinite growth"), Message("%1 more cells every %2", growth.gain, growth.period)};
}

Wording wordingOf(Replicator replicator) {
    return {Message("Replicator"), Message("%1 copies after %2", replicator.copies, replicator.generations)};
}

} // namespace

Message kindOf(const Claim& claim) {
    return std::visit([](const auto& particular) { return wordingOf(particular).kind; }, claim);
}

Message describe(const Claim& claim) {
    return std::visit([](const auto& particular) { return wordingOf(particular).claim; }, claim);
}

} // namespace modori::life::library
