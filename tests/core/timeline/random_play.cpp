#include "tests/core/timeline/random_play.h"

#include "tests/support/sessions.h"

#include <QTest>

#include <nlohmann/json.hpp>

namespace modori::test {
namespace {

std::vector<Trial> variedTrials() {
    return {
        {{"hanoi", 2, {{"pegs", "4"}, {"discs", "5"}}}},
        {{"hanoi", 3, {{"towers", "[[1],[0],[2]]"}}}},
        {{"hanoi", 4, {{"discs", "6"}, {"start", "scrambled"}}}},
        {{"2048", 2, {{"size", "3"}, {"four_percent", "50"}}}},
        {{"2048", 3, {{"board", "[[1024,1024,0,0],[0,2,0,0],[0,0,65536,65536],[0,0,0,0]]"}}}},
        {{"koikoi", 2, {{"players", "human,human"}, {"rounds", "3"}}}},
        {{"koikoi", 3, {{"players", "novice,human"}, {"rounds", "1"}, {"dealer", "1"}}}},
        {{"koikoi", 4, {{"players", "tanuki,human"}, {"rounds", "3"}, {"rules", "stakes"}}}},
        {{"hanaawase", 2, {{"players", "human,novice,human,master"}, {"rounds", "2"}}}},
        {{"hanaawase", 3, {{"players", "adept,human"}, {"rounds", "1"}, {"fuke", "on"}}}},
        {{"hachihachi", 2, {{"players", "human,novice,master"}, {"rounds", "2"}}}},
        {{"hachihachi",
          3,
          {{"players", "adept,human,human"}, {"rounds", "2"}, {"kan", "10"}, {"stack_multipliers", "on"}}}},
        {{"gostop", 2, {{"players", "human,novice,master"}, {"rounds", "2"}}}},
        {{"gostop", 3, {{"players", "adept,human"}, {"rounds", "2"}, {"jokers", "2"}, {"two_card_bombs", "on"}}}},
        {{"robots", 2, {{"width", "30"}, {"height", "15"}, {"level", "2"}}}},
        {{"robots", 3, {{"position", R"({"player":[30,10],"robots":[[22,9],[22,11]],"scrap":[[31,10]]})"}}}},
        {{"robots", 4, {{"rules", "modern"}, {"width", "30"}, {"height", "15"}}}},
        {{"life", 2, {{"cells", "[[1,0],[2,0],[0,1],[1,1],[1,2]]"}}}, {"set 4 4", "set -3 0", "clear 1 1"}},
        {{"life", 3, {{"rule", "B3/S23:P3,3"}, {"cells", "[[-1,0],[0,0],[1,0]]"}}}, {"set 1 1", "clear 0 0"}},
    };
}

} // namespace

std::vector<Trial> allTrials() {
    std::vector<Trial> trials;
    for (const Rules* rules : allGames()) {
        trials.push_back({{std::string(rules->id()), 1, {}}});
        std::ranges::copy_if(variedTrials(), std::back_inserter(trials),
                             [rules](const Trial& trial) { return trial.setup.game == rules->id(); });
    }
    return trials;
}

void addTrialRows() {
    QTest::addColumn<int>("trial");
    int index = 0;
    for (const Trial& trial : allTrials()) {
        QTest::addRow("%s-%s", trial.setup.game.c_str(), std::to_string(trial.setup.seed).c_str()) << index++;
    }
}

Trial currentTrial() {
    QFETCH(int, trial);
    return allTrials().at(trial);
}

std::vector<std::string> candidateMoves(const Session& session, const Trial& trial) {
    if (session.rules().simulation() == nullptr) {
        return session.legalMoves();
    }
    std::vector<std::string> moves = trial.edits;
    moves.push_back(session.rules().simulation()->run(1));
    moves.push_back(session.rules().simulation()->run(3));
    return moves;
}

std::string randomMove(const Session& session, const Trial& trial, Random& random) {
    const auto moves = candidateMoves(session, trial);
    return moves.at(random.below(moves.size()));
}

Session randomTree(const Trial& trial, int moves, Random& random) {
    Session session = startGame(trial.setup);
    for (int made = 0; made < moves; ++made) {
        if (!session.prompt() || random.below(6) == 0) {
            std::ignore = session.seek(random.below(session.steps()));
            std::ignore = session.chooseBranch(random.below(2));
        }
        play(session, {randomMove(session, trial, random)});
    }
    return session;
}

std::string snapshotOf(const Rules& rules, const Position& position) {
    const auto prompt = position.prompt();
    Json parts = Json::array({prompt ? Json::array({prompt->kind, indexOf(prompt->seat)}) : Json()});
    parts.push_back(position.legalMoves());
    for (std::size_t seat = 0; seat < position.players().size(); ++seat) {
        parts.push_back(rules.toJson(position.view(static_cast<Seat>(seat))));
    }
    return parts.dump();
}

std::string snapshotOf(const Session& session) {
    return snapshotOf(session.rules(), *session.now().position);
}

} // namespace modori::test
