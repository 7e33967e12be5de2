#include "app/sound/synthesiser.h"

#include "core/timeline/chance.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace modori::app {
namespace {

/// Times are in seconds, and a decay is how long a sound takes to fall to a third.
class Mixer {
public:
    explicit Mixer(int rate) : rate_(rate) {}

    void ring(double start, double hertz, double decay, double loudness) {
        add(start, decay, loudness, [hertz](double time) { return std::sin(2 * std::numbers::pi * hertz * time); });
    }

    /// Noise with everything above about `hertz` smoothed away.
    void rustle(double start, double hertz, double decay, double loudness) {
        add(start, decay, loudness, [this, hertz, level = 0.0](double /*time*/) mutable {
            const double white = (static_cast<double>(noise_.below(2001)) / 1000) - 1;
            return level += std::min(1.0, 2 * std::numbers::pi * hertz / rate_) * (white - level);
        });
    }

    /// A koto's string, whose higher partials die first.
    void pluck(double start, double hertz) {
        for (int partial = 1; partial <= 5; ++partial) {
            ring(start, hertz * partial, 0.14 / std::sqrt(partial), 0.13 / partial);
        }
    }

    [[nodiscard]] const std::vector<float>& samples() const { return samples_; }

private:
    template <class Wave>
    void add(double start, double decay, double loudness, Wave wave) {
        constexpr double attack = 0.0015;
        constexpr double decaysToSilence = 6;
        const auto first = static_cast<std::size_t>(start * rate_);
        const auto count = static_cast<std::size_t>(decay * decaysToSilence * rate_);
        samples_.resize(std::max(samples_.size(), first + count));
        for (std::size_t index = 0; index < count; ++index) {
            const double time = static_cast<double>(index) / rate_;
            samples_[first + index] +=
                static_cast<float>(wave(time) * loudness * std::min(1.0, time / attack) * std::exp(-time / decay));
        }
    }

    int rate_;
    Random noise_{1};
    std::vector<float> samples_;
};

} // namespace

std::vector<float> synthesise(ui::Sound sound, int samplesPerSecond) {
    Mixer mixer(samplesPerSecond);
    const auto melody = [&mixer](double beat, std::initializer_list<double> notes) {
        double start = 0;
        for (const double hertz : notes) {
            mixer.pluck(std::exchange(start, start + beat), hertz);
        }
    };
    switch (sound) {
    case ui::Sound::Wood:
        mixer.ring(0, 520, 0.018, 0.25);
        mixer.ring(0, 1370, 0.008, 0.12);
        break;
    case ui::Sound::Card:
        mixer.rustle(0, 3800, 0.009, 0.5);
        mixer.ring(0, 210, 0.014, 0.2);
        break;
    case ui::Sound::Slide:
        mixer.rustle(0, 900, 0.03, 0.3);
        mixer.ring(0.05, 330, 0.012, 0.12);
        break;
    case ui::Sound::Refusal:
        mixer.ring(0, 150, 0.028, 0.25);
        mixer.ring(0.09, 125, 0.035, 0.22);
        break;
    case ui::Sound::Gain: melody(0.08, {587.3, 880}); break;
    case ui::Sound::Stage: melody(0.09, {440, 493.9, 587.3, 880}); break;
    case ui::Sound::Loss: melody(0.16, {392, 329.6, 220}); break;
    }
    return mixer.samples();
}

} // namespace modori::app
