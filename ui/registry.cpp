#include "ui/registry.h"

#include "ui/gostop/module.h"
#include "ui/hachihachi/module.h"
#include "ui/hanaawase/module.h"
#include "ui/hanoi/module.h"
#include "ui/koikoi/module.h"
#include "ui/life/module.h"
#include "ui/preferences/language.h"
#include "ui/robots/module.h"
#include "ui/twenty48/module.h"

namespace modori::ui {

std::span<const GameModule> allModules() {
    // A module is made of words, so there is a set of them for each language.
    static std::map<QString, std::vector<GameModule>> byLanguage;
    std::vector<GameModule>& modules = byLanguage[currentLanguage()];
    if (modules.empty()) {
        modules = {
            hanoiModule(),      //
            twenty48Module(),   //
            koikoiModule(),     //
            hanaAwaseModule(),  //
            hachiHachiModule(), //
            goStopModule(),     //
            robotsModule(),     //
            lifeModule(),       //
        };
    }
    return modules;
}

const GameModule& moduleOf(std::string_view id) {
    const auto found = std::ranges::find(allModules(), id, &GameModule::id);
    if (found == allModules().end()) {
        throw Error(Message("There is no board for the game %1.", Message::quoted(id)));
    }
    return *found;
}

} // namespace modori::ui
