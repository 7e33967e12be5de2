#include "app/cli/life.h"

#include "app/command_line.h"
#include "core/life/analysis/apgcode.h"
#include "core/life/formats/pattern_writer.h"
#include "core/life/formats/state_files.h"
#include "core/life/states/state_evolver.h"
#include "core/timeline/game.h"
#include "core/timeline/text.h"
#include "ui/files/game_file.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <ostream>

namespace modori::app {
namespace {

life::BigInt generationsIn(const QCommandLineParser& parser) {
    const std::string figure = parser.isSet("generations") ? parser.value("generations").toStdString() : "0";
    if (!figure.empty() && figure.find_first_not_of("0123456789") == std::string::npos) {
        return life::BigInt(figure, 10);
    }
    if (const std::size_t caret = figure.find('^'); caret != std::string::npos) {
        const auto base = text::toNumber<std::uint16_t>(figure.substr(0, caret));
        const auto exponent = text::toNumber<std::uint16_t>(figure.substr(caret + 1));
        if (base && exponent) {
            life::BigInt power;
            mpz_ui_pow_ui(power.get_mpz_t(), *base, *exponent);
            return power;
        }
    }
    throw Error(Message("--generations takes a whole number from 0 to 2^%1, such as 1000 or 2^30, not %2.",
                        life::mostGenerationBits, Message::quoted(figure)));
}

life::PatternFile patternIn(const QCommandLineParser& parser, const QString& file) {
    QStringList folders{QFileInfo(file).path()};
    if (parser.isSet("rules")) {
        folders << parser.value("rules");
        if (!QFileInfo(folders.last()).isDir()) {
            throw Error(Message("--rules takes a folder, and there is none at %1.", folders.last().toStdString()));
        }
    }
    const Companions companions = files::companionsIn(folders);
    const auto rule = parser.isSet("rule")
                          ? std::optional(life::AnyRule::parse(parser.value("rule").toStdString(), companions))
                          : std::nullopt;
    life::PatternFile pattern = files::readAs(file, life::largestPatternFile, [&](std::string_view bytes) {
        return life::readPatternWithStates(bytes, rule, companions);
    });
    reportNotice(pattern.notice);
    return pattern;
}

Json summaryOf(const life::PatternFile& pattern) {
    Json bounds;
    if (const auto& box = pattern.cells.bounds()) {
        bounds = {box->left.get_str(), box->top.get_str(), box->width.get_str(), box->height.get_str()};
    }
    Json states = Json::object();
    for (const auto& [state, cells] : life::statesOf(pattern).byState()) {
        states[std::to_string(state)] = cells.population().get_str();
    }
    return {{"generation", pattern.generation.get_str()},
            {"population", pattern.cells.population().get_str()},
            {"rule", life::ruleOf(pattern).spelling()},
            {"bounds", bounds},
            {"states", states}};
}

} // namespace

void advancePattern(const QCommandLineParser& parser, const QString& file, std::ostream& out) {
    // Every argument is checked before the run, which may be long.
    const life::BigInt generations = generationsIn(parser);
    const life::EngineLimits limits{.threads = threadsIn(parser)};
    const QString target = parser.value("out");
    const life::PatternWriter write =
        parser.isSet("out") ? files::encodedFor(target, [&] { return life::writerForName(target.toStdString()); })
                            : nullptr;
    life::PatternFile pattern = patternIn(parser, file);

    life::StateEvolver evolver(life::ruleOf(pattern), limits);
    pattern =
        life::withStates(pattern, evolver.advance(life::statesOf(pattern), pattern.generation, generations).value());
    pattern.generation += generations;

    if (write != nullptr) {
        files::write(target, files::encodedFor(target, [&] { return write(pattern); }));
    }
    out << summaryOf(pattern).dump() << '\n' << std::flush;
}

void identifyPattern(const QCommandLineParser& parser, const QString& file, std::ostream& out) {
    const life::BigInt generations = parser.isSet("generations") ? generationsIn(parser) : 10'000;
    const life::PatternFile pattern = patternIn(parser, file);

    const auto specimen = life::Specimen::of(life::ruleOf(pattern), life::statesOf(pattern), pattern.generation);
    life::StateEvolver evolver(life::ruleOf(specimen));
    life::Chronicle chronicle(evolver, specimen);
    const life::BigInt most = life::bigOf(life::mostGenerationsIdentified);
    chronicle.advanceTo(std::min(generations, most).get_ui(), {});
    Json reply{{"start", nullptr}, {"period", nullptr}, {"dx", nullptr}, {"dy", nullptr}, {"apgcode", nullptr}};
    if (const auto& found = chronicle.recurrence()) {
        reply.update(
            {{"start", found->start}, {"period", found->period}, {"dx", found->travel.x}, {"dy", found->travel.y}});
        if (!chronicle.present().cells.empty() && !specimen.family) {
            reply["apgcode"] = life::apgcodeOf(evolver, chronicle.present(), *found).value();
        }
    } else if (generations > most) {
        throw Error(Message("The pattern does not repeat in %1 generations, which is as far as identify can look.",
                            life::mostGenerationsIdentified));
    }
    out << reply.dump() << '\n' << std::flush;
}

} // namespace modori::app
