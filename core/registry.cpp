#include "core/registry.h"

#include "core/gostop/game.h"
#include "core/hachihachi/game.h"
#include "core/hanaawase/game.h"
#include "core/hanoi/game.h"
#include "core/koikoi/game.h"
#include "core/life/game.h"
#include "core/robots/game.h"
#include "core/timeline/erasure.h"
#include "core/timeline/internal/option_reader.h"
#include "core/twenty48/game.h"

#include <algorithm>

namespace modori {
namespace {

const Rules& requireGame(std::string_view id) {
    if (const Rules* rules = findGame(id)) {
        return *rules;
    }
    std::vector<std::string_view> ids;
    std::ranges::transform(allGames(), std::back_inserter(ids), &Rules::id);
    throw Error(Message("There is no game %1. The games are: %2.", Message::quoted(id), listed(ids)));
}

} // namespace

std::span<const Rules* const> allGames() {
    static const std::array games{
        &rulesOf<hanoi::Game>(),      //
        &rulesOf<twenty48::Game>(),   //
        &rulesOf<koikoi::Game>(),     //
        &rulesOf<robots::Game>(),     //
        &rulesOf<life::Game>(),       //
        &rulesOf<hanaawase::Game>(),  //
        &rulesOf<hachihachi::Game>(), //
        &rulesOf<gostop::Game>(),     //
    };
    return games;
}

const Rules* findGame(std::string_view id) {
    const auto found = std::ranges::find(allGames(), id, &Rules::id);
    return found == allGames().end() ? nullptr : *found;
}

Session startGame(Setup setup) {
    return {requireGame(setup.game), setup.seed, std::move(setup.options)};
}

ImportedGame importGame(std::string_view bytes, Seed seed) {
    return importGameWith(bytes, seed, {});
}

ImportedGame importGameWith(std::string_view bytes, Seed seed, const Companions& companions) {
    std::optional<Message> firstFailure;
    for (const Rules* rules : allGames()) {
        try {
            if (const auto* importer = rules->importer()) {
                Import found = importer->import(bytes, companions);
                return {{std::string(rules->id()), seed, std::move(found.options)}, std::move(found.notice)};
            }
        } catch (const Error& error) {
            firstFailure = firstFailure.value_or(error.message());
        }
    }
    throw Error(firstFailure.value_or(Message("No game reads this kind of file.")));
}

Session resumeGame(SavedGame saved) {
    const Rules& rules = requireGame(saved.setup.game);
    return {rules, std::move(saved)};
}

} // namespace modori
