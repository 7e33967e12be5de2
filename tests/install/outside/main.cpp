#include <core/registry.h>

#include <iostream>

// Solves the Tower of Hanoi by following the hints.
int main() {
    modori::Session game = modori::startGame({.game = "hanoi", .seed = 1, .options = {{"discs", "4"}}});
    while (!game.hasEnded()) {
        if (const auto refusal = game.play(game.hint()({}).best)) {
            std::cerr << refusal->text() << '\n';
            return 1;
        }
    }
    std::cout << game.steps() << " moves\n";
}
