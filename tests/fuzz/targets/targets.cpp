#include "tests/fuzz/targets/targets.h"

#include "core/formats/progress_book.h"
#include "core/formats/protocol.h"
#include "core/formats/record_book.h"
#include "core/formats/share_code.h"
#include "core/life/formats/state_files.h"
#include "core/life/rule_files/rule_file.h"
#include "core/life/states/state_evolver.h"
#include "core/registry.h"
#include "core/timeline/lines.h"
#include "core/timeline/text.h"

namespace modori::fuzz {
namespace {

void require(const char* claim, const std::function<bool()>& holds) {
    try {
        if (holds()) {
            return;
        }
    } catch (const Error& error) {
        throw std::logic_error(std::string(claim) + ": " + error.what());
    }
    throw std::logic_error(claim);
}

void savedGame(std::string_view bytes) {
    Session session = resumeGame(decode(bytes));
    const std::string written = encode(session.record());
    require("a game is read back the same", [&] { return encode(resumeGame(decode(written)).record()) == written; });
    std::ignore = session.describe(session.place());
    std::ignore = session.secretAhead();
    std::ignore = std::pair(session.foreseen(), session.rewindsLeft());
    const std::vector<TreeLine> lines = linesOf(session.record());
    session.jumpTo(lines.back().tip());
    session.prune(lines.back().leaf);
    require("a pruned game opens",
            [&] { return resumeGame(decode(encode(session.snapshot()))).steps() == session.steps(); });
}

// No mutation gets past the checksum, so the bytes are also taken as the lines of a game, which is then encoded.
void shareCode(std::string_view bytes) {
    if (text::lowered(bytes).find("mod") != std::string::npos) {
        decodeShareCode(bytes);
        return;
    }
    SharedGame game;
    for (const std::string_view line : text::words(bytes, "\n")) {
        if (const std::size_t equals = line.find('='); game.setup.game.empty()) {
            game.setup.game = line;
        } else if (equals != std::string::npos) {
            game.setup.options[std::string(line.substr(0, equals))] = line.substr(equals + 1);
        } else {
            game.moves.emplace_back(line);
        }
    }
    const std::string code = encodeShareCode(game);
    require("a code is read back", [&] { return decodeShareCode(code).moves.size() == game.moves.size(); });
    Session session = startGame(decodeShareCode(code).setup);
    playShared(session, game.moves);
    require("its game opens", [&] { return resumeGame(decode(encode(session.record()))).steps() == session.steps(); });
}

void pattern(std::string_view bytes) {
    const life::PatternFile file = life::readPatternWithStates(bytes);
    const std::string written = life::writeMacrocell(file).append(life::ruleOf(file).definition());
    require("a pattern is read back the same", [&] {
        const life::PatternFile again = life::readPatternWithStates(written);
        return life::statesOf(again) == life::statesOf(file) && life::ruleOf(again) == life::ruleOf(file) &&
               again.generation == file.generation;
    });
}

/// Whatever was accepted can be run.
life::CellStates runBriefly(const life::AnyRule& rule) {
    constexpr std::size_t memory = std::size_t{1} << 20U; // The longest reaches are refused at once for want of it.
    static const life::Pattern glider = life::fromRleBody("bo$2bo$3o!");
    return life::StateEvolver(rule, {memory, 1}).advance(glider.within(rule.rule.grid().area()), 0, 2).value();
}

void ruleFile(std::string_view bytes) {
    const auto family = life::readRuleFile("Fuzz", bytes);
    const life::CellStates run = runBriefly({life::Rule::conway(), family});
    // Not the same text: each reading may take more quotation marks or stray bytes off a state's name.
    require("a rule file is read back as the same rule", [&] {
        const auto again = life::readRuleFile("Fuzz", family->definition());
        return again->stateCount() == family->stateCount() && runBriefly({life::Rule::conway(), again}) == run;
    });
}

void ruleString(std::string_view bytes) {
    const life::AnyRule rule = life::AnyRule::parse(bytes);
    require("a rule is read back the same", [&] { return life::AnyRule::parse(rule.spelling()) == rule; });
    runBriefly(rule);
}

// The lines are taken as a guest takes them from a host.
void networkNotes(std::string_view bytes) {
    std::optional<Session> guest;
    for (const std::string_view line : text::words(bytes, "\n")) {
        const auto note = protocol::decode(line);
        require("a note is read back the same",
                [&] { return !note || protocol::decode(protocol::encode(*note)) == note; });
        const auto* welcome = note ? std::get_if<protocol::Welcome>(&*note) : nullptr;
        const auto* steps = note ? std::get_if<protocol::Line>(&*note) : nullptr;
        if (const Rules* rules = welcome != nullptr ? findGame(welcome->game) : nullptr) {
            guest = protocol::join(*rules, *welcome);
        } else if (steps != nullptr && guest) {
            std::ignore = protocol::follow(*guest, *steps);
        }
    }
    require("a guest's game opens",
            [&] { return !guest || resumeGame(decode(encode(guest->snapshot()))).steps() == guest->steps(); });
}

void progressBook(std::string_view bytes) {
    const ProgressBook book(bytes);
    const Day day = std::chrono::year(2027) / 3 / 9;
    const DailyTick tick{day, "2048", 263, false, day};
    require("a tick is read back", [&] {
        const ProgressBook again(ProgressBook::extended(std::string(bytes), {tick}));
        return again.damagedLines() == book.damagedLines() && again.tickOf(day, "2048") == tick &&
               again.dailyStreak(day) > 0;
    });
}

void recordBook(std::string_view bytes) {
    RecordBook book(bytes, findGame);
    const std::string added = book.add({{"2048", 1, {}}, {100, Standing::Verdict::Lost}, {}, 1});
    require("a result is read back", [&] {
        const RecordBook again(std::string(bytes) + added, findGame);
        return again.damagedLines() == book.damagedLines() && again.records().size() == book.records().size();
    });
    const Setup large{"2048", 1, {{"size", "5"}}};
    const std::string file = book.withBests(std::string(bytes) + added, {{large, 200}});
    require("a best is read back", [&] { return RecordBook(file, findGame).bests().in(large) >= 200; });
}

} // namespace

void Target::run(std::string_view bytes) const {
    try {
        parse(bytes);
    } catch (const Error& refusal) {
        require("a refusal gives its reason", [&] { return !refusal.message().text().empty(); });
    }
}

std::span<const Target> allTargets() {
    static constexpr std::array targets{Target{"saves", savedGame},       Target{"codes", shareCode},
                                        Target{"patterns", pattern},      Target{"rules", ruleString},
                                        Target{"network", networkNotes},  Target{"records", recordBook},
                                        Target{"progress", progressBook}, Target{"rule-files", ruleFile}};
    return targets;
}

} // namespace modori::fuzz
