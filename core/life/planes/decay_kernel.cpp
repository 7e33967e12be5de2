#include "core/life/planes/decay_kernel.h"

#include <algorithm>

namespace modori::life::planes {

void DecayKernel::step(const Pass& pass) const {
    if (shape_.planes == 1) {
        judge_(pass.window, pass.next.words);
        return;
    }
    // The window has room for a plane of changes, which this kernel does not ask for.
    const Sheet alive{pass.window.column(shape_.planes), pass.window.columns, pass.window.rows};
    for (std::ptrdiff_t plane = 1; plane < shape_.planes; ++plane) {
        const Word* sofar = plane == 1 ? pass.window.words : alive.words;
        std::transform(sofar, sofar + alive.planeSize(), pass.window.column(plane), alive.words,
                       [](Word first, Word later) { return first & ~later; });
    }
    judge_(alive, pass.next.words);
    for (std::ptrdiff_t column = 0; column < pass.next.columns; ++column) {
        for (std::ptrdiff_t top = 0; top < pass.next.rows; top += wordBits) {
            age(pass, column, top);
        }
    }
}

/// Turns the verdicts on a square of 64 cells into states, by adding 1 to those that are dying, a plane at a time.
void DecayKernel::age(const Pass& pass, std::ptrdiff_t column, std::ptrdiff_t top) const {
    const auto now = [&](std::ptrdiff_t plane) {
        return pass.window.column(plane, column + shape_.marginColumns()) + shape_.reach + top;
    };
    std::array<Word, wordBits> dying{};
    std::array<Word, wordBits> lasting{}; // Not in the last state.
    for (std::ptrdiff_t plane = 1; plane < shape_.planes; ++plane) {
        const Word* bits = now(plane);
        const Word ofLast = Word{0} - ((lastState_ >> plane) & 1U);
        for (std::size_t y = 0; y < wordBits; ++y) {
            dying[y] |= bits[y];
            lasting[y] |= bits[y] ^ ofLast;
        }
    }
    std::array<Word, wordBits> carry; // NOLINT(*-member-init): the next loop fills it.
    const Word* ones = now(0);
    Word* verdicts = pass.next.column(0, column) + top;
    const Word ofLast = Word{0} - (lastState_ & 1U);
    for (std::size_t y = 0; y < wordBits; ++y) {
        const Word lives = verdicts[y] & ~dying[y];
        carry[y] = ones[y];
        dying[y] = (dying[y] | (ones[y] & ~lives)) & (lasting[y] | (ones[y] ^ ofLast));
        verdicts[y] = lives | (dying[y] & ~carry[y]);
    }
    for (std::ptrdiff_t plane = 1; plane < shape_.planes; ++plane) {
        const Word* bits = now(plane);
        Word* next = pass.next.column(plane, column) + top;
        for (std::size_t y = 0; y < wordBits; ++y) {
            const Word bit = bits[y];
            next[y] = (bit ^ carry[y]) & dying[y];
            carry[y] &= bit;
        }
    }
}

} // namespace modori::life::planes
