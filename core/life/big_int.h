#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>

namespace modori::life {

/// Generations, populations and bounds outgrow 64 bits.
using BigInt = mpz_class;

/// GMP's own conversions go through `long`, which is not 64 bits everywhere.
BigInt bigOf(std::uint64_t number);
BigInt bigOf(std::int64_t number);

/// Nothing when it does not fit.
std::optional<std::int64_t> narrowed(const BigInt& number);

} // namespace modori::life
