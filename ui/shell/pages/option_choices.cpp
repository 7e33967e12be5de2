#include "ui/shell/pages/option_choices.h"

#include "ui/look/widgets.h"
#include "ui/preferences/settings.h"

#include <algorithm>

namespace modori::ui {
namespace {

/// The first choice that sets something and fits, or failing that the one that sets nothing.
std::optional<int> choiceWhere(const OptionField& field, const std::function<bool(const OptionField::Choice&)>& fits) {
    auto found =
        std::ranges::find_if(field.choices, [&](const auto& one) { return !one.options.empty() && fits(one); });
    if (found == field.choices.end()) {
        found = std::ranges::find_if(field.choices, [](const auto& one) { return one.options.empty(); });
    }
    return found == field.choices.end() ? std::nullopt : std::optional(static_cast<int>(found - field.choices.begin()));
}

bool setsAnyOf(const OptionField& field, const Options& options) {
    return std::ranges::any_of(field.choices, [&](const OptionField::Choice& choice) {
        return std::ranges::any_of(choice.options, [&](const auto& option) { return options.contains(option.first); });
    });
}

bool leadsTo(const Options& wanted, const OptionField::Choice& choice, bool appends) {
    return std::ranges::all_of(choice.options, [&](const auto& option) {
        const auto found = wanted.find(option.first);
        return found != wanted.end() &&
               (found->second == option.second || (appends && found->second.starts_with(option.second + ',')));
    });
}

/// All games share it, so that a name is typed once.
QString textKeyOf(const OptionField& field) {
    return "newGame/" + QString::fromStdString(field.textOption);
}

} // namespace

OptionChoices::OptionChoices(const GameModule& module) : module_(&module) {
    const QStringList remembered = settings().value(settingKey()).toStringList();
    for (const OptionField& field : module.options) {
        const auto wasChosen = [&](const OptionField::Choice& choice) {
            return remembered.contains(fingerprintOf(chosen_.size(), choice));
        };
        if (!field.textOption.empty()) {
            texts_[chosen_.size()] = settings().value(textKeyOf(field)).toString().left(longestText);
        }
        chosen_ << (remembered.isEmpty() ? field.initial : choiceWhere(field, wasChosen).value_or(field.initial));
    }
}

void OptionChoices::prefer(Options wanted) {
    for (qsizetype index = 0; index < chosen_.size(); ++index) {
        const OptionField& field = module_->options[index];
        const auto choice = choiceWhere(field, [&](const auto& one) { return leadsTo(wanted, one, field.appends); });
        if (!choice || !setsAnyOf(field, wanted)) {
            continue;
        }
        chosen_[index] = *choice;
        if (field.appends) { // The rest of each list is for the lines below.
            for (const auto& [key, value] : field.choices[*choice].options) {
                wanted[key].erase(0, value.size() + 1);
            }
        }
    }
}

Options OptionChoices::options() const {
    Options options;
    for (qsizetype index = 0; const OptionField& field : module_->options) {
        if (!field.textOption.empty()) {
            if (const QString text = texts_.value(index++); !text.isEmpty() && field.allows(options)) {
                options[field.textOption] = storable(text, 4 * longestText);
            }
            continue;
        }
        for (const auto& [key, value] : field.choices[chosen_[index++]].options) {
            std::string& whole = options[key];
            if (field.appends && !whole.empty()) {
                whole += ',' + value;
            } else {
                whole = value;
            }
        }
    }
    return options;
}

void OptionChoices::remember() const {
    QStringList fingerprints;
    for (qsizetype field = 0; field < chosen_.size(); ++field) {
        if (const OptionField& line = module_->options[field]; line.textOption.empty()) {
            fingerprints << fingerprintOf(field, line.choices[chosen_[field]]);
        } else {
            settings().setValue(textKeyOf(line), texts_[field].isEmpty() ? QVariant() : texts_[field]);
        }
    }
    settings().setValue(settingKey(), fingerprints);
}

QString OptionChoices::settingKey() const {
    return "newGame/" + QString::fromStdString(std::string(module_->id));
}

// A choice is remembered by what it sets, which outlasts a change of its label or its place in the list. Lines that
// append may all offer the same, so theirs also say which of those lines it is.
QString OptionChoices::fingerprintOf(qsizetype field, const OptionField::Choice& choice) const {
    QStringList parts;
    for (const auto& [key, value] : choice.options) {
        parts << QString::fromStdString(key) + '=' + QString::fromStdString(value);
    }
    if (module_->options[field].appends) {
        parts << QString::number(std::ranges::count(module_->options.first(field), true, &OptionField::appends));
    }
    return parts.join(' ');
}

} // namespace modori::ui
