#include "ui/play/graph_gaps.h"

namespace modori::ui {

GraphGaps::GraphGaps(const Session& game, const std::vector<Step>& known) {
    // Odd, or the commonest periods would be drawn flat. Shorter near the start, for the logarithmic scale.
    const auto strideAt = [linear = game.steps() <= resolution ? 1 : 1 + (game.steps() / resolution)](Step step) {
        return std::min(linear, step / 32) | 1U;
    };
    Step step = 0;
    for (const Step next : known) {
        for (; step < next; step += strideAt(step)) {
            const Place place = game.history().placeAt(step);
            if (stretches_.empty() || stretches_.back().places.back().node != place.node) {
                stretches_.push_back({game.replayTo(place), {}});
            }
            stretches_.back().places.push_back(place);
        }
        step = next + strideAt(next);
    }
}

std::vector<std::pair<Place, double>> GraphGaps::read(const std::stop_token& stop) const {
    std::vector<std::pair<Place, double>> readings;
    for (const Stretch& stretch : stretches_) {
        const Checkpoint first = stretch.toFirst.run(stop).back();
        PositionPtr position = first.moment.position;
        const auto& simulation = *position->rules().simulation();
        Step step = first.place.step;
        for (const Place place : stretch.places) {
            if (place.step > step && !stop.stop_requested()) {
                position = simulation.advance(*position, place.step - step, stop);
                step = place.step;
            }
            if (!position || stop.stop_requested()) {
                return readings;
            }
            readings.emplace_back(place, simulation.gauge(*position));
        }
    }
    return readings;
}

} // namespace modori::ui
