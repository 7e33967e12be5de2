#include "tests/tools/koikoi_study/study.h"

#include <iostream>

int main(int argc, char* argv[]) {
    using namespace modori::koikoi::study;
    try {
        const std::vector<std::string> words(argv + 1, argv + argc);
        if (words.size() == 2 && words[0] == "tune") {
            tune(std::stoi(words[1]), std::cout);
        } else if (words.size() == 5 && words[0] == "duel") {
            duel(words[1], {{words[2], words[3]}}, std::stoi(words[4]), std::cout);
        } else if (words.size() == 3 && words[0] == "agree") {
            agree(words[1], words[2], std::cout);
        } else if (words.size() == 3 && words[0] == "tricks") {
            countTricks(words[1], std::stoi(words[2]), std::cout);
        } else {
            std::cerr << "Usage: koikoi_study tune BATCHES\n"
                         "       koikoi_study duel RULES PLAYER PLAYER PAIRS\n"
                         "       koikoi_study tricks CHEAT ROUNDS\n"
                         "       koikoi_study agree PLAYER RECORDS\n";
            return 2;
        }
    } catch (const std::exception& error) {
        std::cerr << "koikoi_study: " << error.what() << '\n';
        return 2;
    }
    return 0;
}
