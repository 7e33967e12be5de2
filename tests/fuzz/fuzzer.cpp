#include "tests/fuzz/targets/targets.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace modori::fuzz;
    static const Target target = [] {
        const char* const name = std::getenv("MODORI_FUZZ"); // NOLINT(concurrency-mt-unsafe): there is one thread.
        const auto found = std::ranges::find(allTargets(), name != nullptr ? name : "", &Target::name);
        return found != allTargets().end() ? *found : throw std::invalid_argument("MODORI_FUZZ must name a target");
    }();
    target.run({reinterpret_cast<const char*>(data), size});
    return 0;
}
