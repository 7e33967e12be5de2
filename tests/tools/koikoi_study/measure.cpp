#include "core/koikoi/internal/plain_players.h"
#include "core/koikoi/internal/policy.h"
#include "tests/tools/koikoi_study/study.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <cmath>
#include <fstream>
#include <iomanip>
#include <map>

namespace modori::koikoi::study {
namespace {

/// A mean, with its 95% confidence interval.
class Tally {
public:
    void add(double value) {
        ++count_;
        sum_ += value;
        squares_ += value * value;
    }

    friend std::ostream& operator<<(std::ostream& out, const Tally& tally) {
        const double mean = tally.sum_ / tally.count_;
        const double variance = (tally.squares_ - (mean * tally.sum_)) / (tally.count_ - 1);
        return out << std::fixed << std::setprecision(1) << mean << " ± " << 1.96 * std::sqrt(variance / tally.count_);
    }

private:
    int count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

/// "policy" is the master's policy without its search.
Move choiceOf(const std::string& player, const View& view, Seed seed) {
    if (player == "policy" && view.table.phase != Phase::Finished) {
        return policy::Judgement(policy::weightsFor(view.rules), view.rules, view.table, view.hand).best();
    }
    return player == "flat" ? sampledMove(view, 600, {seed}) : Game::decide(view, player, {seed});
}

/// The first player's points above an even result. Only shuffles use chance, so both orders meet the same deals.
double playMatch(const std::string& rules, const PerSeat<std::string>& players, Seed seed, Seat first,
                 PerSeat<Tally>& times) {
    Chance chance(seed, 0);
    Random thinking(~seed);
    Match match = Game::start({{"rules", rules}}, chance);
    while (const auto prompt = Game::prompt(match)) {
        const Seat player = prompt->seat == first ? Seat::First : Seat::Second;
        const auto began = std::chrono::steady_clock::now();
        const Move move = choiceOf(players[player], Game::view(match, prompt->seat), thinking.next());
        if (move.action != Action::Next) {
            times[player].add(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
        }
        match = match.after(move, chance).state;
    }
    return (match.points()[first] - match.points()[opponentOf(first)]) / (match.rules().loserPays ? 2.0 : 1.0);
}

/// Two chaff of one month count as the same card.
bool isSameChoice(Move one, Move other) {
    return one == other || (one.action == other.action && monthOf(one.card) == monthOf(other.card) &&
                            cards::chaff.containsAll({one.card, other.card}));
}

} // namespace

void duel(const std::string& rules, const PerSeat<std::string>& players, int pairs, std::ostream& out) {
    Tally wins;
    Tally points;
    PerSeat<Tally> times;
    const auto share = [](double lead) { return lead == 0 ? 50 : 50 + std::copysign(50, lead); };
    for (int pair = 0; pair < pairs; ++pair) {
        const double one = playMatch(rules, players, pair, Seat::First, times);
        const double other = playMatch(rules, players, pair, Seat::Second, times);
        wins.add((share(one) + share(other)) / 2);
        points.add((one + other) / 2);
    }
    out << players[Seat::First] << " against " << players[Seat::Second] << ": wins " << wins << " %, by " << points
        << " points; " << times[Seat::First] << " and " << times[Seat::Second] << " ms a move\n";
}

void countTricks(const std::string& cheat, int rounds, std::ostream& out) {
    Tally tricks;
    for (int round = 0; round < rounds; ++round) {
        Chance chance(round, 0);
        Match match = Game::start({{"players", "adept," + cheat}, {"rounds", "1"}}, chance);
        for (Random thinking(~round); const auto prompt = Game::prompt(match);) {
            const Move move = prompt->seat == Seat::First
                                  ? choiceOf("adept", Game::view(match, Seat::First), thinking.next())
                                  : Game::cheat(match, {thinking.next()});
            match = match.after(move, chance).state;
        }
        tricks.add(match.hasCheated(Seat::Second) ? 100 : 0);
    }
    out << cheat << " cheats against adept in " << tricks << " % of rounds\n";
}

void agree(const std::string& player, const std::string& file, std::ostream& out) {
    std::ifstream records(file);
    if (!records) {
        throw Error(Message("Cannot open %1.", file));
    }
    std::map<std::string_view, std::pair<Tally, Tally>> byPrompt;
    Random thinking(1);
    for (std::string line; std::getline(records, line);) {
        const Json record = Json::parse(line);
        Json decks;
        std::vector<std::string> moves;
        for (const Json& round : record.at("rounds")) {
            decks.push_back(round.at("deck"));
            moves.insert(moves.end(), round.at("moves").begin(), round.at("moves").end());
            moves.emplace_back("next");
        }
        moves.pop_back();
        Chance chance(0, 0);
        Match match =
            Game::start({{"rules", "stakes"}, {"dealer", record.at("dealer").dump()}, {"decks", decks.dump()}}, chance);
        for (const std::string& notation : moves) {
            const Move move = Game::parse(notation).value();
            if (const Prompt prompt = Game::prompt(match).value(); Game::legalMoves(match).size() > 1) {
                const Move choice = choiceOf(player, Game::view(match, prompt.seat), thinking.next());
                byPrompt[prompt.kind].first.add(choice == move ? 100 : 0);
                byPrompt[prompt.kind].second.add(isSameChoice(choice, move) ? 100 : 0);
            }
            match = match.after(move, chance).state;
        }
    }
    for (const auto& [prompt, shares] : byPrompt) {
        out << prompt << ": " << shares.first << " %, or " << shares.second << " % with like chaff as one card\n";
    }
}

} // namespace modori::koikoi::study
