#include "core/life/big_int.h"

namespace modori::life {

BigInt bigOf(std::uint64_t number) {
    BigInt big;
    mpz_import(big.get_mpz_t(), 1, 1, sizeof number, 0, 0, &number);
    return big;
}

BigInt bigOf(std::int64_t number) {
    const auto bits = static_cast<std::uint64_t>(number);
    return number < 0 ? BigInt(-bigOf(0 - bits)) : bigOf(bits);
}

std::optional<std::int64_t> narrowed(const BigInt& number) {
    if (mpz_sizeinbase(number.get_mpz_t(), 2) > 63) {
        return std::nullopt;
    }
    std::int64_t size = 0;
    mpz_export(&size, nullptr, 1, sizeof size, 0, 0, number.get_mpz_t());
    return number < 0 ? -size : size;
}

} // namespace modori::life
