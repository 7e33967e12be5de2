#include "core/life/rule_files/table_compiler.h"

#include <algorithm>

namespace modori::life::rule_files {

namespace {

constexpr TableCompiler::SetId anyState = 0;

} // namespace

TableCompiler::TableCompiler(unsigned stateCount, std::vector<Cell> order)
    : stateCount_(stateCount), order_(std::move(order)), alwaysFits_(stateCount, true), builder_(stateCount) {
    idOf(~StateSet() >> (StateSet().size() - stateCount));
    for (Rest output = 0; output < stateCount; ++output) {
        links_.enter({~SetId{0}, output});
    }
}

TableCompiler::SetId TableCompiler::idOf(const StateSet& states) {
    const auto [entry, isNew] = ids_.try_emplace(states, static_cast<SetId>(sets_.size()));
    if (isNew) {
        spend(states.size());
        auto& listed = sets_.emplace_back();
        for (unsigned state = 0; state < stateCount_; ++state) {
            listed.insert(listed.end(), states[state] ? 1 : 0, static_cast<CellState>(state));
        }
    }
    return entry->second;
}

void TableCompiler::requireRoomFor(std::size_t transitions) const {
    if (transitions_.size() + transitions > mostTransitions) {
        throw Error(Message("The table is too large: with its symmetries and the variables that occur twice, it has "
                            "more than %1 transitions.",
                            mostTransitions));
    }
}

void TableCompiler::add(std::vector<SetId> inputs, CellState output, bool inAnyOrder) {
    const std::span neighbours = std::span(inputs).subspan(1);
    if (inAnyOrder) {
        std::ranges::sort(neighbours);
    }
    transitions_ += restOf(std::span(inputs).first(1), restOf(neighbours, output, inAnyOrder), false);
}

std::shared_ptr<const RuleTree> TableCompiler::finish() && {
    std::vector<SetId> unmatched(order_.size(), anyState);
    for (unsigned state = 0; state < stateCount_; ++state) {
        unmatched[0] = idOf(StateSet().set(state));
        add(unmatched, static_cast<CellState>(state), false);
    }
    const RuleTree::Node root = nodeOf(transitions_);
    return std::move(builder_).finish(root, order_);
}

TableCompiler::Rest TableCompiler::restOf(std::span<const SetId> inputs, Rest after, bool inAnyOrder) {
    for (std::size_t index = inputs.size(); index-- > 0;) {
        const auto [number, isNew] = links_.enter({inputs[index], after, inAnyOrder ? 1U : 0U});
        if (isNew) {
            alwaysFits_.push_back(inputs[index] == anyState && alwaysFits_[after]);
        }
        after = number;
    }
    return after;
}

std::vector<TableCompiler::Link> TableCompiler::waysOf(Rest rest) {
    std::vector<SetId> inputs;
    for (; rest >= stateCount_; rest = links_.keys()[rest].after) {
        inputs.push_back(links_.keys()[rest].states);
    }
    std::vector<Link> ways;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (index == 0 || inputs[index] != inputs[0]) {
            // The others stay in order as each in turn is brought to the front.
            std::swap(inputs[0], inputs[index]);
            ways.push_back({inputs[0], restOf(std::span(inputs).subspan(1), rest, true)});
            spend(4 * inputs.size());
        }
    }
    return ways;
}

RuleTree::Node TableCompiler::nodeOf(const Rests& rests) {
    if (rests.front() < stateCount_) {
        return rests.front();
    }
    if (const auto known = nodes_.find(rests); known != nodes_.end()) {
        return known->second;
    }
    // This also bounds the memory that the lists take.
    spend(100 + (8 * (rests.size() + stateCount_)));
    std::vector<Rests> byState(stateCount_);
    const auto follow = [&](const Link& way) {
        spend(sets_[way.states].size());
        for (const CellState state : sets_[way.states]) {
            if (Rests& next = byState[state]; next.empty() || !alwaysFits_[next.back()]) {
                next += way.after;
            }
        }
    };
    for (const Rest rest : rests) {
        if (const Link link = links_.keys()[rest]; link.inAnyOrder == 0) {
            follow(link);
        } else {
            std::ranges::for_each(waysOf(rest), follow);
        }
    }
    RuleTree::Entries entries;
    for (Rests& next : byState) {
        dropRepeats(next);
        entries += nodeOf(next);
    }
    return nodes_[rests] = builder_.add(entries);
}

void TableCompiler::dropRepeats(Rests& rests) {
    listed_.resize(alwaysFits_.size());
    std::erase_if(rests, [this](Rest rest) {
        const bool repeats = listed_[rest];
        listed_[rest] = true;
        return repeats;
    });
    for (const Rest rest : rests) {
        listed_[rest] = false;
    }
}

void TableCompiler::spend(std::size_t steps) {
    steps_ += steps;
    if (steps_ > mostSteps) {
        throw Error(Message("The table is too large: it takes more than %1 steps to compile.", mostSteps));
    }
}

} // namespace modori::life::rule_files
